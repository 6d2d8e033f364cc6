#include "engine/runtime/grouping/groups.h"

#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/grouping/storages.h"
#include "engine/runtime/measuring/observations.h"
#include "engine/runtime/queues/taking.h"
#include "engine/runtime/resources.h"

#include <ranges>

namespace sojourn {
namespace {

constexpr int kDeepestGroup = 1000;

std::vector<HoldingId> takeHoldings(RunState& run, Entity& holder) {
    std::vector<HoldingId> holdings;
    for (HoldingId id = std::exchange(holder.newestHolding, kNoHolding); id != kNoHolding;
         id = run.holdings[id].olderOfHolder) {
        holdings.push_back(id);
    }
    return holdings;
}

void addHoldings(RunState& run, Entity& holder, std::vector<HoldingId> holdings) {
    if (!holdings.empty()) {
        std::ranges::copy(takeHoldings(run, holder), std::back_inserter(holdings));
        std::ranges::sort(holdings, {}, [&](HoldingId id) { return run.holdings[id].ticket; });
    }
    for (const HoldingId id : holdings) {
        run.holdings[id].holder = holder.id;
        run.holdings[id].olderOfHolder = std::exchange(holder.newestHolding, id);
    }
    holder.rate = summedRate(run, holder);
}

void sumHoldingRates(RunState& run, Entity& carrier, const Group& group) {
    stopHoldingCost(run, carrier);
    carrier.holdingRate = group.ownHoldingRate;
    for (const Group::Member& member : group.members) {
        carrier.holdingRate += run.entities[member.entity].holdingRate;
    }
    startHoldingCost(run, carrier);
}

/// It has no members left.
void closeGroup(RunState& run, Entity& entity) {
    if (const Group* group = groupOf(run, entity)) {
        std::ranges::for_each(group->absorbedTypes, [&](int type) { countOutOfType(run, type); });
        run.groups.free(idIn(run, entity, run.program->hidden.group));
        memoryOf(run, entity, run.program->hidden.group) = kNone;
    }
}

/// With all its members, whose accounts the batch has already.
void dissolve(RunState& run, Entity& batch, Entity& entity) {
    if (Group* group = groupOf(run, entity)) {
        const Group whole = std::exchange(*group, {});
        if (!whole.absorbedTypes.empty()) {
            std::ranges::copy(whole.absorbedTypes, std::back_inserter(openGroup(run, batch).absorbedTypes));
        }
        for (const Group::Member& member : whole.members) {
            dissolve(run, batch, run.entities[member.entity]);
        }
        closeGroup(run, entity);
    }
    passStays(run, entity, batch);
    if (run.program->rules.membersStayInside) {
        openGroup(run, batch).absorbedTypes.push_back(entity.type);
    } else {
        countOutOfType(run, entity.type);
    }
    retireEntity(run, entity);
}

/// What the batch itself seized goes to its first member.
std::vector<EntityId> splitBatch(RunState& run, Entity& batch) {
    const std::vector<EntityId> members = leaveGroup(run, batch, 0, groupOf(run, batch)->members.size());
    if (!members.empty()) {
        addHoldings(run, run.entities[members.front()], takeHoldings(run, batch));
        passStays(run, batch, run.entities[members.front()]);
    }
    leaveAllStorages(run, batch);
    closeGroup(run, batch);
    countOutOfType(run, batch.type);
    retireEntity(run, batch);
    return members;
}

void disposeWithMembers(RunState& run, Entity& entity, bool observes) {
    std::vector<EntityId> members;
    if (const Group* group = groupOf(run, entity); group != nullptr && group->isTemporaryBatch) {
        members = splitBatch(run, entity);
    } else {
        members = group != nullptr ? leaveGroup(run, entity, 0, group->members.size()) : members;
        closeGroup(run, entity);
        leaveAllStorages(run, entity);
        if (observes) {
            tapDisposal(run, entity);
        }
        run.watchers.noteChange(Watched::EntityType, entity.type);
        disposeEntity(run, entity, observes);
    }
    for (const EntityId member : members) {
        disposeWithMembers(run, run.entities[member], observes);
    }
}

}  // namespace

const Group* groupOf(const RunState& run, const Entity& entity) {
    const int id = idIn(run, entity, run.program->hidden.group);
    return id != kNone ? &run.groups[id] : nullptr;
}

Group* groupOf(RunState& run, const Entity& entity) {
    return const_cast<Group*>(groupOf(std::as_const(run), entity));
}

Group& openGroup(RunState& run, Entity& entity) {
    if (Group* group = groupOf(run, entity)) {
        return *group;
    }
    const std::uint32_t id = run.groups.allocate();
    memoryOf(run, entity, run.program->hidden.group) = id;
    return run.groups[id] = {.ownHoldingRate = entity.holdingRate};
}

int memberCount(const RunState& run, const Entity& entity) {
    const Group* group = groupOf(run, entity);
    return group != nullptr ? static_cast<int>(group->members.size()) : 0;
}

Account wholeAccount(const RunState& run, const Entity& entity, Category category) {
    Account whole = entity.accounts()[category];
    if (const Group* group = groupOf(run, entity); group != nullptr && group->isTemporaryBatch) {
        for (const Group::Member& member : group->members) {
            const Account part = wholeAccount(run, run.entities[member.entity], category);
            whole = {whole.time + part.time, whole.cost + part.cost};
        }
    }
    return whole;
}

void setHoldingRate(RunState& run, Entity& entity, double rate) {
    if (Group* group = groupOf(run, entity)) {
        shareOut(run, entity);
        group->ownHoldingRate += rate - entity.holdingRate;
    }
    stopHoldingCost(run, entity);
    entity.rate = entity.rate - entity.holdingRate + rate;
    entity.holdingRate = rate;
    startHoldingCost(run, entity);
}

// A batch shares its costs equally. Any other carrier keeps its own, and passes on only its members' holding costs.
void shareOut(RunState& run, Entity& carrier) {
    Group& group = *groupOf(run, carrier);
    for (std::size_t category = 0; category < run.entities.categories(); ++category) {
        Account& own = carrier.accounts()[category];
        const double time = own.time - group.timesShared[category];
        const double equalShare = own.cost / static_cast<double>(std::max<std::size_t>(group.members.size(), 1));
        for (const Group::Member& member : group.members) {
            Entity& entity = run.entities[member.entity];
            const double cost = group.isTemporaryBatch ? equalShare : time * entity.holdingRate;
            entity.accounts()[category].time += time;
            entity.accounts()[category].cost += cost;
            own.cost -= cost;
        }
        own = group.isTemporaryBatch ? Account() : own;
        group.timesShared[category] = own.time;
    }
}

void joinGroup(RunState& run, Entity& carrier, std::span<const EntityId> members, SiteId site) {
    Group& group = openGroup(run, carrier);
    shareOut(run, carrier);
    std::vector<HoldingId> holdings;
    for (const EntityId id : members) {
        Entity& entity = run.entities[id];
        Group::Member& member = group.members.emplace_back(Group::Member{id});
        for (const HoldingId holding : takeHoldings(run, entity)) {
            holdings.push_back(holding);
            member.holdings.push_back(run.holdings[holding].ticket);
        }
        stopHoldingCost(run, entity);
        entity.activity = Activity::Grouped;
        const Group* inner = groupOf(run, entity);
        group.depth = std::max(group.depth, inner != nullptr ? inner->depth + 1 : 1);
    }
    if (group.depth > kDeepestGroup) {
        fail(run, site,
             {"too_large",
              {QT_TRANSLATE_NOOP("Engine", "Batches are nested deeper than the limit of %1."), {kDeepestGroup}}});
    }
    sumHoldingRates(run, carrier, group);
    addHoldings(run, carrier, std::move(holdings));
}

std::vector<EntityId> leaveGroup(RunState& run, Entity& carrier, std::size_t first, std::size_t count) {
    shareOut(run, carrier);
    Group& group = *groupOf(run, carrier);
    std::map<std::uint64_t, HoldingId> held;
    for (const HoldingId id : takeHoldings(run, carrier)) {
        held.emplace(run.holdings[id].ticket, id);
    }
    std::vector<EntityId> leavers;
    for (const Group::Member& member : std::span(group.members).subspan(first, count)) {
        Entity& entity = run.entities[leavers.emplace_back(member.entity)];
        entity.activity = Activity::Moving;
        startHoldingCost(run, entity);
        if (const int route = run.program->hidden.route; route != kNone) {
            for (const int slot : {StationInfo::Destination, StationInfo::Current}) {
                memoryOf(run, entity, route + slot) = memoryOf(run, carrier, route + slot);
            }
        }
        std::vector<HoldingId> brought;
        for (const std::uint64_t ticket : member.holdings) {
            if (const auto holding = held.extract(ticket)) {
                brought.push_back(holding.mapped());
            }
        }
        addHoldings(run, entity, std::move(brought));
    }
    const auto start = group.members.begin() + static_cast<std::ptrdiff_t>(first);
    group.members.erase(start, start + static_cast<std::ptrdiff_t>(count));
    group.depth = group.members.empty() ? 1 : group.depth;
    sumHoldingRates(run, carrier, group);
    const auto kept = held | std::views::values;
    addHoldings(run, carrier, {kept.begin(), kept.end()});
    return leavers;
}

void absorb(RunState& run, Entity& batch, std::span<const EntityId> members, SiteId site) {
    std::vector<EntityId> riders;
    std::vector<HoldingId> holdings;
    double holdingRate = 0;
    for (const EntityId id : members) {
        Entity& entity = run.entities[id];
        if (const Group* group = groupOf(run, entity); group != nullptr && !group->isTemporaryBatch) {
            std::ranges::copy(leaveGroup(run, entity, 0, group->members.size()), std::back_inserter(riders));
        }
        for (std::size_t category = 0; category < run.entities.categories(); ++category) {
            const Account part = wholeAccount(run, entity, static_cast<Category>(category));
            batch.accounts()[category].time += part.time;
            batch.accounts()[category].cost += part.cost;
        }
        holdingRate += entity.holdingRate;
        std::ranges::copy(takeHoldings(run, entity), std::back_inserter(holdings));
        dissolve(run, batch, entity);
    }
    setHoldingRate(run, batch, holdingRate);
    addHoldings(run, batch, std::move(holdings));
    if (!riders.empty()) {
        joinGroup(run, batch, riders, site);
    }
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const DropAction& action) {
    const Group* group = groupOf(run, mover);
    const std::span<const Group::Member> members =
        group != nullptr ? std::span(group->members) : std::span<const Group::Member>();
    const bool endsBatch = action.splits && group != nullptr && group->isTemporaryBatch;
    const auto [first, count] = placesOf(run, action.ranks, members.size());
    if (count == 0 && !endsBatch) {
        if (action.splits) {
            run.notices[{action.ranks.first.site, Notice::NothingToSplit}] += 1;
        }
        return &step.next;
    }
    for (const Group::Member& member : members.subspan(first, count)) {
        for (const int attribute : action.takenAttributes) {
            memoryOf(run, run.entities[member.entity], attribute) = memoryOf(run, mover, attribute);
        }
    }
    for (const EntityId member : endsBatch ? splitBatch(run, mover) : leaveGroup(run, mover, first, count)) {
        makeReady(run, run.entities[member], action.splits ? step : run.program->steps[action.way]);
    }
    run.ready.keepOrderOfLast(count);
    return endsBatch ? nullptr : &step.next;
}

const Link* perform(RunState& run, Entity& mover, const Step& /*step*/, const DisposeAction& action) {
    disposeWithMembers(run, mover, action.observes);
    return nullptr;
}

}  // namespace sojourn
