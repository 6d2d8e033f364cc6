#include "engine/runtime/resources.h"

#include "engine/runtime/evaluation.h"

namespace sojourn {
namespace {

/// Takes up to `units` from the holding that `link` points to, and gives how many it took.
double takeFromHolding(RunState& run, HoldingId& link, double units) {
    const HoldingId id = link;
    Holding& holding = run.holdings[id];
    if (units < holding.units) {
        holding.units -= units;
        return units;
    }
    if (holding.unit != kNone) [[unlikely]] {
        releaseUnit(run, holding);
    }
    link = holding.olderOfHolder;
    run.holdings.remove(id);
    return holding.units;
}

void takeFromOthers(RunState& run, ResourceState& resource, double units) {
    while (units > 0) {
        HoldingId oldest = run.holdings.oldestOf(resource.id);
        while (run.holdings[oldest].isLost) {
            oldest = run.holdings[oldest].newer;
        }
        if (run.holdings[oldest].holder == kNoEntity) {
            const double taken = takeFromHolding(run, oldest, units);
            resource.abandoned.fall(run.now, taken);
            units -= taken;
            continue;
        }
        Entity& holder = run.entities[run.holdings[oldest].holder];
        if (holder.activity != Activity::Moving) {
            bookTime(run, holder);
            holder.since = run.now;
        }
        HoldingId* link = &holder.newestHolding;
        while (*link != oldest) {
            link = &run.holdings[*link].olderOfHolder;
        }
        const double rateBefore = summedRate(run, holder);
        const double onLoan = holder.rate - rateBefore;
        units -= takeFromHolding(run, *link, units);
        holder.rate = summedRate(run, holder) + (std::abs(onLoan) > 1e-12 * std::abs(rateBefore) ? onLoan : 0);
    }
}

[[gnu::noinline]] void searchHoldings(RunState& run, Entity& releaser, ResourceState& resource, double units,
                                      SiteId site) {
    if (units > resource.busy) {
        fail(run, site,
             {"release_too_many",
              {QT_TRANSLATE_NOOP("Engine", "This releases %1 of \"%2\", but the number busy is only %3."),
               {units, run.program->resources[resource.id].name, resource.busy}}});
    }
    for (HoldingId* link = &releaser.newestHolding; *link != kNoHolding && units > 0;) {
        if (run.holdings[*link].resource == resource.id) {
            units -= takeFromHolding(run, *link, units);
        } else {
            link = &run.holdings[*link].olderOfHolder;
        }
    }
    takeFromOthers(run, resource, units);
}

}  // namespace

double summedRate(const RunState& run, const Entity& entity) {
    double rate = entity.holdingRate;
    for (HoldingId id = entity.newestHolding; id != kNoHolding; id = run.holdings[id].olderOfHolder) {
        rate +=
            run.holdings[id].isLost ? 0 : run.holdings[id].units * run.resources[run.holdings[id].resource].busyCost;
    }
    return rate;
}

void startResource(RunState& run, ResourceId id) {
    const ResourceInfo& info = run.program->resources[id];
    ResourceState& resource = run.resources[id];
    resource.id = id;
    resource.usable = resource.capacity = countOf(run, info.capacity);
    resource.capacityVaries = info.capacityVaries;
    resource.isOnlyLent = info.isOnlyLent;
    resource.busyCost = numberOf(run, info.busyCost);
    resource.idleCost = numberOf(run, info.idleCost);
    resource.useCost = numberOf(run, info.useCost) * run.program->clock.ticksPerHour;
    resource.states = StateClock(info.states.size());
    settle<false>(run, resource);
}

void endHoldings(RunState& run, Entity& releaser, ResourceState& resource, double units, SiteId site) {
    if (!resource.isOnlyLent) {
        // Mostly it gives back just what it seized last.
        const HoldingId newest = releaser.newestHolding;
        if (newest != kNoHolding && run.holdings[newest].resource == resource.id && units <= run.holdings[newest].units)
            [[likely]] {
            takeFromHolding(run, releaser.newestHolding, units);
        } else {
            searchHoldings(run, releaser, resource, units, site);
        }
    }
    releaser.rate = summedRate(run, releaser);
}

[[gnu::noinline]] void abandonHoldings(RunState& run, Entity& holder) {
    for (HoldingId id = std::exchange(holder.newestHolding, kNoHolding); id != kNoHolding;) {
        const Holding holding = run.holdings[id];
        run.resources[holding.resource].abandoned.rise(run.now, holding.units);
        run.holdings.abandon(id);
        id = holding.olderOfHolder;
    }
}

[[gnu::noinline]] void setState(RunState& run, ResourceState& resource, double value, SiteId site) {
    const ResourceInfo& info = run.program->resources[resource.id];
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
    resource.setState = name.role == StateRole::Custom ? state : kNone;
}

[[gnu::noinline]] void followCapacity(ResourceState& resource, double now) {
    resource.scheduled.update(now, resource.capacity);
    resource.utilization.update(now, utilizationOf(resource));
    resource.idle.update(now, std::max(0.0, resource.capacity - resource.busy));
    resource.overtime.update(now, std::max(0.0, resource.busy - resource.capacity));
}

}  // namespace sojourn
