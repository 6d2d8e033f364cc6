#pragma once

#include "engine/expression/functions.h"
#include "engine/runtime/run_state.h"

namespace sojourn {

/// From TallyMean to SystemCost, OutputValue and OutputHalfWidth.
double statisticStatus(const RunState& run, const Function& function, Parameters arguments);

}  // namespace sojourn
