#include "widgets/schedule/pasted_timetable.h"

#include "widgets/grid/cell_text.h"
#include "widgets/schedule/day_plan.h"

#include <algorithm>
#include <map>

namespace sojourn::timetable {
namespace {

using Type = SheetCell::Type;
using Line = std::vector<SheetCell>;
/// Lines of one length: the columns of a sheet, or its rows.
using Lines = std::vector<Line>;

Lines turned(const Lines& lines) {
    Lines result(lines.front().size());
    for (const Line& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            result[i].push_back(line[i]);
        }
    }
    return result;
}

Line withoutFirst(const Line& line) {
    return {line.begin() + 1, line.end()};
}

bool isEmpty(const SheetCell& cell) {
    return cell.type == Type::Empty;
}

bool isNumber(const SheetCell& cell) {
    return cell.type == Type::Number;
}

bool isHeading(const SheetCell& cell) {
    return cell.type == Type::Text && !slotOf(cell);
}

bool isNamedDay(const Line& line) {
    return weekdayOf(line.front()).has_value();
}

bool holdsTimes(const Line& line) {
    return std::ranges::all_of(line, [](const SheetCell& cell) { return slotOf(cell).has_value(); });
}

bool onlyRises(const Line& line) {
    const auto breaks = [](const SheetCell& a, const SheetCell& b) { return !(b.number > a.number); };
    return std::ranges::adjacent_find(line, breaks) == line.end();
}

/// Whether the cells count up one by one.
bool counts(const Line& line) {
    const auto breaks = [](const SheetCell& a, const SheetCell& b) { return b.number != a.number + 1; };
    return line.size() >= 3 && std::ranges::all_of(line, isNumber) &&
           std::ranges::adjacent_find(line, breaks) == line.end();
}

std::vector<QJsonValue> valuesIn(const Line& line, bool takesExpressions, bool takesBlanks = false) {
    std::vector<QJsonValue> values;
    for (const SheetCell& cell : line) {
        if (isNumber(cell) || (takesBlanks && isEmpty(cell))) {
            values.emplace_back(cell.number);
        } else if (takesExpressions && cell.type == Type::Text) {
            values.emplace_back(cell.text);
        } else if (cell.type == Type::Text) {
            Paste::refuse(Paste::tr("\"%1\" is not a number.").arg(cell.text.left(40)));
        } else {
            Paste::refuse(isEmpty(cell) ? Paste::tr("Value number %1 is missing.").arg(values.size() + 1)
                                        : Paste::tr("Value number %1 is a date or a time.").arg(values.size() + 1));
        }
    }
    return values;
}

/// A bare number counts in units that are `hours` long. The numbers 1 to 24 are the first to the last hour.
std::vector<Slot> timesIn(const Line& line, double hours = 1) {
    const double first = counts(line) && line.front().number == 1 && line.size() % 24 == 0 ? 1 : 0;
    std::vector<Slot> times;
    for (const SheetCell& cell : line) {
        const std::optional<Slot> slot = isNumber(cell) ? Slot{(cell.number - first) * hours} : slotOf(cell);
        if (!slot || slot->start < 0 || slot->start > 1e6) {
            Paste::refuse(Paste::tr("Time number %1 is not a time of day, such as 08:00.").arg(times.size() + 1));
        }
        times.push_back(*slot);
    }
    return times;
}

Rows evenRows(const std::vector<QJsonValue>& values, double duration) {
    Rows rows;
    for (const QJsonValue& value : values) {
        rows.push_back({value, tidy(duration)});
    }
    return rows;
}

bool fillsADay(std::size_t count, const Clock& clock) {
    const double perHour = tidy(static_cast<double>(count) * clock.hour / clock.day);
    return perHour == 1 || perHour == 2 || perHour == 4;
}

Pasted readSeries(const Line& line, const Clock& clock) {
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

/// Each line is a day, and may start with its name. The first line may give the hours instead.
Pasted readWeek(Lines lines, const Clock& clock) {
    const bool isNamed = std::ranges::any_of(lines, isNamedDay);
    const bool hasHours = isNamed ? !weekdayOf(lines.front().front()) : lines.size() == 8;
    const Line hours = isNamed ? withoutFirst(lines.front()) : lines.front();
    std::map<int, Rows> days;
    QString note;
    for (std::size_t i = hasHours ? 1 : 0; i < lines.size(); ++i) {
        const std::optional<int> day = isNamed ? weekdayOf(lines[i].front()) : static_cast<int>(days.size());
        if (!day || days.contains(*day)) {
            Paste::refuse((day ? Paste::tr("\"%1\" is there twice. Give the hours of each day side by side.")
                               : Paste::tr("\"%1\" is not a day of the week."))
                              .arg(lines[i].front().text.left(40)));
        }
        const std::vector<QJsonValue> values = valuesIn(isNamed ? withoutFirst(lines[i]) : lines[i], false, true);
        if (!hasHours && values.size() != 1 && !fillsADay(values.size(), clock)) {
            Paste::refuse(Paste::tr("Each day has %1 values, but no hours are given for them.").arg(values.size()));
        }
        const Pasted plan = hasHours && values.size() > 1
                                ? dayPlan(timesIn(hours), values, clock)
                                : Pasted{evenRows(values, clock.day / static_cast<double>(values.size()))};
        if (bordersOf(plan.rows).back() > 1.5 * clock.day) {
            Paste::refuse(Paste::tr("The hours go on past the end of a day."));
        }
        days[*day] = plan.rows;
        note = plan.reading;
    }
    Pasted week = {{}, Paste::tr("Read as a week from Monday 00:00.") + ' ' + note};
    week.reading += days.size() < 7 ? ' ' + Paste::tr("The days that were left out are 0.") : QString();
    for (int day = 0; day < 7; ++day) {
        const Rows& rows = days.try_emplace(day, evenRows({0}, clock.day)).first->second;
        week.rows.insert(week.rows.end(), rows.begin(), rows.end());
    }
    return {merged(week.rows), week.reading.simplified()};
}

/// Gives the lines that are days, whichever way round the grid is; nothing if the cells are no such grid.
std::optional<Lines> daysIn(const Lines& columns, const Clock& clock) {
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

struct Column {
    Role role = Role::Unknown;
    double unit = 1;  ///< Of its bare numbers, in the schedule's unit.
    Line cells;
};

Column columnOf(const Line& line, bool hasHeading, const Clock& clock) {
    const SheetCell heading = hasHeading ? line.front() : SheetCell();
    Column column = {roleOf(heading), 1, hasHeading ? withoutFirst(line) : line};
    const QHash<QString, double> units = {
        {"seconds", clock.hour / 3600}, {"minutes", clock.hour / 60}, {"hours", clock.hour}, {"days", clock.day}};
    column.unit = units.value(unitIn(heading.text), 1);
    const bool numbersHours = counts(column.cells) && column.cells.front().number <= 1 && column.cells.size() % 24 == 0;
    if (column.role == Role::Unit) {
        const bool rises = column.cells.size() > 2 && onlyRises(column.cells);
        column.role = rises ? Role::Unknown : Role::Duration;
    }
    if (column.role == Role::Hour || (column.role == Role::Unknown && (numbersHours || holdsTimes(column.cells)))) {
        column = {Role::Start, clock.hour, column.cells};
    }
    return column;
}

Pasted readDurations(const Column& values, const Column& durations, const Clock& clock) {
    Rows rows = evenRows(valuesIn(values.cells, true), 0);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const SheetCell& cell = durations.cells[i];
        if (isNumber(cell) || cell.type == Type::Duration) {
            rows[i].duration = tidy(cell.number * (isNumber(cell) ? durations.unit : clock.hour / 3600));
        } else if (cell.type == Type::Text && durations.unit == 1) {
            rows[i].duration = cell.text;
        } else if (isEmpty(cell) && i + 1 == rows.size()) {
            rows[i].duration = QJsonValue::Undefined;
        } else {
            Paste::refuse(Paste::tr("Row %1 needs a number for its duration.").arg(i + 1));
        }
    }
    return {rows, Paste::tr("Read as values and their durations, which are now in %1.").arg(clock.unit)};
}

Pasted readTimes(const Column& values, const Column& starts, const Column* ends, const Clock& clock) {
    std::vector<Slot> times = timesIn(starts.cells, starts.unit / clock.hour);
    for (std::size_t i = 0; ends != nullptr && i < times.size(); ++i) {
        times[i].end = timesIn({ends->cells[i]}, ends->unit / clock.hour).front().start;
    }
    const Pasted plan = dayPlan(times, valuesIn(values.cells, true), clock);
    return {plan.rows, (Paste::tr("Read as values and the times at which they start.") + ' ' + plan.reading).trimmed()};
}

/// Gives a role to those columns that no heading explains.
void guessRoles(std::vector<Column>& columns, bool hasHeadings) {
    const auto count = [&](Role role) { return std::ranges::count(columns, role, &Column::role); };
    if (columns.size() == 3 && count(Role::Start) == 2) {
        std::ranges::find(columns.rbegin(), columns.rend(), Role::Start, &Column::role)->role = Role::End;
    }
    if (count(Role::Unknown) == 1 && count(Role::Value) == 0) {
        std::ranges::find(columns, Role::Unknown, &Column::role)->role = Role::Value;
    }
    const auto unknown = std::ranges::find(columns, Role::Unknown, &Column::role);
    if (columns.size() != 2 || unknown == columns.end()) {
        return;
    }
    const bool isBlind = count(Role::Unknown) == 2;
    if (isBlind && hasHeadings) {
        Paste::refuse(
            Paste::tr("The headings do not say which column is which. Call them \"Value\", and \"Start\" or "
                      "\"Duration\"."));
    }
    // No row lasts for no time, so a 0 in the second column speaks against durations.
    const auto isZero = [](const SheetCell& cell) { return isNumber(cell) && cell.number == 0; };
    const bool isSuspect = hasHeadings || unknown->cells.size() > 3 || std::ranges::any_of(columns[1].cells, isZero);
    if (isSuspect && unknown->cells.size() > 1 && onlyRises(unknown->cells)) {
        Paste::refuse(Paste::tr("Column %1 only rises, so it may hold start times. Put headings above the columns: "
                                "\"Value\", and \"Start\" or \"Duration\".")
                          .arg(unknown - columns.begin() + 1));
    }
    if (isBlind) {
        unknown->role = Role::Value;
    }
    std::ranges::find(columns, Role::Unknown, &Column::role)->role = Role::Duration;
}

Pasted readColumns(const Lines& lines, const Clock& clock) {
    const Line top = turned(lines).front();
    const bool hasHeadings = top.size() > 1 && lines.front().size() > 1 && std::ranges::any_of(top, isHeading) &&
                             std::ranges::none_of(top, isNumber);
    std::vector<Column> columns;
    for (const Line& line : lines) {
        columns.push_back(columnOf(line, hasHeadings, clock));
    }
    // Such a column only names the shifts.
    const auto isRemark = [](const Column& column) {
        return column.role == Role::Unknown && std::ranges::all_of(column.cells, isHeading);
    };
    if (columns.size() > 2) {
        std::erase_if(columns, isRemark);
    }
    guessRoles(columns, hasHeadings);
    const auto with = [&](Role role) {
        const auto found = std::ranges::find(columns, role, &Column::role);
        return found != columns.end() ? &*found : nullptr;
    };
    const Column* values = with(Role::Value);
    const Column* durations = with(Role::Duration);
    const Column* starts = with(Role::Start);
    const Column* ends = with(Role::End);
    if (values != nullptr && durations != nullptr && columns.size() == 2) {
        return readDurations(*values, *durations, clock);
    }
    if (values != nullptr && starts != nullptr && columns.size() == (ends != nullptr ? 3 : 2)) {
        return readTimes(*values, *starts, ends, clock);
    }
    Paste::refuse(Paste::tr("It is not clear what the %1 columns hold. Paste one column \"Value\" with \"Duration\", "
                            "with \"Start\", or with \"Start\" and \"End\", or a grid of days and hours.")
                      .arg(lines.size()));
}

}  // namespace

Pasted readPaste(const QString& text, const Clock& clock) {
    Lines columns = readPastedSheet(text).columns;
    std::erase_if(columns, [](const Line& line) { return std::ranges::all_of(line, isEmpty); });
    if (columns.empty()) {
        Paste::refuse(Paste::tr("The clipboard holds no cells."));
    }
    const std::size_t height = columns.front().size();
    if (columns.size() == 1 || (height == 1 && columns.size() > 3)) {
        return readSeries(height == 1 ? turned(columns).front() : columns.front(), clock);
    }
    if (const std::optional<Lines> days = daysIn(columns, clock)) {
        return readWeek(*days, clock);
    }
    const bool runsAcross = height == 2 && columns.size() > 4;
    return readColumns(runsAcross ? turned(columns) : columns, clock);
}

QString clipboardText(const Rows& rows, const Clock& clock) {
    QJsonArray lines = toJson(rows);
    lines.prepend(QJsonArray{Paste::tr("Value"), Paste::tr("Duration (%1)").arg(clock.unit)});
    return copiedText(lines);
}

}  // namespace sojourn::timetable
