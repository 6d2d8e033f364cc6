#pragma once

#include "engine/runtime/run_state.h"

// Entities in Hold modules. Those who are let go are made ready.
namespace sojourn {

/// True if the mover may pass at once.
bool passOrHold(RunState& run, Entity& mover, const Step& step, const HoldStep& hold);
void sendSignal(RunState& run, double value, double limit);
/// For a Remove or a Pickup. The entity is then Moving, and not ready.
void takeOutOfHold(RunState& run, HeldId id);
/// `rank` counts from 1.
void releaseHeld(RunState& run, const HoldStep& hold, double rank, SiteId site);

/// For when no entity is left to move. True if it has let anyone go.
bool testHolds(RunState& run);

}  // namespace sojourn
