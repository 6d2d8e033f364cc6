#pragma once

#include "widgets/schedule/paste_cells.h"

namespace sojourn::timetable {

/// Reads a column of values beside durations, start times, or starts and ends. `days` is empty, or a further column.
Pasted readColumns(const Lines& lines, const Line& days, const DayClock& clock);

}  // namespace sojourn::timetable
