#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

void startUpTime(RunState& run, int failure);
/// Its time in the calendar has come.
void advanceFailure(RunState& run, int failure);
/// For the failures by count of that unit, or with kNone of the whole resource.
void countRelease(RunState& run, ResourceState& resource, int unit);
/// Starts and stops the up clocks of a settled resource, and starts the repairs that can start.
void followFailures(RunState& run, ResourceState& resource);

const Link* perform(RunState& run, Entity& mover, const Step& step, const RepairAction& action);

}  // namespace sojourn
