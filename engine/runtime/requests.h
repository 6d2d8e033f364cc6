#pragma once

#include "engine/runtime/run_state.h"

// What an entity asks for at a Seize, and the lanes that keep alike requests together.
namespace sojourn {

struct Claim {
    ResourceId resource = kNone;  ///< kNone until a set's rule has picked it.
    double units = 0;
};

inline Claim claimOf(const RunState& run, const Line& line, const Entity& entity) {
    if (line.memory == kNone) {
        return {line.resource, line.quantity.constant};
    }
    const double* memory = run.entities.attributes(entity) + line.memory;
    return {static_cast<ResourceId>(memory[0]), memory[1]};
}

inline void remember(RunState& run, const Line& line, Entity& entity, Claim claim) {
    double* memory = run.entities.attributes(entity) + line.memory;
    memory[0] = claim.resource;
    memory[1] = claim.units;
}

/// The mover's rank as it joins a queue with the latest ticket; the lowest is at the head.
double rankUnder(RunState& run, QueueOrder order, int queue, double priority);

/// Evaluates a line for the mover.
Claim evaluateLine(RunState& run, const Line& line);

/// Opens the lanes of those steps where every entity asks for the same.
void openFixedLanes(RunState& run);

/// Evaluates and remembers the mover's lines, and gives the lane for that request.
LaneId fileRequest(RunState& run, Entity& mover, const Step& at, double priority);

}  // namespace sojourn
