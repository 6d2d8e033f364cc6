#pragma once

#include "engine/runtime/run_state.h"

// Queues whose order is evaluated at selection.
namespace sojourn {

/// Does nothing to any other queue.
void rankAfresh(RunState& run, int queue);
/// The same, before a hand-over: a new order can let others in the queue have units that were free before.
void rankAndTouch(RunState& run, int queue);
/// For the queues that a touched resource could serve.
void rankForTouched(RunState& run);
/// For the queue of this lane if it could be served, and then serves those who have come to the head.
void rankForNewcomer(RunState& run, const Lane& lane);

}  // namespace sojourn
