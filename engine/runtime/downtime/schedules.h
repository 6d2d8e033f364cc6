#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// Goes to the row that the timetable has for now.
void enterNextRow(RunState& run, int follower);
/// Under the rule `wait`, starts the break once the work has ended.
void endOverrun(RunState& run, int follower);
/// Draws the next arrival of a source that has a schedule.
void planArrival(RunState& run, const Source& source, bool isWanted);
/// In the base unit: how long until `expected` arrivals are expected, at the rates of a constant schedule.
double timeUntilExpected(const RunState& run, int follower, double expected);

}  // namespace sojourn
