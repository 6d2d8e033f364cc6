#pragma once

#include "engine/runtime/run_state.h"

// Who gets a resource. Between steps no waiter could be served, so a newcomer only has to test itself.
namespace sojourn {

/// Gives the way on, or null if the mover waits in the queue.
const Link* seize(RunState& run, Entity& mover, const Step& step, const SeizeStep& seizing);
const Link* seize(RunState& run, Entity& mover, const Step& step, const PlainSeizeStep& seizing);
void release(RunState& run, Entity& mover, const ReleaseStep& step);
void release(RunState& run, Entity& mover, const PlainReleaseStep& step);

/// For a waiter that has left its lane, and so no longer keeps those behind it from anything. A hand-over follows.
void lookBehind(RunState& run, const Lane& lane);
/// Serves every waiter that the touched resources now allow, makes them ready, and settles those resources.
void handOver(RunState& run);

}  // namespace sojourn
