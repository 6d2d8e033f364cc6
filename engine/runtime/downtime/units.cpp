#include "engine/runtime/downtime/units.h"

#include "engine/runtime/downtime/availability.h"
#include "engine/runtime/downtime/failures.h"

namespace sojourn {

void holdEachUnit(RunState& run, Entity& entity, ResourceState& resource, double units, double priority) {
    for (int taken = 0; taken < units; ++taken) {
        entity.newestHolding = run.holdings.add(resource.id, 1, priority, entity.id, entity.newestHolding);
        assignUnit(run, entity.newestHolding);
        run.downtime.care[resource.id].units[run.holdings[entity.newestHolding].unit].seized += 1;
    }
}

void assignUnit(RunState& run, HoldingId id) {
    Holding& holding = run.holdings[id];
    std::vector<UnitState>& units = run.downtime.care[holding.resource].units;
    const bool takesFirst = run.program->resources[holding.resource].takesUnitsInOrder;
    int best = kNone;
    for (int i = 0; i < run.resources[holding.resource].capacity; ++i) {
        const bool isFree = units[i].holding == kNoHolding && units[i].due.empty();
        best = isFree && (best == kNone || (!takesFirst && units[i].lastRelease < units[best].lastRelease)) ? i : best;
    }
    holding.unit = static_cast<std::int16_t>(best);
    units[best].holding = id;
}

void vacateUnit(RunState& run, const Holding& holding) {
    UnitState& unit = run.downtime.care[holding.resource].units[holding.unit];
    unit.holding = kNoHolding;
    unit.lastRelease = run.now;
    if (!unit.due.empty()) {
        refreshAvailability(run, run.resources[holding.resource]);
    }
}

void releaseUnit(RunState& run, const Holding& holding) {
    vacateUnit(run, holding);
    countRelease(run, run.resources[holding.resource], holding.unit);
}

void settleUnits(RunState& run, const ResourceState& resource) {
    ResourceCare& care = run.downtime.care[resource.id];
    for (int i = 0; i < std::ssize(care.units); ++i) {
        UnitState& unit = care.units[i];
        const StateRole role = unit.holding != kNoHolding               ? StateRole::Busy
                               : !unit.due.empty() || !care.due.empty() ? StateRole::Failed
                               : i < resource.capacity                  ? StateRole::Idle
                                                                        : StateRole::Inactive;
        if (static_cast<int>(role) != unit.states.state()) {
            unit.states.enter(run.now, static_cast<int>(role));
        }
    }
}

}  // namespace sojourn
