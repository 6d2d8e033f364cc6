#pragma once

#include "engine/runtime/run_state.h"

// Events that can be cancelled, and then count for nothing.
namespace sojourn {

TimerId setTimer(RunState& run, double time, Timer timer);
/// Sets the id to kNoId, and does nothing if it is that already.
void cancelTimer(RunState& run, TimerId& id);
/// Gives the entity that it sets moving, or kNoEntity.
ReadyList::Entry fireTimer(RunState& run, TimerId id);
/// Takes cancelled events off the front of the event list.
void skipCancelledTimers(RunState& run);

}  // namespace sojourn
