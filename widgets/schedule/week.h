#pragma once

#include "widgets/schedule/timetable.h"

// A timetable laid out by days.
namespace sojourn::timetable {

struct Week {
    int days = 7;  ///< Another number where the rows repeat after some whole days that do not divide a week.
    Rows rows;     ///< With their repeats written out, so that they cover those days.
};

/// Nothing if a length is an expression, or if the rows do not repeat in step with the days.
std::optional<Week> weekOf(const Rows& rows, const DayClock& clock);

/// Gives that stretch of time this value, except where the value is an expression.
Rows painted(const Rows& rows, double from, double to, double value);
/// Makes each of the days `to` like the day `from`. A cycle whose days are then all alike becomes one day.
Rows withDayCopied(const Week& week, const DayClock& clock, int from, const std::vector<int>& to);

/// "Mon" for day 0, and "Mon 2" a week later.
QString dayName(int day);
/// A moment of a schedule that is `span` long: "90", "08:30" or "Tue 08:30", whichever suits that span.
QString momentText(double time, double span, const DayClock& clock);
/// The smallest round length of time that is at least `least`, for marks and snapping.
double roundTimeStep(double least, double span, const DayClock& clock);
/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
double roundStep(double least);

}  // namespace sojourn::timetable
