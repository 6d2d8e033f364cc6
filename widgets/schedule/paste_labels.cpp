#include "widgets/schedule/paste_labels.h"

#include "engine/table/cell_reading.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace sojourn::timetable {
namespace {

/// Whether the text has one of these words, in English or as translated.
bool hasWord(const QString& text, const char* words) {
    static const QRegularExpression kGap(R"([^\p{L}\p{M}]+)");
    const QString spaced = ' ' + text.toLower().replace(kGap, " ") + ' ';
    const QStringList all = (QString(words) + ',' + QCoreApplication::translate("Pasted headings", words)).split(',');
    return std::ranges::any_of(all, [&](const QString& word) { return spaced.contains(' ' + word.trimmed() + ' '); });
}

std::optional<double> hourOf(QString text) {
    static const QRegularExpression kBareHour(R"(^(\d{1,2})\s*([ap]\.?m\.?)?h?$)",
                                              QRegularExpression::CaseInsensitiveOption);
    const CellReading reading = readTimeCell(text.replace(kBareHour, R"(\1:00\2)").toStdString());
    return reading.type == SheetCell::Type::Duration ? std::optional(reading.values[0] / 3600) : std::nullopt;
}

}  // namespace

Role roleOf(const SheetCell& heading) {
    // The order lets "Calls per hour" be a value, and "End time" an end.
    static const std::vector<std::pair<Role, const char*>> kWords = {
        {Role::Duration, QT_TRANSLATE_NOOP("Pasted headings", "duration, length, lasts")},
        {Role::Value, QT_TRANSLATE_NOOP("Pasted headings",
                                        "value, capacity, rate, per, staff, agents, units, calls, arrivals, count")},
        {Role::End, QT_TRANSLATE_NOOP("Pasted headings", "end, to, until, finish")},
        {Role::Start, QT_TRANSLATE_NOOP("Pasted headings", "start, from, begin")},
        {Role::Unit, QT_TRANSLATE_NOOP("Pasted headings", "seconds, minutes, hours, days")},
        {Role::Hour, QT_TRANSLATE_NOOP("Pasted headings", "hour")},
    };
    const auto found =
        std::ranges::find_if(kWords, [&](const auto& each) { return hasWord(heading.text, each.second); });
    return found != kWords.end() ? found->first : Role::Unknown;
}

QString unitIn(const QString& heading) {
    static const std::vector<std::pair<QString, const char*>> kWords = {
        {"seconds", QT_TRANSLATE_NOOP("Pasted headings", "seconds, second, secs, sec, s")},
        {"minutes", QT_TRANSLATE_NOOP("Pasted headings", "minutes, minute, mins, min")},
        {"hours", QT_TRANSLATE_NOOP("Pasted headings", "hours, hour, hrs, hr, h")},
        {"days", QT_TRANSLATE_NOOP("Pasted headings", "days, day, d")},
    };
    const auto found = std::ranges::find_if(kWords, [&](const auto& each) { return hasWord(heading, each.second); });
    return found != kWords.end() ? found->first : QString();
}

std::optional<int> weekdayOf(const SheetCell& cell) {
    const QString word = cell.text.toLower().remove('.');
    for (const QLocale& locale : {QLocale::c(), QLocale(), QLocale::system()}) {
        for (int day = 0; word.size() >= 2 && day < 7; ++day) {
            const auto startsName = [&](int each) { return locale.dayName(each + 1).toLower().startsWith(word); };
            // In some languages the names all begin alike.
            if ((startsName(day) && !startsName((day + 1) % 7) && !startsName((day + 6) % 7)) ||
                locale.dayName(day + 1, QLocale::ShortFormat).toLower().remove('.') == word) {
                return day;
            }
        }
    }
    return std::nullopt;
}

std::optional<Slot> slotOf(const SheetCell& cell) {
    static const QRegularExpression kDash(R"(\s*[-–—]\s*)");
    if (cell.type == SheetCell::Type::Duration) {
        return Slot{cell.number / 3600};
    }
    const QStringList ends = cell.text.split(kDash);
    const std::optional<double> start = hourOf(ends.front());
    const std::optional<double> end = ends.size() == 2 ? hourOf(ends.back()) : std::nullopt;
    return start && (ends.size() == 1 || end) ? std::optional(Slot{*start, end}) : std::nullopt;
}

}  // namespace sojourn::timetable
