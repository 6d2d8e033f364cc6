#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// For interrupted work that has all its units back. If one of them is now set up for another family, the work starts
/// with a set-up.
void setUpAgain(RunState& run, Entity& entity, Work& work);

const Link* perform(RunState& run, Entity& mover, const Step& step, const SetupAction& action);
const Link* perform(RunState& run, Entity& mover, const Step& step, const EndSetupAction& action);

}  // namespace sojourn
