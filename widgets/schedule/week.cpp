#include "widgets/schedule/week.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sojourn::timetable {
namespace {

constexpr int kMostDays = 28;
constexpr double kEver = std::numeric_limits<double>::infinity();
/// A share of a time that is too small to be meant.
constexpr double kNoise = 1e-9;

bool isWhole(double number) {
    return number >= 1 - kNoise && std::abs(number - std::round(number)) <= kNoise * number;
}

bool isReadOnAClock(double span, const DayClock& clock) {
    return span >= 4 * clock.hour && span <= 1e6 * clock.day;
}

/// Adds the part of a row from `start` to `end` that lies between `from` and `to`.
void addPart(Rows& rows, const QJsonValue& value, double start, double end, double from, double to) {
    start = std::max(start, from);
    end = std::min(end, to);
    if (end > start * (1 + kNoise)) {
        rows.push_back({value, end == kEver ? QJsonValue(QJsonValue::Undefined) : tidy(end - start)});
    }
}

void forEachRow(const Rows& rows, const std::function<void(const QJsonValue&, double, double)>& visit) {
    double start = 0;
    for (const Row& row : rows) {
        const double end = start + row.duration.toDouble(kEver);
        visit(row.value, start, end);
        start = end;
    }
}

void addStretch(Rows& target, const Rows& source, double from, double to) {
    forEachRow(source, [&](const QJsonValue& value, double start, double end) {
        addPart(target, value, start, end, from, to);
    });
}

}  // namespace

std::optional<Week> weekOf(const Rows& rows, const DayClock& clock) {
    constexpr double kMostRepeatedRows = 5000;
    const int fixed = fixedRowCount(rows);
    const double length = bordersOf(rows)[fixed];
    if (fixed + 1 == std::ssize(rows) && rows.back().lastsForEver()) {
        return Week{static_cast<int>(std::clamp<double>(std::ceil(length / clock.day), 7, kMostDays)), rows};
    }
    if (fixed < std::ssize(rows) || !(length > 0)) {
        return std::nullopt;
    }
    const double repeats = clock.week() / length;
    if (isWhole(repeats) && (repeats - 1) * fixed <= kMostRepeatedRows) {
        Week week;
        for (int repeat = 0; repeat < std::lround(repeats); ++repeat) {
            week.rows.insert(week.rows.end(), rows.begin(), rows.end());
        }
        return week;
    }
    if (isWhole(length / clock.day)) {
        return Week{static_cast<int>(std::min<double>(std::round(length / clock.day), kMostDays)), rows};
    }
    return std::nullopt;
}

Rows painted(const Rows& rows, double from, double to, double value) {
    Rows result;
    forEachRow(rows, [&](const QJsonValue& old, double start, double end) {
        if (old.isDouble()) {
            addPart(result, old, start, end, 0, from);
            addPart(result, value, start, end, from, to);
            addPart(result, old, start, end, to, kEver);
        } else {
            addPart(result, old, start, end, 0, kEver);
        }
    });
    return merged(result);
}

Rows withDayCopied(const Week& week, const DayClock& clock, int from, const std::vector<int>& to) {
    Rows source;
    addStretch(source, week.rows, from * clock.day, (from + 1) * clock.day);
    Rows result;
    double done = 0;
    int alike = 0;
    for (int day = 0; day < week.days; ++day) {
        const bool isTarget = day != from && std::ranges::find(to, day) != to.end();
        alike += isTarget || day == from ? 1 : 0;
        if (isTarget) {
            addStretch(result, week.rows, done, day * clock.day);
            result.insert(result.end(), source.begin(), source.end());
            done = (day + 1) * clock.day;
        }
    }
    addStretch(result, week.rows, done, kEver);
    const bool isCycleShown = !result.back().lastsForEver() && bordersOf(result).back() < (week.days + 0.5) * clock.day;
    return merged(alike == week.days && isCycleShown ? source : result);
}

QString dayName(int day) {
    const QString name = QLocale().dayName(day % 7 + 1, QLocale::ShortFormat);
    return day < 7 ? name : name + ' ' + QString::number(day / 7 + 1);
}

QString momentText(double time, double span, const DayClock& clock) {
    if (!isReadOnAClock(span, clock)) {
        return expressionText(tidy(time));
    }
    const bool isOneDay = tidy(span / clock.day) <= 1;
    const double day = isOneDay ? 0 : std::floor(time / clock.day + kNoise);
    const auto minutes = std::lround((time - day * clock.day) / clock.hour * 60);
    QString hour = QString::asprintf("%02ld:%02ld", minutes / 60, minutes % 60);
    if (isOneDay) {
        return hour;
    }
    const QString name = tidy(span / clock.day) <= kMostDays
                             ? dayName(static_cast<int>(day))
                             : QCoreApplication::translate("sojourn::ScheduleEditor", "Day %1").arg(day + 1);
    return name + ' ' + hour;
}

double roundTimeStep(double least, double span, const DayClock& clock) {
    if (!isReadOnAClock(span, clock)) {
        return roundStep(least);
    }
    for (const double minutes : {1, 5, 15, 30, 60, 120, 240, 360, 720}) {
        const double step = minutes / 60 * clock.hour;
        if (step >= least && isWhole(clock.day / step)) {
            return step;
        }
    }
    return clock.day * roundStep(std::max(1.0, least / clock.day));
}

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - kNoise)) {
            return factor * power;
        }
    }
    return 10 * power;
}

}  // namespace sojourn::timetable
