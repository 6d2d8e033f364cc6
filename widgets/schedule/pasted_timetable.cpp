#include "widgets/schedule/pasted_timetable.h"

#include "widgets/grid/cell_text.h"
#include "widgets/schedule/paste_columns.h"

#include <algorithm>
#include <map>

namespace sojourn::timetable {
namespace {

bool fillsADay(std::size_t count, const DayClock& clock) {
    const double perHour = tidy(static_cast<double>(count) * clock.hour / clock.day);
    return perHour == 1 || perHour == 2 || perHour == 4;
}

Pasted readSeries(const Line& line, const DayClock& clock) {
    const std::vector<QJsonValue> values = valuesIn(isHeading(line.front()) ? withoutFirst(line) : line, false);
    const bool isWeek = values.size() % 7 == 0 && fillsADay(values.size() / 7, clock);
    if (!isWeek && !fillsADay(values.size(), clock)) {
        const double hours = clock.day / clock.hour;
        Paste::refuse(Paste::tr("It is not clear how long each of the %1 values lasts. Paste %2 or %3 for a day, or %4 "
                                "for a week, or add a column of durations or start times.")
                          .arg(values.size())
                          .arg(hours)
                          .arg(2 * hours)
                          .arg(7 * hours));
    }
    const double duration = (isWeek ? clock.week() : clock.day) / static_cast<double>(values.size());
    const QString reading = isWeek ? Paste::tr("Read as a week from Monday 00:00, in steps of %1 minutes.")
                                   : Paste::tr("Read as a day from 00:00, in steps of %1 minutes.");
    return {evenRows(values, duration), reading.arg(duration / clock.hour * 60)};
}

std::vector<Slot> evenTimes(std::size_t count, const DayClock& clock) {
    if (count != 1 && !fillsADay(count, clock)) {
        Paste::refuse(Paste::tr("Each day has %1 values, but no hours are given for them.").arg(count));
    }
    std::vector<Slot> times(count);
    for (std::size_t i = 0; i < count; ++i) {
        times[i].start = clock.day / clock.hour * i / count;
    }
    return times;
}

/// Each line is a day, and may start with its name. The first line may give the hours instead.
Pasted readWeek(const Lines& lines, const DayClock& clock) {
    const bool isNamed = std::ranges::any_of(lines, isNamedDay);
    const bool hasHours = isNamed ? !isNamedDay(lines.front()) : lines.size() == 8;
    const auto cellsOf = [&](const Line& line) { return isNamed ? withoutFirst(line) : line; };
    const Line top = cellsOf(lines.front());
    const std::vector<Slot> times = hasHours && top.size() > 1 ? timesIn(top) : evenTimes(top.size(), clock);
    std::map<int, Day> days;
    for (std::size_t i = hasHours ? 1 : 0; i < lines.size(); ++i) {
        const int day = isNamed ? dayOf(lines[i].front()) : static_cast<int>(days.size());
        if (!days.emplace(day, timedValues(times, valuesIn(cellsOf(lines[i]), false, true))).second) {
            Paste::refuse(Paste::tr("\"%1\" is there twice.").arg(lines[i].front().text));
        }
    }
    return weekPlan(days, clock);
}

/// Gives the lines that are days, whichever way round the grid is; nothing if the cells are no such grid.
std::optional<Lines> daysIn(const Lines& columns, const DayClock& clock) {
    const std::array ways = {columns, turned(columns)};
    for (const Lines& lines : ways) {
        if (std::ranges::count_if(lines, isNamedDay) > 1) {
            return lines;
        }
    }
    for (const Lines& lines : ways) {
        const bool hasHours = lines.size() == 8 && (holdsTimes(lines.front()) || counts(lines.front()));
        if (lines.front().size() > 3 && (hasHours || (lines.size() == 7 && fillsADay(lines.front().size(), clock)))) {
            return lines;
        }
    }
    return std::nullopt;
}

/// Whether the first column names a day for each row of times, as in: Monday, 08:00, 17:00, 3.
bool listsDays(const Lines& columns) {
    if (columns.size() < 3 || columns.size() > 4 || std::ranges::none_of(columns.front(), isDayName)) {
        return false;
    }
    const SheetCell& top = columns[1].front();
    return !isDayName(top) && (isHeading(top) || holdsTimes(columns[1]));
}

/// Leaves out the empty columns, and a title above the rest.
Lines usedCells(Lines columns) {
    std::erase_if(columns, [](const Line& line) { return std::ranges::all_of(line, isEmpty); });
    if (columns.size() < 2 || columns.front().size() < 3) {
        return columns;
    }
    Lines rows = turned(columns);
    if (isHeading(rows[0][0]) && !isNamedDay(rows[0]) && std::ranges::all_of(withoutFirst(rows[0]), isEmpty)) {
        rows.erase(rows.begin());
        return usedCells(turned(rows));
    }
    return columns;
}

}  // namespace

Pasted readPaste(const QString& text, const DayClock& clock) {
    const Lines columns = usedCells(readPastedSheet(text).columns);
    if (columns.empty()) {
        Paste::refuse(Paste::tr("The clipboard holds no cells."));
    }
    const std::size_t height = columns.front().size();
    if (columns.size() == 1 || (height == 1 && columns.size() > 3)) {
        return readSeries(height == 1 ? turned(columns).front() : columns.front(), clock);
    }
    if (listsDays(columns)) {
        return readColumns({columns.begin() + 1, columns.end()}, columns.front(), clock);
    }
    if (const std::optional<Lines> days = daysIn(columns, clock)) {
        return readWeek(*days, clock);
    }
    const bool runsAcross = height == 2 && columns.size() > 4;
    return readColumns(runsAcross ? turned(columns) : columns, {}, clock);
}

QString clipboardText(const Rows& rows, const DayClock& clock) {
    QJsonArray lines = toJson(rows);
    lines.prepend(QJsonArray{Paste::tr("Value"), Paste::tr("Duration (%1)").arg(clock.unit)});
    return copiedText(lines);
}

}  // namespace sojourn::timetable
