#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

void observe(RunState& run, int record, double value);
/// Gives a queue's taps a wait, in ticks.
void tapWait(RunState& run, const std::vector<Tap>& taps, double wait);
void observeWait(RunState& run, int queue, double wait);
void tapDisposal(RunState& run, const Entity& entity);

}  // namespace sojourn
