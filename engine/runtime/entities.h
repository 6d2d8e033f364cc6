#pragma once

#include "engine/runtime/run_state.h"

// How entities come, change type and go.
namespace sojourn {

/// `site` is blamed if there are too many.
EntityId createEntity(RunState& run, int type, SiteId site);
void changeType(RunState& run, EntityId id, int type);
void disposeEntity(RunState& run, EntityId id, bool observe);

}  // namespace sojourn
