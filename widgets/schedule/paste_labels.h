#pragma once

#include "engine/table/sheet.h"

// What the headings and labels of pasted cells say.
namespace sojourn::timetable {

enum class Role {
    Unknown,
    Value,
    Duration,
    Start,
    End,
    Hour,  ///< Of the day.
    Unit,  ///< A bare "Hours" or "Minutes", which may stand above durations or above times.
};

Role roleOf(const SheetCell& heading);
/// The unit that a heading such as "Duration (min)" names: "seconds", "minutes", "hours", "days", or empty.
QString unitIn(const QString& heading);

/// From 0 for Monday, in English or in the user's language.
std::optional<int> weekdayOf(const SheetCell& cell);

/// In hours from midnight.
struct Slot {
    double start = 0;
    std::optional<double> end;
};

/// Of 08:30, 8 AM or 8:00-9:00. A bare number is left to the caller.
std::optional<Slot> slotOf(const SheetCell& cell);

}  // namespace sojourn::timetable
