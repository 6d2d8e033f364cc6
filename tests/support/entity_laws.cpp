#include "engine/runtime/accounts.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/queues/queue_contents.h"
#include "tests/support/laws.h"
#include "tests/support/replications.h"

#include <numeric>

namespace sojourn::testing {
namespace {

bool isTemporaryBatch(const RunState& run, const Entity& entity) {
    const Group* group = groupOf(run, entity);
    return group != nullptr && group->isTemporaryBatch;
}

Account totalOf(const RunState& run, const Entity& entity) {
    Account total;
    for (const Account& account : std::span(entity.accounts(), run.entities.categories())) {
        total = {total.time + account.time, total.cost + account.cost};
    }
    return total;
}

/// Those in queues, those who are interrupted, and those whose method is suspended outside a queue.
std::vector<EntityId> knownWaiters(const RunState& run) {
    std::vector<EntityId> waiters;
    for (int queue = 0; queue < std::ssize(run.queues); ++queue) {
        const std::vector<QueueEntry> entries = frontOfQueue(run, queue, kWholeQueue);
        require(run.queues[queue].length.value() == static_cast<double>(entries.size()),
                "A queue's length is the number who wait in it.");
        std::ranges::transform(entries, std::back_inserter(waiters), &QueueEntry::entity);
    }
    std::set<EntityId> interrupted;
    for (const ResourceCare& care : run.downtime.care) {
        std::ranges::transform(care.interrupted, std::inserter(interrupted, interrupted.end()), &Interrupted::entity);
    }
    waiters.insert(waiters.end(), interrupted.begin(), interrupted.end());
    for (const Chain& chain : run.scripts.chains.all()) {
        if (chain.isSuspended() && chain.phase != Chain::Phase::Seizing && chain.entity != kNoEntity &&
            run.entities[chain.entity].activity == Activity::Waiting) {
            waiters.push_back(chain.entity);
        }
    }
    std::ranges::sort(waiters);
    return waiters;
}

void checkPlaces(const RunState& run) {
    std::vector<EntityId> waiting;
    std::vector<EntityId> grouped;
    std::vector<EntityId> members;
    run.entities.forEachAlive([&](const Entity& entity) {
        require(entity.activity != Activity::Moving, "No entity is moving between events.");
        if (entity.activity != Activity::Delayed) {
            (entity.activity == Activity::Waiting ? waiting : grouped).push_back(entity.id);
        }
        if (const Group* group = groupOf(run, entity)) {
            std::ranges::transform(group->members, std::back_inserter(members), &Group::Member::entity);
        }
    });
    std::ranges::sort(members);
    require(waiting == knownWaiters(run), "Each entity that waits does so in one place.");
    require(grouped == members, "Each grouped entity is a member of one group.");
}

void checkCounts(const RunState& run) {
    const HiddenAttributes& hidden = run.program->hidden;
    std::vector<double> ofType(run.entityTypes.size());
    std::vector<double> inModule(run.meters.size());
    std::vector<double> stored(run.storages.size());
    run.entities.forEachAlive([&](const Entity& entity) {
        if (entity.type != kNone) {
            ofType[entity.type] += 1;
        }
        if (const Group* group = groupOf(run, entity)) {
            std::ranges::for_each(group->absorbedTypes, [&](int type) { ofType[type] += 1; });
        }
        if (const int meter = idIn(run, entity, hidden.meter); meter != kNone) {
            inModule[meter] += 1;
        }
        for (int stay = idIn(run, entity, hidden.stay); stay != kNone; stay = run.stays[stay].earlier) {
            stored[run.stays[stay].storage] += 1;
        }
    });
    const auto inside = [](const auto& state) { return state.inside.value(); };
    const auto stillIn = [](const EntityTypeState& type) {
        return type.insideAtStart + type.in() - static_cast<double>(type.out);
    };
    require(std::ranges::equal(ofType, run.entityTypes, {}, {}, stillIn), "A type's in minus out is those alive.");
    require(std::ranges::equal(inModule, run.meters, {}, {}, inside), "A module counts those that are in it.");
    require(std::ranges::equal(stored, run.storages, {}, {}, inside), "A storage counts those that are in it.");
}

/// What crews and methods hold is charged to no entity, and the warm-up clears only the system's side.
bool entitiesBearAllCosts(const RunState& run) {
    return run.statisticsStart == 0 && run.program->scripts.methods.empty() &&
           std::ranges::none_of(run.program->failures, [](const FailureInfo& info) { return info.crew.has_value(); });
}

}  // namespace

void checkEntities(const RunState& run) {
    checkPlaces(run);
    checkCounts(run);
}

void checkLives(const RunState& run) {
    std::int64_t alive = 0;
    run.entities.forEachAlive([&](const Entity& entity) {
        if (entity.type == kNone || isTemporaryBatch(run, entity)) {
            return;
        }
        ++alive;
        // A member gets its carrier's time when it leaves.
        require(entity.activity == Activity::Grouped || areClose(entity.born + totalOf(run, entity).time, entity.since),
                "An entity's times add up to its age.");
    });
    require(run.statisticsStart > 0 || static_cast<std::int64_t>(run.serials) - run.numberOut == alive,
            "Those created are disposed or alive.");
}

void checkBooks(const RunState& run) {
    const Costs costs = costsAt(run, run.now);
    require(areClose(costs.total(), std::accumulate(costs.category.begin(), costs.category.end(), costs.idle)),
            "The costs by cause add up to the costs by category.");
    if (!entitiesBearAllCosts(run)) {
        return;
    }
    constexpr int kTotalCost = 1;
    double borne = 0;
    run.entities.forEachAlive([&](const Entity& entity) { borne += totalOf(run, entity).cost; });
    for (const EntityTypeState& type : run.entityTypes) {
        borne += type.disposals.sum(kTotalCost);
    }
    require(areClose(borne, std::accumulate(run.bookedCosts.begin(), run.bookedCosts.end(), 0.0)),
            "The entities, alive and disposed, bear what the system has booked.");
}

}  // namespace sojourn::testing
