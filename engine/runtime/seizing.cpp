#include "engine/runtime/seizing.h"

#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/matching.h"
#include "engine/runtime/measuring/observations.h"
#include "engine/runtime/queues/ranking.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/timers.h"

#include <ranges>

// Each rule is written once. `Plain` (see PlainSeizeStep) only leaves out the cases that cannot occur.
namespace sojourn {
namespace {

[[gnu::noinline]] std::pair<double, double> evaluateRankAndPriority(RunState& run, const SeizeStep& step) {
    const double priority = std::max(0.0, numberOf(run, step.priority));
    return {rankUnder(run, step.order, step.queue, priority), priority};
}

[[gnu::noinline]] void noteMember(RunState& run, const Line& line, Entity& entity, ResourceId resource) {
    const int index = run.lastChosenOfSet[line.set] = run.program->resources[resource].indexInSet(line.set);
    if (line.saveAttribute != kNone) {
        run.entities.attributes(entity)[line.saveAttribute] = index + 1;
    }
}

/// `first` is the resource of a plain step.
template <bool Plain>
bool canBeServed(RunState& run, const Lane& lane, const Waiter& waiter, const ResourceState* first) {
    if constexpr (Plain) {
        return first->busy + lane.units <= first->capacity;
    }
    return Matcher(run, lane, waiter).canBeServed();
}

template <bool Plain>
void grant(RunState& run, const Lane& lane, QueueState& queue, const Waiter& waiter, Entity& entity,
           ResourceState* first) {
    const SeizeStep& step = *lane.seize;
    queue.waits.observe(run.now - waiter.joined);
    if constexpr (Plain) {
        takeUnits<true>(run, entity, *first, lane.units, waiter.priority, step.useCostCategory);
        return;
    }
    if (const std::vector<Tap>& taps = run.program->queues[lane.queue].taps; !taps.empty()) [[unlikely]] {
        tapWait(run, taps, run.now - waiter.joined);
    }
    if (step.remembers && !step.isOnePlainLine) {
        Matcher(run, lane, waiter).pickMembers();
    }
    for (const Line& line : step.lines) {
        const auto [id, units] = claimOf(run, line, entity);
        ResourceState& resource = run.resources[id];
        if (line.set != kNone) {
            noteMember(run, line, entity, id);
        }
        if (units == 0) [[unlikely]] {
            continue;
        }
        takeUnits<false>(run, entity, resource, units, waiter.priority, step.useCostCategory);
        if (line.state != 0) {
            setState(run, resource, line.state, line.site);
        }
        if (!resource.isTouched) {
            settle<false>(run, resource);
        }
    }
}

/// Between the candidates of two queues: the smaller priority number, then the longer wait.
bool outranks(const RunState& run, const Lane& one, const Lane& other) {
    const Waiter& a = one.waiters.front();
    const Waiter& b = other.waiters.front();
    if (a.priority != b.priority) {
        return a.priority < b.priority;
    }
    if (a.joined == b.joined && run.program->rules.onlyHeadsCompete) {
        // An entity became the head when it joined, or when the one before it left.
        return std::max(a.ticket, run.queues[one.queue].lastServedTicket) <
               std::max(b.ticket, run.queues[other.queue].lastServedTicket);
    }
    return a.ticket < b.ticket;
}

/// Keeps, for each queue with several lanes, the one whose front comes first among those that can be served.
[[gnu::noinline]] void offerAsCandidate(RunState& run, LaneId id) {
    const Lane& lane = run.lanes[id];
    const Waiter& front = lane.waiters.front();
    const auto rival =
        std::ranges::find(run.candidates, lane.queue, [&](LaneId other) { return run.lanes[other].queue; });
    const bool isFirstOfQueue = rival == run.candidates.end();
    if ((isFirstOfQueue || front.isAheadOf(run.lanes[*rival].waiters.front())) &&
        Matcher(run, lane, front).canBeServed()) {
        (isFirstOfQueue ? run.candidates.emplace_back() : *rival) = id;
    }
}

[[gnu::noinline]] Lane* bestWithCandidates(RunState& run, Lane* best) {
    for (const int queue : run.servedQueues) {
        for (const LaneId id : run.queues[queue].lanes) {
            if (!run.lanes[id].waiters.isEmpty()) {
                offerAsCandidate(run, id);
            }
        }
    }
    for (const LaneId id : run.candidates) {
        best = best == nullptr || outranks(run, run.lanes[id], *best) ? &run.lanes[id] : best;
    }
    run.candidates.clear();
    return best;
}

/// The best of `best` and the lanes that want this resource and can be served. Null if there is none.
template <bool Plain>
Lane* bestLaneFor(RunState& run, const ResourceState& resource, const auto& lanes, Lane* best) {
    if (resource.busy >= (Plain ? resource.capacity : resource.usable)) {
        return best;
    }
    for (const LaneId id : lanes) {
        Lane& lane = run.lanes[id];
        if (lane.waiters.isEmpty()) {
            continue;
        }
        if (!Plain && lane.sharesQueue) {
            offerAsCandidate(run, id);
        } else if ((best == nullptr || outranks(run, lane, *best)) &&
                   canBeServed<Plain>(run, lane, lane.waiters.front(), &resource)) [[likely]] {
            best = &lane;
        }
    }
    return best;
}

Lane* bestLaneForTouched(RunState& run) {
    Lane* best = nullptr;
    for (const ResourceId touched : run.touched) {
        best = bestLaneFor<false>(run, run.resources[touched], run.resources[touched].lanes, best);
    }
    return run.candidates.empty() && run.servedQueues.empty() ? best : bestWithCandidates(run, best);
}

/// Interrupted entities get their units back first, unless a waiter has a smaller priority number.
Lane* nextLaneToServe(RunState& run) {
    Lane* best = nullptr;
    do {
        best = bestLaneForTouched(run);
    } while (run.downtime.interruptedCount > 0 &&
             restoreOne(run, best != nullptr ? best->waiters.front().priority : kInfinity));
    return best;
}

/// Serves the fronts of the lanes that `nextLane` gives, until it gives null. They will move in that order.
template <bool Plain>
void serveWaiters(RunState& run, ResourceState* plain, auto nextLane) {
    std::size_t served = 0;
    while (Lane* lane = nextLane()) {
        std::conditional_t<Plain, const Waiter&, Waiter> waiter = lane->waiters.take();
        if constexpr (!Plain) {
            lane->waiters.skipRemoved();
            if (waiter.patience != kNoId) {
                cancelTimer(run, waiter.patience);
            }
        }
        Entity& entity = run.entities[waiter.entity];
        QueueState& queue = run.queues[lane->queue];
        queue.length.fall(run.now, 1);
        queue.lastServedTicket = ++run.tickets;
        endActivity(run, entity);
        grant<Plain>(run, *lane, queue, waiter, entity, plain);
        run.ready.push({entity.id, lane->next});
        ++served;
        if constexpr (!Plain) {
            run.watchers.noteChange(Watched::Queue, lane->queue);
        }
        // The next in its own lane may have a priority that opens a resource which was closed to this one.
        if (!Plain && (lane->sharesQueue || run.downtime.interruptedCount > 0)) {
            lookBehind(run, *lane);
        }
    }
    run.ready.keepOrderOfLast(served);
}

bool isFirstOfLane(const Lane& lane, const Waiter& waiter) {
    return lane.waiters.isEmpty() || waiter.rank < lane.waiters.front().rank;
}

/// For a newcomer that cannot be served as things stand. Gives its way on, or null if it is to wait.
[[gnu::noinline]] const Link* preemptOrBalk(RunState& run, Entity& mover, const Lane& lane, Waiter& waiter) {
    const Program& program = *run.program;
    const SeizeOptions& options = program.seizeOptions[lane.seize->options];
    QueueState& queue = run.queues[lane.queue];
    if (options.preempts && isFirstOfLane(lane, waiter) && preemptFor(run, lane, waiter)) {
        grant<false>(run, lane, queue, waiter, mover, nullptr);
        handOver(run);
        return &lane.step->next;
    }
    if (const std::optional<Operand>& places = program.queues[lane.queue].capacity;
        places && queue.length.value() >= countOf(run, *places)) {
        queue.balked += 1;
        return &program.steps[options.balked].next;
    }
    if (options.patience) {
        const auto laneId = static_cast<LaneId>(&lane - run.lanes.data());
        waiter.patience = setTimer(run, run.now + evaluateTicks(run, *options.patience),
                                   {Timer::Purpose::Renege, mover.id, laneId, waiter.rank, waiter.ticket});
    }
    return nullptr;
}

template <bool Plain>
const Link* seizeOrWait(RunState& run, Entity& mover, const Step& step, const SeizeStep& seizing,
                        ResourceState* plain) {
    const std::uint64_t ticket = ++run.tickets;
    const auto [rank, priority] = seizing.fixedRank ? std::pair(*seizing.fixedRank, seizing.priority.constant)
                                                    : evaluateRankAndPriority(run, seizing);
    Lane& lane = run.lanes[!Plain && seizing.remembers ? fileRequest(run, mover, step, priority) : seizing.lane];
    QueueState& queue = run.queues[seizing.queue];
    if (!Plain && run.program->ranksAtSelection) [[unlikely]] {
        rankForNewcomer(run, lane);
    }
    Waiter waiter = {rank, ticket, priority, run.now, mover.id};
    // Those in its lane ask for the same, so on a plain resource nobody can be waiting if it fits.
    if ((Plain || isFirstOfLane(lane, waiter)) && canBeServed<Plain>(run, lane, waiter, plain)) {
        grant<Plain>(run, lane, queue, waiter, mover, plain);
        if constexpr (Plain) {
            settle<true>(run, *plain);
        }
        return &step.next;
    }
    if (!Plain && seizing.options != kNone) {
        if (const Link* link = preemptOrBalk(run, mover, lane, waiter)) {
            return link;
        }
    }
    queue.length.rise(run.now, 1);
    lane.waiters.push(waiter);
    if constexpr (!Plain) {
        run.watchers.noteChange(Watched::Queue, seizing.queue);
    }
    beginActivity(run, mover, step, Activity::Waiting, seizing.waitCategory);
    return nullptr;
}

/// The member of the set that the entity seized last, or first. If it holds none, the one that others have held
/// longest.
[[gnu::noinline]] ResourceId heldMember(const RunState& run, const Entity& entity, const Line& line) {
    ResourceId member = kNone;
    for (HoldingId id = entity.newestHolding; id != kNoHolding; id = run.holdings[id].olderOfHolder) {
        const ResourceId held = run.holdings[id].resource;
        if ((member == kNone || line.rule == SetRule::FirstSeized) &&
            run.program->resources[held].indexInSet(line.set) != kNone) {
            member = held;
        }
    }
    const auto oldestTicket = [&](ResourceId id) {
        return run.resources[id].busy > 0 ? run.holdings[run.holdings.oldestOf(id)].ticket : ~std::uint64_t{0};
    };
    const SetInfo& set = run.program->sets[line.set];
    member = member != kNone ? member : std::ranges::min(set.members, {}, oldestTicket);
    if (run.resources[member].busy == 0) {
        fail(run, line.site,
             {"release_too_many", {QT_TRANSLATE_NOOP("Engine", "No member of the set \"%1\" is busy."), {set.name}}});
    }
    return member;
}

}  // namespace

[[gnu::noinline, gnu::flatten]] const Link* seize(RunState& run, Entity& mover, const Step& step,
                                                  const SeizeStep& seizing) {
    return seizeOrWait<false>(run, mover, step, seizing, nullptr);
}

const Link* seize(RunState& run, Entity& mover, const Step& step, const PlainSeizeStep& seizing) {
    return seizeOrWait<true>(run, mover, step, seizing, &run.resources[seizing.resource]);
}

[[gnu::noinline, gnu::flatten]] void release(RunState& run, Entity& mover, const ReleaseStep& step) {
    for (const Line& line : step.lines) {
        const Claim claim =
            line.source == Line::Source::Remembered ? claimOf(run, line, mover) : evaluateLine(run, line);
        if (claim.units > 0) [[likely]] {
            const ResourceId id = claim.resource != kNone ? claim.resource : heldMember(run, mover, line);
            giveBackUnits<false>(run, mover, run.resources[id], claim.units, line.site);
        }
    }
    handOver(run);
}

void release(RunState& run, Entity& mover, const PlainReleaseStep& step) {
    ResourceState& resource = run.resources[step.resource];
    giveBackUnits<true>(run, mover, resource, step.units, step.site);
    serveWaiters<true>(run, &resource, [&] {
        return bestLaneFor<true>(run, resource, std::views::iota(step.firstLane, step.endLane), nullptr);
    });
    settle<true>(run, resource);
}

[[gnu::noinline]] void lookBehind(RunState& run, const Lane& lane) {
    for (const ResourceId resource : lane.wants) {
        touch(run, run.resources[resource]);
    }
    if (run.program->rules.onlyHeadsCompete &&
        std::ranges::find(run.servedQueues, lane.queue) == run.servedQueues.end()) {
        run.servedQueues.push_back(lane.queue);
    }
}

void handOver(RunState& run) {
    if (!run.downtime.toStop.empty()) [[unlikely]] {
        stopListedWork(run);
    }
    if (run.program->ranksAtSelection) [[unlikely]] {
        rankForTouched(run);
    }
    serveWaiters<false>(run, nullptr, [&] { return nextLaneToServe(run); });
    for (const ResourceId id : run.touched) {
        run.resources[id].isTouched = false;
        settle<false>(run, run.resources[id]);
    }
    run.touched.clear();
    run.servedQueues.clear();
}

}  // namespace sojourn
