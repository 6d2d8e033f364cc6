#pragma once

#include "widgets/schedule/day_plan.h"

// Lines of pasted cells. Those functions that read a line throw a Failure that names the cell which does not fit.
namespace sojourn::timetable {

using Line = std::vector<SheetCell>;
/// Lines of one length: the columns of a sheet, or its rows.
using Lines = std::vector<Line>;

Lines turned(const Lines& lines);
Line withoutFirst(const Line& line);

bool isEmpty(const SheetCell& cell);
bool isNumber(const SheetCell& cell);
bool isHeading(const SheetCell& cell);
bool isDayName(const SheetCell& cell);
bool isNamedDay(const Line& line);
bool holdsTimes(const Line& line);
bool onlyRises(const Line& line);
/// Whether the cells count up one by one.
bool counts(const Line& line);

std::vector<QJsonValue> valuesIn(const Line& line, bool takesExpressions, bool takesBlanks = false);
/// A bare number counts in units that are `hours` long. The numbers 1 to 24 are the first to the last hour.
std::vector<Slot> timesIn(const Line& line, double hours = 1);
int dayOf(const SheetCell& cell);

Day timedValues(const std::vector<Slot>& times, const std::vector<QJsonValue>& values);
Rows evenRows(const std::vector<QJsonValue>& values, double duration);

}  // namespace sojourn::timetable
