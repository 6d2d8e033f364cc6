#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

void passStays(RunState& run, Entity& from, Entity& to);
void leaveAllStorages(RunState& run, Entity& entity);

const Link* perform(RunState& run, Entity& mover, const Step& step, const StoreAction& action);

}  // namespace sojourn
