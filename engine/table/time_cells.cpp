#include "engine/table/cell_cursor.h"
#include "engine/table/cell_reading.h"

#include <QByteArrayView>
#include <QDate>

#include <charconv>
#include <cmath>
#include <span>
#include <string>
#include <utility>

namespace sojourn {
namespace {

constexpr double kNone = CellReading::kNone;
constexpr double kDay = 86400;

constexpr std::array<std::string_view, 12> kMonths = {"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> kWeekdays = {"monday", "tuesday",  "wednesday", "thursday",
                                                       "friday", "saturday", "sunday"};

/// -1 unless there are from `fewest` to `most` digits.
int valueOf(std::string_view digits, std::size_t fewest, std::size_t most) {
    int value = -1;
    if (digits.size() >= fewest && digits.size() <= most) {
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
    }
    return value;
}

bool isWord(std::string_view text, std::string_view word) {
    return QByteArrayView(text).compare(QByteArrayView(word), Qt::CaseInsensitive) == 0;
}

/// Takes one of the names, or at least its first three letters, and gives its number from 1; otherwise 0.
int takeName(CellCursor& cursor, std::span<const std::string_view> names) {
    CellCursor ahead = cursor;
    const std::string_view word = ahead.takeLetters();
    for (std::size_t i = 0; word.size() >= 3 && i < names.size(); ++i) {
        if (isWord(word, names[i].substr(0, word.size()))) {
            cursor = ahead;
            return static_cast<int>(i) + 1;
        }
    }
    return 0;
}

void skipGap(CellCursor& cursor, std::string_view marks) {
    while (!cursor.rest.empty() && (cursor.takeOneOf(marks) != 0 || cursor.takeSpace())) {
    }
}

int yearOf(std::string_view digits) {
    const int twoDigits = valueOf(digits, 2, 2);
    return twoDigits < 0 ? valueOf(digits, 4, 4) : twoDigits + (twoDigits < 69 ? 2000 : 1900);
}

double midnight(int year, int month, int day) {
    constexpr qint64 kJulianDayOf1970 = 2440588;
    const QDate date(year, month, day);
    return year > 0 && date.isValid() ? static_cast<double>(date.toJulianDay() - kJulianDayOf1970) * kDay : kNone;
}

/// The rest of 2026-03-02, 2/3/2026 or 02.03.26, with the day first and with the month first.
std::array<double, 2> takeNumericDate(CellCursor& cursor, std::string_view first) {
    const char mark = cursor.takeOneOf("-/.");
    const std::string_view second = cursor.takeDigits();
    if (mark == 0 || cursor.takeOneOf("-/.") != mark) {
        return {kNone, kNone};
    }
    const std::string_view third = cursor.takeDigits();
    if (first.size() == 4) {
        const double date = midnight(yearOf(first), valueOf(second, 1, 2), valueOf(third, 1, 2));
        return {date, date};
    }
    // 1.2.10 may be a version, and 26-03-04 may start with its year.
    if (third.size() == 2 && (mark == '-' || (mark == '.' && first.size() + second.size() < 4))) {
        return {kNone, kNone};
    }
    const double dayFirst = midnight(yearOf(third), valueOf(second, 1, 2), valueOf(first, 1, 2));
    const double monthFirst = midnight(yearOf(third), valueOf(first, 1, 2), valueOf(second, 1, 2));
    // No country writes the month first with dots.
    return {dayFirst, mark == '.' && !std::isnan(dayFirst) && dayFirst != monthFirst ? kNone : monthFirst};
}

std::array<double, 2> takeDate(CellCursor& cursor) {
    if (takeName(cursor, kWeekdays) != 0) {
        skipGap(cursor, ",.");
    }
    const std::string_view first = cursor.takeDigits();
    const auto skipOrdinal = [](CellCursor& at) {
        return at.take("st") || at.take("nd") || at.take("rd") || at.take("th");
    };
    CellCursor named = cursor;
    skipOrdinal(named);
    skipGap(named, "-/.");
    const int month = takeName(named, kMonths);
    if (month == 0) {
        return takeNumericDate(cursor, first);
    }
    cursor = named;
    skipGap(cursor, "-/.,");
    std::string_view day = first;
    std::string_view last = cursor.takeDigits();
    if (first.empty()) {
        skipOrdinal(cursor);
        skipGap(cursor, "-/,");
        day = std::exchange(last, cursor.takeDigits());
    } else if (first.size() == 4) {
        std::swap(day, last);
    }
    const double date = midnight(yearOf(last), month, valueOf(day, 1, 2));
    return {date, date};
}

/// The seconds of 8:30, 1:02:03.5 or 8:30 PM, or NaN.
double takeClock(CellCursor& cursor) {
    int hours = valueOf(cursor.takeDigits(), 1, 6);
    const int minutes = cursor.take(":") ? valueOf(cursor.takeDigits(), 2, 2) : -1;
    double seconds = 0;
    if (cursor.take(":")) {
        seconds = valueOf(cursor.takeDigits(), 2, 2);
        if (cursor.takeOneOf(".,") != 0) {
            const std::string fraction = "0." + std::string(cursor.takeDigits());
            seconds += QByteArrayView(fraction).toDouble();
        }
    }
    if (hours < 0 || minutes < 0 || minutes > 59 || seconds < 0 || seconds >= 60) {
        return kNone;
    }
    CellCursor ahead = cursor;
    skipGap(ahead, "");
    const char half = ahead.takeOneOf("aApP");
    ahead.take(".");
    if (half != 0 && ahead.takeOneOf("mM") != 0 && hours <= 12) {
        ahead.take(".");
        cursor = ahead;
        hours = hours % 12 + (half == 'p' || half == 'P' ? 12 : 0);
    }
    return hours * 3600.0 + minutes * 60 + seconds;
}

/// Z, UTC, +01, +0100 or +01:00, in minutes. Anything else is left in place.
std::optional<int> takeZone(CellCursor& cursor) {
    skipGap(cursor, "");
    const bool isNamed = cursor.take("Z") || cursor.take("UTC") || cursor.take("GMT");
    CellCursor ahead = cursor;
    const char sign = ahead.takeOneOf("+-");
    const std::string_view digits = ahead.takeDigits();
    const int hours = valueOf(digits.substr(0, 2), 2, 2);
    const std::string_view minuteDigits = digits.size() > 2 ? digits.substr(2)
                                          : ahead.take(":") ? ahead.takeDigits()
                                                            : "00";
    const int minutes = valueOf(minuteDigits, 2, 2);
    if (sign == 0 || hours < 0 || hours > 14 || minutes < 0) {
        return isNamed ? std::optional(0) : std::nullopt;
    }
    cursor = ahead;
    return (sign == '-' ? -1 : 1) * (hours * 60 + minutes);
}

}  // namespace

CellReading readTimeCell(std::string_view text) {
    CellCursor cursor{text};
    if (const double seconds = takeClock(cursor); !std::isnan(seconds) && cursor.rest.empty()) {
        return {SheetCell::Type::Duration, {seconds, seconds}};
    }
    cursor = {text};
    CellReading reading = {SheetCell::Type::Moment, takeDate(cursor)};
    if (std::isnan(reading.values[0]) && std::isnan(reading.values[1])) {
        return {};
    }
    if (!cursor.rest.empty()) {
        skipGap(cursor, "T,");
        const double seconds = takeClock(cursor);
        reading.zoneMinutes = takeZone(cursor);
        if (!(seconds <= kDay) || !cursor.rest.empty()) {
            return {};
        }
        reading.values = {reading.values[0] + seconds, reading.values[1] + seconds};
    }
    return reading;
}

}  // namespace sojourn
