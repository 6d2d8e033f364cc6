#pragma once

#include "engine/runtime/run_state.h"

// Who gets a resource. Between steps no waiter could be served, so a newcomer only has to test itself.
namespace sojourn {

/// True if the mover got its units at once; otherwise it waits in the queue.
bool seize(RunState& run, Entity& mover, const Step& step, const SeizeStep& seizing);
bool seize(RunState& run, Entity& mover, const Step& step, const PlainSeizeStep& seizing);
void release(RunState& run, Entity& mover, const ReleaseStep& step);
void release(RunState& run, Entity& mover, const PlainReleaseStep& step);

/// Serves every waiter that the touched resources now allow, makes them ready, and settles those resources.
void handOver(RunState& run);

}  // namespace sojourn
