#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// A waiter, and the one place that it is in.
struct QueueEntry : Waiter {
    LaneId lane = kNone;
    HeldId held = kNoId;
    int gathering = kNone;
    std::uint64_t value = 0;  ///< That it gathers by.
};

inline constexpr std::size_t kWholeQueue = ~std::size_t{0} >> 1;

/// Up to `count` entities of a queue, from its head on, whatever they wait for.
std::vector<QueueEntry> frontOfQueue(const RunState& run, int queue, std::size_t count);

}  // namespace sojourn
