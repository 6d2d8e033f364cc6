#include "widgets/schedule/paste_columns.h"

#include <algorithm>

namespace sojourn::timetable {
namespace {

using Type = SheetCell::Type;

struct Column {
    Role role = Role::Unknown;
    double unit = 1;  ///< Of its bare numbers, in the schedule's unit.
    Line cells;
};

Column columnOf(const Line& line, bool hasHeading, const DayClock& clock) {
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

Pasted readDurations(const Column& values, const Column& durations, const DayClock& clock) {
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

/// `days` is empty, or names the day of each row. A blank there, as merged cells leave, means the day above.
Pasted readTimes(const Column& values, const Column& starts, const Column* ends, const Line& days,
                 const DayClock& clock) {
    std::vector<Slot> times = timesIn(starts.cells, starts.unit / clock.hour);
    for (std::size_t i = 0; ends != nullptr && i < times.size(); ++i) {
        times[i].end = timesIn({ends->cells[i]}, ends->unit / clock.hour).front().start;
    }
    const Day all = timedValues(times, valuesIn(values.cells, true));
    if (!days.empty()) {
        std::map<int, Day> week;
        int day = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            day = i > 0 && isEmpty(days[i]) ? day : dayOf(days[i]);
            week[day].push_back(all[i]);
        }
        return weekPlan(week, clock);
    }
    const Pasted plan = dayPlan(all, clock);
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

}  // namespace

Pasted readColumns(const Lines& lines, const Line& days, const DayClock& clock) {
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
    if (values != nullptr && durations != nullptr && columns.size() == 2 && days.empty()) {
        return readDurations(*values, *durations, clock);
    }
    if (values != nullptr && starts != nullptr && columns.size() == (ends != nullptr ? 3 : 2)) {
        return readTimes(*values, *starts, ends, hasHeadings && !days.empty() ? withoutFirst(days) : days, clock);
    }
    Paste::refuse(Paste::tr("It is not clear what the %1 columns hold. Paste one column \"Value\" with \"Duration\", "
                            "with \"Start\", or with \"Start\" and \"End\", or a grid of days and hours.")
                      .arg(lines.size()));
}

}  // namespace sojourn::timetable
