#pragma once

#include "engine/runtime/run_state.h"

// Units changing hands, and the statistics and states that follow. A step first changes the counts, and then settles
// each resource once, so a release with its hand-over is one change.
namespace sojourn {

inline double utilizationOf(const ResourceState& resource) {
    return resource.busy > 0 ? std::min(resource.busy / resource.capacity, 1.0) : 0;
}

/// Gives a resource its capacity, costs and first state.
void startResource(RunState& run, ResourceId id);

/// The caller has made sure that the units are free.
void takeUnits(RunState& run, EntityId holder, ResourceId id, double units, Category useCostCategory);
/// The entity's own units first, then the longest held of others. Touches the resource.
void giveBackUnits(RunState& run, EntityId releaser, ResourceId id, double units, SiteId site);
void abandonHoldings(RunState& run, EntityId holder);

/// `value` is a state as an expression gives it.
void setState(RunState& run, ResourceId id, double value, SiteId site);
void settle(RunState& run, ResourceId id);

/// Lists the resource for the hand-over that ends this step.
inline void touch(RunState& run, ResourceId id) {
    if (!std::exchange(run.resources[id].isTouched, true)) {
        run.touched.push_back(id);
    }
}

}  // namespace sojourn
