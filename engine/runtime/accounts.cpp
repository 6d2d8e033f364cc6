#include "engine/runtime/accounts.h"

namespace sojourn {
namespace {

/// What live entities have cost and not yet booked, in rate times ticks.
struct Accrued {
    ByAllocation<double> byCategory{};
    double holding = 0;
};

Accrued accruedAt(const RunState& run, double time) {
    Accrued accrued;
    run.entities.forEachAlive([&](const Entity& entity) {
        if (entity.isInActivity()) {
            accrued.byCategory[entity.category] += entity.rate * (time - entity.since);
        }
        accrued.holding += entity.activity != Activity::Grouped ? entity.holdingRate * (time - entity.born) : 0;
    });
    return accrued;
}

}  // namespace

// What has accrued so far will be booked later, so it is taken off in advance.
void clearCosts(RunState& run) {
    const Accrued accrued = accruedAt(run, run.now);
    std::ranges::transform(accrued.byCategory, run.bookedCosts.begin(), std::negate());
    run.bookedHoldingCost = -accrued.holding;
}

ResourceCosts resourceCostsAt(const RunState& run, ResourceId id, double time) {
    const ResourceState& resource = run.resources[id];
    const double busyArea = resource.busyLevel.areaAt(time);
    double idleArea = resource.idle.areaAt(time);
    if (!resource.capacityVaries && resource.idleCost != 0 && resource.busyLevel.min() < resource.capacity) {
        idleArea = std::max(0.0, resource.capacity * (time - run.statisticsStart) - busyArea);
    }
    const double ticksPerHour = run.program->clock.ticksPerHour;
    return {resource.busyCost * busyArea / ticksPerHour, resource.idleCost * idleArea / ticksPerHour,
            resource.useCost * resource.seized / ticksPerHour};
}

Costs costsAt(const RunState& run, double time) {
    const Program& program = *run.program;
    const Accrued accrued = accruedAt(run, time);
    const double ticksPerHour = program.clock.ticksPerHour;
    Costs costs{.holding = (run.bookedHoldingCost + accrued.holding) / ticksPerHour};
    for (std::size_t category = 0; category < program.categories.size(); ++category) {
        costs.category[indexOf(program.categories[category])] =
            (run.bookedCosts[category] + accrued.byCategory[category]) / ticksPerHour;
    }
    for (ResourceId id = 0; id < std::ssize(run.resources); ++id) {
        const ResourceCosts own = resourceCostsAt(run, id, time);
        costs.busy += own.busy;
        costs.idle += own.idle;
        costs.usage += own.usage;
        const ResourceState& resource = run.resources[id];
        costs.category[indexOf(Allocation::Other)] +=
            resource.busyCost * resource.abandoned.areaAt(time) / ticksPerHour;
    }
    return costs;
}

}  // namespace sojourn
