#include "engine/runtime/seizing.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/matching.h"
#include "engine/runtime/resources.h"

namespace sojourn {
namespace {

const SeizeStep& stepOf(const RunState& run, const Lane& lane) {
    return *std::get_if<SeizeStep>(&run.program->steps[lane.step].action);
}

double rankIn(RunState& run, const QueueInfo& queue, double priority, std::uint64_t ticket) {
    if (queue.order == QueueOrder::Priority) [[likely]] {
        return priority;
    }
    if (queue.order == QueueOrder::Fifo || queue.order == QueueOrder::Lifo) {
        return queue.order == QueueOrder::Fifo ? 0 : -static_cast<double>(ticket);
    }
    const double by = numberOf(run, queue.by);
    return queue.order == QueueOrder::Lowest ? by : -by;
}

[[gnu::noinline]] void noteMember(RunState& run, const Line& line, EntityId entity, ResourceId resource) {
    const int index = run.lastChosenOfSet[line.set] = run.program->resources[resource].indexInSet(line.set);
    if (line.saveAttribute != kNone) {
        run.entities.attributes(entity)[line.saveAttribute] = index + 1;
    }
}

void grant(RunState& run, const SeizeStep& step, const Lane& lane, const Waiter& waiter) {
    if (step.remembers && !step.isOnePlainLine) {
        Matcher(run, step, lane, waiter).pickMembers();
    }
    run.queues[step.queue].waits.observe(run.now - waiter.joined);
    for (const Line& line : step.lines) {
        const auto [resource, units] = claimOf(run, line, waiter.entity);
        if (line.set != kNone) {
            noteMember(run, line, waiter.entity, resource);
        }
        if (units == 0) [[unlikely]] {
            continue;
        }
        takeUnits(run, waiter.entity, resource, units, step.useCostCategory);
        if (line.state != 0) {
            setState(run, resource, line.state, line.site);
        }
        if (!run.resources[resource].isTouched) {
            settle(run, resource);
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
        return run.queues[one.queue].headTicket < run.queues[other.queue].headTicket;
    }
    return a.ticket < b.ticket;
}

bool frontCanBeServed(RunState& run, const Lane& lane) {
    return Matcher(run, stepOf(run, lane), lane, lane.waiters.front()).canBeServed();
}

/// Keeps, for each queue with several lanes, the one whose front comes first among those that can be served.
[[gnu::noinline]] void offerAsCandidate(RunState& run, LaneId id) {
    const Lane& lane = run.lanes[id];
    const auto rival =
        std::ranges::find(run.candidates, lane.queue, [&](LaneId other) { return run.lanes[other].queue; });
    if (rival == run.candidates.end()) {
        if (frontCanBeServed(run, lane)) {
            run.candidates.push_back(id);
        }
    } else if (lane.waiters.front().isAheadOf(run.lanes[*rival].waiters.front()) && frontCanBeServed(run, lane)) {
        *rival = id;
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

/// Null if nobody can be served.
Lane* nextToServe(RunState& run) {
    Lane* best = nullptr;
    for (const ResourceId touched : run.touched) {
        const ResourceState& resource = run.resources[touched];
        if (resource.busy >= resource.capacity) {
            continue;
        }
        for (const LaneId id : resource.lanes) {
            Lane& lane = run.lanes[id];
            if (lane.waiters.isEmpty()) {
                continue;
            }
            if (lane.sharesQueue) {
                offerAsCandidate(run, id);
            } else if ((best == nullptr || outranks(run, lane, *best)) && frontCanBeServed(run, lane)) {
                best = &lane;
            }
        }
    }
    return run.candidates.empty() && run.servedQueues.empty() ? best : bestWithCandidates(run, best);
}

/// A waiter that has left its queue no longer keeps those behind it from anything.
[[gnu::noinline]] void lookBehind(RunState& run, const Lane& lane) {
    for (const ResourceId resource : lane.wants) {
        touch(run, resource);
    }
    if (run.program->rules.onlyHeadsCompete &&
        std::ranges::find(run.servedQueues, lane.queue) == run.servedQueues.end()) {
        run.servedQueues.push_back(lane.queue);
    }
}

void serveFront(RunState& run, Lane& lane) {
    const Waiter waiter = lane.waiters.front();
    QueueState& queue = run.queues[lane.queue];
    lane.waiters.pop();
    queue.length.add(run.now, -1);
    queue.headTicket = ++run.tickets;
    endActivity(run, waiter.entity);
    grant(run, stepOf(run, lane), lane, waiter);
    run.ready.push_back(waiter.entity);
    if (lane.sharesQueue) {
        lookBehind(run, lane);
    }
}

/// The member of the set that the mover seized last, or first.
[[gnu::noinline]] ResourceId heldMember(const RunState& run, const Line& line) {
    ResourceId member = kNone;
    for (HoldingId id = run.entities[run.mover].newestHolding; id != kNoHolding; id = run.holdings[id].olderOfHolder) {
        const ResourceId held = run.holdings[id].resource;
        if ((member == kNone || line.rule == SetRule::FirstSeized) &&
            run.program->resources[held].indexInSet(line.set) != kNone) {
            member = held;
        }
    }
    if (member == kNone) {
        fail(run, line.site,
             {"release_too_many",
              {QT_TRANSLATE_NOOP("Engine", "The entity holds no member of the set \"%1\"."),
               {run.program->sets[line.set].name}}});
    }
    return member;
}

}  // namespace

bool seize(RunState& run, const SeizeStep& step) {
    const double priority = std::max(0.0, numberOf(run, step.priority));
    Lane& lane = run.lanes[step.remembers ? fileRequest(run, run.entities[run.mover].step, step) : step.lane];
    const std::uint64_t ticket = ++run.tickets;
    const Waiter waiter = {rankIn(run, run.program->queues[step.queue], priority, ticket), ticket, priority, run.now,
                           run.mover};
    const bool isFront = lane.waiters.isEmpty() || waiter.rank < lane.waiters.front().rank;
    if (isFront && Matcher(run, step, lane, waiter).canBeServed()) {
        grant(run, step, lane, waiter);
        return true;
    }
    QueueState& queue = run.queues[step.queue];
    queue.headTicket = queue.length.value() == 0 ? ticket : queue.headTicket;
    queue.length.add(run.now, 1);
    lane.waiters.push(waiter);
    beginActivity(run, run.entities[run.mover], Activity::Waiting, step.waitCategory);
    return false;
}

void release(RunState& run, const ReleaseStep& step) {
    for (const Line& line : step.lines) {
        Claim claim = line.source == Line::Source::Remembered ? claimOf(run, line, run.mover) : evaluateLine(run, line);
        if (claim.units > 0) [[likely]] {
            claim.resource = claim.resource != kNone ? claim.resource : heldMember(run, line);
            giveBackUnits(run, run.mover, claim.resource, claim.units, line.site);
        }
    }
    handOver(run);
}

void handOver(RunState& run) {
    const std::size_t readyBefore = run.ready.size();
    while (Lane* lane = nextToServe(run)) {
        serveFront(run, *lane);
    }
    std::reverse(run.ready.data() + readyBefore, run.ready.data() + run.ready.size());
    for (const ResourceId resource : run.touched) {
        run.resources[resource].isTouched = false;
        settle(run, resource);
    }
    run.touched.clear();
    run.servedQueues.clear();
}

}  // namespace sojourn
