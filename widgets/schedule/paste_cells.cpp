#include "widgets/schedule/paste_cells.h"

#include "widgets/grid/cell_text.h"

#include <algorithm>

namespace sojourn::timetable {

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
    return cell.type == SheetCell::Type::Empty;
}

bool isNumber(const SheetCell& cell) {
    return cell.type == SheetCell::Type::Number;
}

bool isHeading(const SheetCell& cell) {
    return cell.type == SheetCell::Type::Text && !slotOf(cell);
}

bool isDayName(const SheetCell& cell) {
    return weekdayOf(cell).has_value();
}

bool isNamedDay(const Line& line) {
    return isDayName(line.front());
}

bool holdsTimes(const Line& line) {
    return std::ranges::all_of(line, [](const SheetCell& cell) { return slotOf(cell).has_value(); });
}

bool onlyRises(const Line& line) {
    const auto breaks = [](const SheetCell& a, const SheetCell& b) { return !(b.number > a.number); };
    return std::ranges::adjacent_find(line, breaks) == line.end();
}

bool counts(const Line& line) {
    const auto breaks = [](const SheetCell& a, const SheetCell& b) { return b.number != a.number + 1; };
    return line.size() >= 3 && std::ranges::all_of(line, isNumber) &&
           std::ranges::adjacent_find(line, breaks) == line.end();
}

std::vector<QJsonValue> valuesIn(const Line& line, bool takesExpressions, bool takesBlanks) {
    std::vector<QJsonValue> values;
    for (const SheetCell& cell : line) {
        if (isNumber(cell) || (takesBlanks && isEmpty(cell))) {
            values.emplace_back(cell.number);
        } else if (takesExpressions && cell.type == SheetCell::Type::Text) {
            values.emplace_back(cell.text);
        } else if (cell.type == SheetCell::Type::Text) {
            Paste::refuse(Paste::tr("\"%1\" is not a number.").arg(cell.text.left(40)));
        } else {
            Paste::refuse(isEmpty(cell) ? Paste::tr("Value number %1 is missing.").arg(values.size() + 1)
                                        : Paste::tr("Value number %1 is a date or a time.").arg(values.size() + 1));
        }
    }
    return values;
}

std::vector<Slot> timesIn(const Line& line, double hours) {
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

Day timedValues(const std::vector<Slot>& times, const std::vector<QJsonValue>& values) {
    Day day;
    for (std::size_t i = 0; i < times.size(); ++i) {
        day.push_back({times[i], values[i]});
    }
    return day;
}

int dayOf(const SheetCell& cell) {
    const std::optional<int> day = weekdayOf(cell);
    if (!day) {
        Paste::refuse(Paste::tr("\"%1\" is not a day of the week.").arg(expressionText(cellValue(cell)).left(40)));
    }
    return *day;
}

Rows evenRows(const std::vector<QJsonValue>& values, double duration) {
    Rows rows;
    for (const QJsonValue& value : values) {
        rows.push_back({value, tidy(duration)});
    }
    return rows;
}

}  // namespace sojourn::timetable
