#include "engine/runtime/entities.h"

#include "engine/runtime/evaluation.h"
#include "engine/runtime/resources.h"

namespace sojourn {
namespace {

void countIn(RunState& run, EntityTypeState& type) {
    type.inside.rise(run.now, 1);
}

void countOut(RunState& run, EntityTypeState& type) {
    type.out += 1;
    type.inside.fall(run.now, 1);
}

[[gnu::noinline]] void requireRoom(const RunState& run, SiteId site) {
    const double limit = std::min(run.program->settings.maxEntities, static_cast<double>(run.entities.maxSize()));
    if (static_cast<double>(run.entities.size()) >= limit) {
        fail(run, site,
             {"too_many_entities",
              {QT_TRANSLATE_NOOP("Engine",
                                 "More entities are alive than the limit of %1. If a queue does not simply grow "
                                 "without end, raise max_entities in the run set-up."),
               {limit}}});
    }
}

[[gnu::noinline]] void initialize(RunState& run, Entity& entity) {
    const Program& program = *run.program;
    const EntityTypeInfo& type = program.entityTypes[entity.type];
    const EntityId mover = std::exchange(run.mover, entity.id);
    std::ranges::copy(program.initialAttributes, run.entities.attributes(entity));
    for (const Initializer& initializer : program.attributeInitializers) {
        run.entities.attributes(entity)[initializer.first] = valueOf(run, initializer.value);
    }
    entity.rate = entity.holdingRate = numberOf(run, type.holdingCost);
    for (const auto& [category, cost] : type.initialCosts) {
        entity.accounts()[category].cost = numberOf(run, cost) * program.clock.ticksPerHour;
    }
    run.mover = mover;
}

/// Leaves the accounts at zero, for the next entity in this place.
void closeAccounts(RunState& run, Entity& entity, EntityTypeState::Observations& disposals, bool observe) {
    Account* const accounts = entity.accounts();
    const std::size_t categories = run.entities.categories();
    if (!observe) [[unlikely]] {
        std::fill_n(accounts, categories, Account());
        return;
    }
    double totalCost = 0;
    for (std::size_t category = 0; category < categories; ++category) {
        const Account account = std::exchange(accounts[category], {});
        disposals.put(1 + category, {account.time, account.cost});
        totalCost += account.cost;
    }
    disposals.put(0, {run.now - entity.born, totalCost});
    disposals.commit();
}

}  // namespace

Entity& createEntity(RunState& run, int type, const Step& step, SiteId site) {
    if (run.entities.isFull()) [[unlikely]] {
        requireRoom(run, site);
    }
    Entity& entity = run.entities.allocate();
    EntityTypeState& state = run.entityTypes[type];
    entity.born = run.now;
    entity.rate = entity.holdingRate = state.holdingRate;
    entity.serial = ++run.serials;
    entity.step = &step;
    entity.type = type;
    entity.activity = Activity::Moving;
    countIn(run, state);
    if (state.needsInitializing) {
        initialize(run, entity);
    }
    return entity;
}

Entity& deriveEntity(RunState& run, int type, const Step& step, SiteId site) {
    Entity& entity = createStandIn(run, step, site);
    entity.type = type;
    countIn(run, run.entityTypes[type]);
    run.watchers.noteChange(Watched::EntityType, type);
    return entity;
}

void retireEntity(RunState& run, Entity& entity) {
    if (entity.activity != Activity::Grouped) {
        stopHoldingCost(run, entity);
    }
    disposeStandIn(run, entity);
}

void countOutOfType(RunState& run, int type) {
    countOut(run, run.entityTypes[type]);
    run.watchers.noteChange(Watched::EntityType, type);
}

void startEntityType(RunState& run, int type) {
    const EntityTypeInfo& info = run.program->entityTypes[type];
    run.entityTypes[type].holdingRate = info.holdingCost.constant;
    run.entityTypes[type].needsInitializing =
        !info.holdingCost.isConstant() || !info.initialCosts.empty() || !run.program->initialAttributes.empty();
}

void changeType(RunState& run, Entity& entity, int type) {
    if (const int old = std::exchange(entity.type, type); old != type) {
        countOutOfType(run, old);
        countIn(run, run.entityTypes[type]);

        run.watchers.noteChange(Watched::EntityType, type);
    }
}

void disposeEntity(RunState& run, Entity& entity, bool observe) {
    EntityTypeState& type = run.entityTypes[entity.type];
    stopHoldingCost(run, entity);
    closeAccounts(run, entity, type.disposals, observe);
    if (entity.newestHolding != kNoHolding) [[unlikely]] {
        abandonHoldings(run, entity);
    }
    countOut(run, type);
    run.numberOut += 1;
    run.entities.free(entity);
}

Entity& createStandIn(RunState& run, const Step& step, SiteId site) {
    if (run.entities.isFull()) {
        requireRoom(run, site);
    }
    Entity& standIn = run.entities.allocate();
    standIn = {.born = run.now, .step = &step, .id = standIn.id, .type = kNone, .activity = Activity::Moving};
    std::ranges::copy(run.program->initialAttributes, run.entities.attributes(standIn));
    return standIn;
}

void disposeStandIn(RunState& run, Entity& standIn) {
    std::fill_n(standIn.accounts(), run.entities.categories(), Account());
    abandonHoldings(run, standIn);
    run.entities.free(standIn);
}

}  // namespace sojourn
