#pragma once

#include "engine/run/method_view.h"
#include "engine/runtime/run_state.h"

namespace sojourn {

/// Changes nothing that a result depends on. `time` is how far the replication has run, in ticks.
MethodView viewMethods(RunState& run, double time);

}  // namespace sojourn
