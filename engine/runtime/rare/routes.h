#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// The visit that follows the entity's Jobstep in its sequence; null if there is none.
const SequenceInfo::Visit* plannedVisit(const RunState& run, const Entity& entity);

const Link* perform(RunState& run, Entity& mover, const Step& step, const RouteAction& action);
const Link* perform(RunState& run, Entity& mover, const Step& step, const ArriveAction& action);
const Link* perform(RunState& run, Entity& mover, const Step& step, const StationAction& action);

}  // namespace sojourn
