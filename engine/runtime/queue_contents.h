#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// Up to `count` entities of a queue, from its head on, whether they wait for resources or are held.
std::vector<Waiter> frontOfQueue(const RunState& run, int queue, std::size_t count);

}  // namespace sojourn
