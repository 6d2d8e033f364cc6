#pragma once

#include "engine/runtime/run_state.h"

// Entities that leave a queue out of turn.
namespace sojourn {

/// Gives the entity whose patience has run out, which stands at its way on.
Entity& renege(RunState& run, const Timer& timer);

struct Places {
    std::size_t first = 0;  ///< From 0.
    std::size_t count = 0;
};

/// Ends the run unless they are all among `size`.
Places placesOf(RunState& run, const RankRange& ranks, std::size_t size);

const Link* perform(RunState& run, Entity& mover, const Step& step, const TakeAction& action);

}  // namespace sojourn
