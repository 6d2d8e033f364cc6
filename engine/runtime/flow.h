#pragma once

#include "engine/runtime/run_state.h"

// Entities going through the flowchart.
namespace sojourn {

void scheduleFirstArrival(RunState& run, std::uint32_t source);

/// Schedules the next arrival and creates this one's entities. It gives a lone one, or makes them ready and gives
/// kNoEntity.
ReadyList::Entry arrive(RunState& run, std::uint32_t source);

/// Moves an entity on from the step where it stands to `target`, the next one, and on until it waits, is delayed or
/// leaves.
void moveOn(RunState& run, Entity& entity, StepId target);

}  // namespace sojourn
