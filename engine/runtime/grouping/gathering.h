#pragma once

#include "engine/runtime/queues/queue_contents.h"

// Entities that wait for each other, at a Batch or a Match.
namespace sojourn {

/// Gives the batch, which stands at its module.
Entity& timeOutBatch(RunState& run, const Timer& timer);
/// For a Remove or a Pickup. The entity is then Moving, and not ready.
void takeOutOfGathering(RunState& run, const QueueEntry& entry);

const Link* perform(RunState& run, Entity& mover, const Step& step, const BatchAction& action);
const Link* perform(RunState& run, Entity& mover, const Step& step, const MatchAction& action);

}  // namespace sojourn
