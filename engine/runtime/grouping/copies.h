#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// A new entity with the attributes and serial number of another, but not its members, storages or accounts.
Entity& deriveFrom(RunState& run, EntityId model, int type, const Step& step, SiteId site);

const Link* perform(RunState& run, Entity& mover, const Step& step, const CopyAction& action);

}  // namespace sojourn
