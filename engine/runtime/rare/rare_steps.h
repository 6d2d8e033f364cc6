#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// Gives the way on, or null if the mover stops here.
const Link* performRare(RunState& run, Entity& mover, const Step& step, const RareAction& action);

}  // namespace sojourn
