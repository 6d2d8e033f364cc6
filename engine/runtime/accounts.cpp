#include "engine/runtime/accounts.h"

namespace sojourn {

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
    ByAllocation<double> byCategory = run.bookedCosts;
    double holding = run.bookedHoldingCost;
    for (const Entity& entity : run.entities.all()) {
        if (entity.activity == Activity::Delayed || entity.activity == Activity::Waiting) {
            byCategory[entity.category] += entity.rate * (time - std::max(entity.since, run.statisticsStart));
        }
        if (entity.activity != Activity::Unused) {
            holding += entity.holdingRate * (time - std::max(entity.born, run.statisticsStart));
        }
    }
    const double ticksPerHour = program.clock.ticksPerHour;
    Costs costs{.holding = holding / ticksPerHour};
    for (std::size_t category = 0; category < program.categories.size(); ++category) {
        costs.category[indexOf(program.categories[category])] = byCategory[category] / ticksPerHour;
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
