#include "engine/runtime/grouping/gathering.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/grouping/copies.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/measuring/meters.h"
#include "engine/runtime/measuring/observations.h"
#include "engine/runtime/queues/ranking.h"
#include "engine/runtime/requests.h"
#include "engine/runtime/timers.h"

namespace sojourn {
namespace {

using WaiterPlace = std::map<Gathering::Key, Waiter>::iterator;

WaiterPlace headOfPile(Gathering& gathering, std::uint64_t value) {
    return gathering.waiters.lower_bound({value, -kInfinity, 0});
}

double pileSize(const Gathering& gathering, std::uint64_t value) {
    const auto pile = gathering.piles.find(value);
    return pile != gathering.piles.end() ? pile->second.count : 0;
}

void countIntoQueue(RunState& run, int gathering) {
    const int queue = run.program->gatherings[gathering].queue;
    run.queues[queue].length.rise(run.now, 1);
    run.watchers.noteChange(Watched::Queue, queue);
}

/// The caller counts it into the queue, unless it leaves at once.
void addToPile(RunState& run, int index, Entity& mover, const Step& step, std::uint64_t value) {
    const GatheringInfo& info = run.program->gatherings[index];
    const std::uint64_t ticket = ++run.tickets;
    const double rank = rankUnder(run, info.order, info.queue, 0);
    Gathering& gathering = run.gatherings[index];
    gathering.waiters.emplace_hint(gathering.waiters.end(), Gathering::Key{value, rank, ticket},
                                   Waiter{rank, ticket, 0, run.now, mover.id});
    gathering.piles[value].count += 1;
    beginActivity(run, mover, step, Activity::Waiting, run.program->waitCategory);
}

/// `uncounted` is an entity that was never counted into the queue.
Entity& leavePile(RunState& run, int index, WaiterPlace place, EntityId uncounted) {
    Gathering& gathering = run.gatherings[index];
    const int queue = run.program->gatherings[index].queue;
    const auto [key, waiter] = *place;
    gathering.waiters.erase(place);
    const auto pile = gathering.piles.find(key.value);
    pile->second.count -= 1;
    if (pile->second.count == 0) {
        cancelTimer(run, pile->second.timeout);
        gathering.piles.erase(pile);
    }
    if (waiter.entity != uncounted) {
        run.queues[queue].length.fall(run.now, 1);
        run.watchers.noteChange(Watched::Queue, queue);
    }
    observeWait(run, queue, run.now - waiter.joined);
    endActivity(run, run.entities[waiter.entity]);
    return run.entities[waiter.entity];
}

/// Gives the newcomer if it leaves before it is counted, and otherwise kNoEntity.
EntityId countNewcomer(RunState& run, int gathering, EntityId newcomer, bool leavesAtOnce) {
    if (leavesAtOnce && !run.program->rules.lastMemberQueues) {
        return newcomer;
    }
    countIntoQueue(run, gathering);
    return kNoEntity;
}

const Step& stepOfGathering(const RunState& run, int gathering) {
    return run.program->steps[run.program->gatherings[gathering].step];
}

/// For a pile that has a new first member.
void restartTimeout(RunState& run, const BatchAction& action, std::uint64_t value) {
    Gathering& gathering = run.gatherings[action.gathering];
    if (!action.timeout || pileSize(gathering, value) == 0) {
        return;
    }
    const Waiter& first = headOfPile(gathering, value)->second;
    const EntityId mover = std::exchange(run.mover, first.entity);
    const double time = std::max(run.now, first.joined + evaluateTicks(run, *action.timeout));
    run.mover = mover;
    TimerId& timer = gathering.piles[value].timeout;
    cancelTimer(run, timer);
    timer = setTimer(
        run, time,
        {.purpose = Timer::Purpose::BatchTimeout, .owner = static_cast<std::uint32_t>(action.gathering), .key = value});
}

/// Text cannot be added or multiplied, so an attribute that holds any stays the last member's.
void combineAttributes(RunState& run, Entity& batch, std::span<const EntityId> members, const BatchAction& action) {
    const bool multiplies = action.keep == BatchAction::Keep::Product;
    for (const int attribute : action.combined) {
        double result = multiplies ? 1 : 0;
        for (const EntityId member : members) {
            const double value = memoryOf(run, run.entities[member], attribute);
            result = multiplies ? result * value : result + value;
        }
        memoryOf(run, batch, attribute) = std::isnan(result) ? memoryOf(run, batch, attribute) : result;
    }
}

Entity& formBatch(RunState& run, const BatchAction& action, std::uint64_t value, double size, EntityId uncounted) {
    std::vector<EntityId> members;
    double born = run.now;
    while (static_cast<double>(members.size()) < size) {
        Entity& member =
            leavePile(run, action.gathering, headOfPile(run.gatherings[action.gathering], value), uncounted);
        leaveMeter(run, member);
        members.push_back(member.id);
        born = std::min(born, member.born);
    }
    restartTimeout(run, action, value);

    const EntityId model = action.keep == BatchAction::Keep::First ? members.front() : members.back();
    const int type = action.entityType != kNone ? action.entityType : run.entities[model].type;
    Entity& batch = deriveFrom(run, model, type, stepOfGathering(run, action.gathering), action.size.site);
    batch.born = born;
    combineAttributes(run, batch, members, action);
    if (action.isTemporary) {
        openGroup(run, batch).isTemporaryBatch = true;
        joinGroup(run, batch, members, action.size.site);
    } else {
        absorb(run, batch, members, action.size.site);
    }
    return batch;
}

}  // namespace

Entity& timeOutBatch(RunState& run, const Timer& timer) {
    const auto gathering = static_cast<int>(timer.owner);
    Gathering::Pile& pile = run.gatherings[gathering].piles[timer.key];
    pile.timeout = kNoId;
    run.mover = kNoEntity;
    return formBatch(run, *run.program->rareAction<BatchAction>(stepOfGathering(run, gathering)), timer.key, pile.count,
                     kNoEntity);
}

void takeOutOfGathering(RunState& run, const QueueEntry& entry) {
    Gathering& gathering = run.gatherings[entry.gathering];
    const auto place = gathering.waiters.find({entry.value, entry.rank, entry.ticket});
    const bool wasFirst = place == headOfPile(gathering, entry.value);
    leavePile(run, entry.gathering, place, kNoEntity);
    if (const auto* batch = run.program->rareAction<BatchAction>(stepOfGathering(run, entry.gathering));
        batch != nullptr && wasFirst) {
        restartTimeout(run, *batch, entry.value);
    }
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const BatchAction& action) {
    const double size = countOf(run, action.size);
    if (size == 0) {
        fail(run, action.size.site,
             {"out_of_range", QT_TRANSLATE_NOOP("Engine", "A batch needs a size of at least 1.")});
    }
    const std::uint64_t value = keyOf(valueOf(run, action.by));
    const Gathering& gathering = run.gatherings[action.gathering];
    addToPile(run, action.gathering, mover, step, value);
    const double count = pileSize(gathering, value);
    const EntityId uncounted = countNewcomer(run, action.gathering, mover.id, std::fmod(count, size) == 0);
    if (count < size) {
        if (count == 1) {
            restartTimeout(run, action, value);
        }
        return nullptr;
    }
    // A size that has fallen can complete several.
    run.mover = kNoEntity;
    const EntityId first = formBatch(run, action, value, size, uncounted).id;
    std::size_t others = 0;
    for (; pileSize(gathering, value) >= size; ++others) {
        makeReady(run, formBatch(run, action, value, size, uncounted), step);
    }
    run.ready.keepOrderOfLast(others);
    continueWith(run, run.entities[first], step);
    return nullptr;
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const MatchAction& action) {
    const auto own = std::ranges::find_if(
        action.partners, [&](const MatchAction::Partner& partner) { return holds(run, partner.condition); });
    if (own == action.partners.end()) {
        fail(run, action.site,
             {"no_partner", QT_TRANSLATE_NOOP("Engine", "The entity meets the condition of none of the partners.")});
    }
    const std::uint64_t value = keyOf(valueOf(run, action.by));
    std::vector<double> quantities;
    quantities.reserve(action.partners.size());
    for (const MatchAction::Partner& partner : action.partners) {
        quantities.push_back(countOf(run, partner.quantity));
    }
    addToPile(run, own->gathering, mover, step, value);
    bool isComplete = true;
    for (std::size_t i = 0; i < quantities.size(); ++i) {
        isComplete &= pileSize(run.gatherings[action.partners[i].gathering], value) >= quantities[i];
    }
    const bool leavesAtOnce =
        isComplete && pileSize(run.gatherings[own->gathering], value) == quantities[own - action.partners.begin()];
    const EntityId uncounted = countNewcomer(run, own->gathering, mover.id, leavesAtOnce);

    std::size_t count = 0;
    for (std::size_t i = 0; isComplete && i < quantities.size(); ++i) {
        const MatchAction::Partner& partner = action.partners[i];
        rankAfresh(run, run.program->gatherings[partner.gathering].queue);
        for (std::size_t taken = 0; static_cast<double>(taken) < quantities[i]; ++taken, ++count) {
            makeReady(
                run, leavePile(run, partner.gathering, headOfPile(run.gatherings[partner.gathering], value), uncounted),
                run.program->steps[partner.way]);
        }
    }
    run.ready.keepOrderOfLast(count);
    return nullptr;
}

}  // namespace sojourn
