#include "engine/runtime/entities.h"

#include "engine/runtime/evaluation.h"
#include "engine/runtime/resources.h"

namespace sojourn {
namespace {

void countIn(RunState& run, int type) {
    run.entityTypes[type].in += 1;
    run.entityTypes[type].inside.add(run.now, 1);
}

void countOut(RunState& run, int type) {
    run.entityTypes[type].out += 1;
    run.entityTypes[type].inside.add(run.now, -1);
}

[[gnu::noinline]] void requireRoom(const RunState& run, SiteId site) {
    if (const double limit = run.program->settings.maxEntities;
        static_cast<double>(run.entities.all().size()) >= limit) {
        fail(run, site,
             {"too_many_entities",
              {QT_TRANSLATE_NOOP("Engine",
                                 "More entities are alive than the limit of %1. If a queue does not simply grow "
                                 "without end, raise max_entities in the run set-up."),
               {limit}}});
    }
}

/// Gives a new entity those initial values that are not plain constants.
[[gnu::noinline]] void initialize(RunState& run, EntityId id, const EntityTypeInfo& type) {
    const EntityId mover = std::exchange(run.mover, id);
    for (const Initializer& initializer : run.program->attributeInitializers) {
        run.entities.attributes(id)[initializer.first] = valueOf(run, initializer.value);
    }
    run.entities[id].rate = run.entities[id].holdingRate = numberOf(run, type.holdingCost);
    for (const auto& [category, cost] : type.initialCosts) {
        run.entities.accounts(id)[category].cost = numberOf(run, cost) * run.program->clock.ticksPerHour;
    }
    run.mover = mover;
}

void observeDisposal(RunState& run, EntityId id) {
    const Entity& entity = run.entities[id];
    EntityTypeState::Observations& disposals = run.entityTypes[entity.type].disposals;
    double totalCost = 0;
    std::size_t quantity = 2;
    for (const auto [time, cost] : run.entities.accounts(id)) {
        disposals.put<2>(quantity, {time, cost});
        quantity += 2;
        totalCost += cost;
    }
    disposals.put<2>(0, {run.now - entity.born, totalCost});
    disposals.commit();
}

}  // namespace

EntityId createEntity(RunState& run, int type, SiteId site) {
    const Program& program = *run.program;
    if (run.entities.isFull()) [[unlikely]] {
        requireRoom(run, site);
    }
    const EntityId id = run.entities.allocate();
    const EntityTypeInfo& info = program.entityTypes[type];
    const double rate = info.holdingCost.constant;
    run.entities[id] = {.born = run.now,
                        .rate = rate,
                        .holdingRate = rate,
                        .serial = ++run.serials,
                        .type = type,
                        .activity = Activity::Moving};
    std::ranges::fill(run.entities.accounts(id), Account());
    std::ranges::copy(program.initialAttributes, run.entities.attributes(id));
    countIn(run, type);
    run.numberIn += 1;
    if (!info.holdingCost.isConstant() || !info.initialCosts.empty() || !program.attributeInitializers.empty()) {
        initialize(run, id, info);
    }
    return id;
}

void changeType(RunState& run, EntityId id, int type) {
    if (const int old = std::exchange(run.entities[id].type, type); old != type) {
        countOut(run, old);
        countIn(run, type);
    }
}

void disposeEntity(RunState& run, EntityId id, bool observe) {
    const Entity& entity = run.entities[id];
    if (observe) {
        observeDisposal(run, id);
    }
    if (entity.newestHolding != kNoHolding) [[unlikely]] {
        abandonHoldings(run, id);
    }
    run.bookedHoldingCost += entity.holdingRate * (run.now - std::max(entity.born, run.statisticsStart));
    countOut(run, entity.type);
    run.numberOut += 1;
    run.entities.free(id);
}

}  // namespace sojourn
