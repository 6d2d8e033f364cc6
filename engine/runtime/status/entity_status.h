#pragma once

#include "engine/expression/functions.h"
#include "engine/runtime/run_state.h"

namespace sojourn {

/// Those that describe RunState::mover.
double entityStatus(const RunState& run, const Function& function, Parameters arguments);
void writeEntityStatus(RunState& run, Status status, double value, SiteId site);

}  // namespace sojourn
