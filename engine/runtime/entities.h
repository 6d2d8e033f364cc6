#pragma once

#include "engine/runtime/run_state.h"

// How entities come, change type and go.
namespace sojourn {

void startEntityType(RunState& run, int type);

/// `site` is blamed if there are too many.
Entity& createEntity(RunState& run, int type, const Step& step, SiteId site);
/// One that no Create has made: a copy or a batch. It is counted in and has the constant initial attributes.
Entity& deriveEntity(RunState& run, int type, const Step& step, SiteId site);
/// Ends one that does not leave the system. The caller counts it out of its type.
void retireEntity(RunState& run, Entity& entity);
void countOutOfType(RunState& run, int type);
void changeType(RunState& run, Entity& entity, int type);
void disposeEntity(RunState& run, Entity& entity, bool observe);

/// A stand-in holds resources for a method that no entity has called. It has no type, and no statistic counts it.
Entity& createStandIn(RunState& run, const Step& step, SiteId site);
void disposeStandIn(RunState& run, Entity& standIn);

}  // namespace sojourn
