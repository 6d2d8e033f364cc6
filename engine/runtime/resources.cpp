#include "engine/runtime/resources.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/evaluation.h"

namespace sojourn {
namespace {

StateRole automaticStateOf(const ResourceState& resource) {
    const StateRole unused = resource.capacity > 0 ? StateRole::Idle : StateRole::Inactive;
    return resource.busy > 0 ? StateRole::Busy : unused;
}

[[gnu::noinline]] void followCapacity(ResourceState& resource, double now) {
    resource.scheduled.update(now, resource.capacity);
    resource.utilization.update(now, utilizationOf(resource));
    resource.idle.update(now, std::max(0.0, resource.capacity - resource.busy));
    resource.overtime.update(now, std::max(0.0, resource.busy - resource.capacity));
}

/// Summed afresh, because taking a rate off again would leave a rounding error behind.
void updateRate(RunState& run, Entity& entity) {
    double rate = entity.holdingRate;
    for (HoldingId id = entity.newestHolding; id != kNoHolding; id = run.holdings[id].olderOfHolder) {
        rate += run.holdings[id].units * run.resources[run.holdings[id].resource].busyCost;
    }
    entity.rate = rate;
}

/// Takes up to `units` from the holding that `link` points to, and gives how many it took.
double takeFromHolding(RunState& run, HoldingId& link, double units) {
    const HoldingId id = link;
    Holding& holding = run.holdings[id];
    if (units < holding.units) {
        holding.units -= units;
        return units;
    }
    link = holding.olderOfHolder;
    run.holdings.remove(id);
    return holding.units;
}

[[gnu::noinline]] void takeFromOthers(RunState& run, ResourceId resource, double units) {
    while (units > 0) {
        HoldingId oldest = run.holdings.oldestOf(resource);
        const EntityId holder = run.holdings[oldest].holder;
        if (holder == kNoEntity) {
            const double taken = takeFromHolding(run, oldest, units);
            run.resources[resource].abandoned.add(run.now, -taken);
            units -= taken;
            continue;
        }
        Entity& entity = run.entities[holder];
        if (entity.activity != Activity::Moving) {
            bookTime(run, holder);
        }
        HoldingId* link = &entity.newestHolding;
        while (*link != oldest) {
            link = &run.holdings[*link].olderOfHolder;
        }
        units -= takeFromHolding(run, *link, units);
        updateRate(run, entity);
    }
}

[[noreturn, gnu::noinline]] void failTooManyReleased(const RunState& run, ResourceId id, double units, SiteId site) {
    fail(run, site,
         {"release_too_many",
          {QT_TRANSLATE_NOOP("Engine", "This releases %1 of \"%2\", but the number busy is only %3."),
           {units, run.program->resources[id].name, run.resources[id].busy}}});
}

}  // namespace

void startResource(RunState& run, ResourceId id) {
    const ResourceInfo& info = run.program->resources[id];
    ResourceState& resource = run.resources[id];
    resource.capacity = countOf(run, info.capacity);
    resource.capacityVaries = info.capacityVaries;
    resource.busyCost = numberOf(run, info.busyCost);
    resource.idleCost = numberOf(run, info.idleCost);
    resource.useCost = numberOf(run, info.useCost) * run.program->clock.ticksPerHour;
    resource.states = StateClock(info.states.size());
    settle(run, id);
}

void takeUnits(RunState& run, EntityId holder, ResourceId id, double units, Category useCostCategory) {
    ResourceState& resource = run.resources[id];
    Entity& entity = run.entities[holder];
    if (resource.justReleased || resource.automaticState != StateRole::Busy) {
        resource.setState = kNone;
    }
    resource.justReleased = false;
    resource.automaticState = StateRole::Busy;
    resource.busy += units;
    resource.seized += units;
    entity.newestHolding = run.holdings.add(id, units, holder, entity.newestHolding);
    entity.rate += units * resource.busyCost;
    bookCost(run, holder, useCostCategory, units * resource.useCost);
}

void giveBackUnits(RunState& run, EntityId releaser, ResourceId id, double units, SiteId site) {
    ResourceState& resource = run.resources[id];
    if (units > resource.busy) [[unlikely]] {
        failTooManyReleased(run, id, units, site);
    }
    resource.busy -= units;
    resource.lastRelease = run.now;
    resource.justReleased = true;
    touch(run, id);

    Entity& entity = run.entities[releaser];
    for (HoldingId* link = &entity.newestHolding; *link != kNoHolding && units > 0;) {
        if (run.holdings[*link].resource == id) {
            units -= takeFromHolding(run, *link, units);
        } else {
            link = &run.holdings[*link].olderOfHolder;
        }
    }
    updateRate(run, entity);
    if (units > 0) {
        takeFromOthers(run, id, units);
    }
}

[[gnu::noinline]] void abandonHoldings(RunState& run, EntityId holder) {
    for (HoldingId id = std::exchange(run.entities[holder].newestHolding, kNoHolding); id != kNoHolding;) {
        const Holding holding = run.holdings[id];
        run.resources[holding.resource].abandoned.add(run.now, holding.units);
        run.holdings.abandon(id);
        id = holding.olderOfHolder;
    }
}

[[gnu::noinline]] void setState(RunState& run, ResourceId id, double value, SiteId site) {
    const ResourceInfo& info = run.program->resources[id];
    ResourceState& resource = run.resources[id];
    const int state = info.stateWithValue(value);
    if (state == kNone) {
        fail(run, site,
             {"unknown_state",
              {QT_TRANSLATE_NOOP("Engine", "The value %1 is not a state of \"%2\"."),
               {run.program->describe(value), info.name}}});
    }
    const StateName& name = info.states[state].name;
    if (name.role != StateRole::Custom && name.role != resource.automaticState) {
        fail(run, site,
             {"unknown_state",
              {QT_TRANSLATE_NOOP("Engine", "\"%1\" is an automatic state, and \"%2\" is not in it now."),
               {name.label(), info.name}}});
    }
    resource.setState = state;
}

void settle(RunState& run, ResourceId id) {
    ResourceState& resource = run.resources[id];
    resource.justReleased = false;
    resource.busyLevel.update(run.now, resource.busy);
    if (resource.capacityVaries) {
        followCapacity(resource, run.now);
    }
    const StateRole automatic = automaticStateOf(resource);
    if (std::exchange(resource.automaticState, automatic) != automatic) {
        resource.setState = kNone;
    }
    const int state = resource.setState != kNone
                          ? resource.setState
                          : run.program->resources[id].automaticStates[static_cast<int>(automatic)];
    if (state != resource.states.state()) {
        resource.states.enter(run.now, state);
    }
}

}  // namespace sojourn
