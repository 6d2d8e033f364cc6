#pragma once

#include "engine/runtime/run_state.h"

// Testing conditions, and choosing among those that hold. Waves and Holds both do it this way.
namespace sojourn {

/// Evaluates a watcher's condition, notes what it read, and sets its clock.
bool testCondition(RunState& run, WatcherId id);
void closeWatcher(RunState& run, WatcherId& id);

/// Tests the contest's stale watchers, claims those that hold, and gives up those that no longer do.
void review(RunState& run, Contest& contest, int wave);
/// Takes out the claimed watcher with the largest priority, then the longest wait. kNoId if there is none.
WatcherId takeWinner(RunState& run, Contest& contest);

/// Marks as stale the watchers that have waited for the clock to get here.
void noteClockReached(RunState& run);

}  // namespace sojourn
