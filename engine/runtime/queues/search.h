#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

const Link* perform(RunState& run, Entity& mover, const Step& step, const SearchAction& action);

}  // namespace sojourn
