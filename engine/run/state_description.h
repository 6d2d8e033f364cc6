#pragma once

#include "engine/run/snapshot.h"
#include "engine/runtime/run_state.h"

namespace sojourn {

/// Fills in the modules, resources and travels, at a time between the last event and the next.
void describeState(const RunState& run, double time, Snapshot& snapshot);

}  // namespace sojourn
