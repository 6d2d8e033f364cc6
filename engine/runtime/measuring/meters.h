#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// Does nothing unless it is in a module that is measured. Its accounts are up to date.
void leaveMeter(RunState& run, Entity& entity);

const Link* perform(RunState& run, Entity& mover, const Step& step, const MeterAction& action);

}  // namespace sojourn
