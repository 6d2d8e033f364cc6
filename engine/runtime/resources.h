#pragma once

#include "engine/runtime/accounts.h"
#include "engine/runtime/downtime/availability.h"
#include "engine/runtime/downtime/failures.h"
#include "engine/runtime/downtime/units.h"

// Units changing hands, and the statistics and states that follow. A step first changes the counts, and then settles
// each resource once, so a release with its hand-over is one change.
// `Plain` promises a fixed capacity, no state set, no care and no watchers, and only leaves out what those need.
namespace sojourn {

inline double utilizationOf(const ResourceState& resource) {
    return resource.busy > 0 ? std::min(resource.busy / resource.capacity, 1.0) : 0;
}

/// Gives a resource its capacity, costs and first state.
void startResource(RunState& run, ResourceId id);
void abandonHoldings(RunState& run, Entity& holder);
/// Without what it has on loan. Summed afresh, because taking a rate off again would leave a rounding error behind.
double summedRate(const RunState& run, const Entity& entity);
/// `value` is a state as an expression gives it.
void setState(RunState& run, ResourceState& resource, double value, SiteId site);

/// Lists the resource for the hand-over that ends this step.
inline void touch(RunState& run, ResourceState& resource) {
    if (!std::exchange(resource.isTouched, true)) {
        run.touched.push_back(resource.id);
    }
}

/// A hand-over ends a state that the model has set, and so does a change to Busy.
inline void becomeBusy(ResourceState& resource) {
    const bool isHandOver = std::exchange(resource.justReleased, false);
    if (std::exchange(resource.automaticState, StateRole::Busy) != StateRole::Busy || isHandOver) {
        resource.setState = kNone;
    }
}

/// The caller has made sure that the units are free.
template <bool Plain>
void takeUnits(RunState& run, Entity& entity, ResourceState& resource, double units, double priority,
               Category useCostCategory) {
    if constexpr (!Plain) {
        becomeBusy(resource);
    }
    resource.busy += units;
    resource.seized += units;
    if (!Plain && resource.needsCare && !run.downtime.care[resource.id].units.empty()) {
        holdEachUnit(run, entity, resource, units, priority);
    } else if (!resource.isOnlyLent) {
        entity.newestHolding = run.holdings.add(resource.id, units, priority, entity.id, entity.newestHolding);
    }
    entity.rate += units * resource.busyCost;
    bookCost(run, entity, useCostCategory, units * resource.useCost);
}

/// Ends holdings of that many units: the entity's own first, then the longest held of others.
void endHoldings(RunState& run, Entity& releaser, ResourceState& resource, double units, SiteId site);

template <bool Plain>
void giveBackUnits(RunState& run, Entity& releaser, ResourceState& resource, double units, SiteId site) {
    endHoldings(run, releaser, resource, units, site);
    resource.busy -= units;
    if constexpr (!Plain) {
        resource.lastRelease = run.now;
        if (!std::exchange(resource.justReleased, true) && resource.needsCare) {
            countRelease(run, resource, kNone);
        }
        touch(run, resource);
    }
}

void followCapacity(ResourceState& resource, double now);

template <bool Plain>
void settle(RunState& run, ResourceState& resource) {
    if (resource.busy != resource.busyLevel.value()) {
        resource.busyLevel.set(run.now, resource.busy);
    } else if (Plain) {
        return;
    }
    const StateRole unused = !Plain && resource.isDown        ? StateRole::Failed
                             : Plain || resource.capacity > 0 ? StateRole::Idle
                                                              : StateRole::Inactive;
    const StateRole automatic = resource.busy > 0 ? StateRole::Busy : unused;
    const bool hasChanged = std::exchange(resource.automaticState, automatic) != automatic;
    int state = static_cast<int>(automatic);
    if constexpr (!Plain) {
        run.watchers.noteChange(Watched::Resource, resource.id);
        resource.justReleased = false;
        resource.setState = hasChanged ? kNone : resource.setState;
        state = resource.setState != kNone       ? resource.setState
                : automatic == StateRole::Failed ? resource.failedState
                                                 : run.program->resources[resource.id].automaticStates[state];
        if (resource.capacityVaries) {
            followCapacity(resource, run.now);
        }
    }
    if (state != resource.states.state()) {
        resource.states.enter(run.now, state);
    }
    if (!Plain && resource.needsCare) {
        followUp(run, resource);
    }
}

}  // namespace sojourn
