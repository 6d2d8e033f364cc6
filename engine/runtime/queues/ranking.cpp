#include "engine/runtime/queues/ranking.h"

#include "engine/runtime/requests.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/seizing.h"

namespace sojourn {
namespace {

double freshRank(RunState& run, int queue, EntityId entity) {
    run.mover = entity;
    return rankUnder(run, run.program->queues[queue].order, queue, 0);
}

void rankLane(RunState& run, Lane& lane) {
    std::vector<Waiter> waiters = lane.waiters.takeAll();
    // A line tells equal ranks apart by the order in which they are pushed.
    std::ranges::sort(waiters, {}, &Waiter::ticket);
    for (Waiter& waiter : waiters) {
        waiter.rank = freshRank(run, lane.queue, waiter.entity);
        if (waiter.patience != kNoId) {
            run.timers[waiter.patience].rank = waiter.rank;
        }
        lane.waiters.push(waiter);
    }
}

void rankHold(RunState& run, int queue, int hold) {
    auto& members = run.scripts.holds[hold].members;
    for (const auto& [place, id] : std::exchange(members, {})) {
        Held& held = run.scripts.held[id];
        held.place.first = freshRank(run, queue, held.entity);
        members.emplace(held.place, id);
    }
}

void rankGathering(RunState& run, int queue, Gathering& gathering) {
    for (auto [key, waiter] : std::exchange(gathering.waiters, {})) {
        waiter.rank = freshRank(run, queue, waiter.entity);
        gathering.waiters.emplace(Gathering::Key{key.value, waiter.rank, key.ticket}, waiter);
    }
}

}  // namespace

void rankAfresh(RunState& run, int queue) {
    const Program& program = *run.program;
    const QueueInfo& info = program.queues[queue];
    if (!info.ranksAtSelection) {
        return;
    }
    const EntityId mover = run.mover;
    for (const LaneId lane : run.queues[queue].lanes) {
        rankLane(run, run.lanes[lane]);
    }
    for (const int hold : info.holds) {
        const auto* step = std::get_if<HoldStep>(&program.steps[program.scripts.holds[hold]].action);
        if (step->until == HoldStep::Until::Released) {
            rankHold(run, queue, hold);
        }
    }
    for (const int gathering : info.gatherings) {
        if (program.gatherings[gathering].order == info.order) {
            rankGathering(run, queue, run.gatherings[gathering]);
        }
    }
    run.mover = mover;
}

void rankAndTouch(RunState& run, int queue) {
    if (run.program->queues[queue].ranksAtSelection) {
        rankAfresh(run, queue);
        for (const LaneId lane : run.queues[queue].lanes) {
            lookBehind(run, run.lanes[lane]);
        }
    }
}

void rankForTouched(RunState& run) {
    std::vector<int> queues;
    // More are touched as it goes.
    for (std::size_t i = 0; i < run.touched.size(); ++i) {
        const ResourceState& resource = run.resources[run.touched[i]];
        for (const LaneId id : resource.lanes) {
            const int queue = run.lanes[id].queue;
            if (resource.busy >= resource.usable || run.lanes[id].waiters.isEmpty() ||
                !run.program->queues[queue].ranksAtSelection || std::ranges::find(queues, queue) != queues.end()) {
                continue;
            }
            rankAndTouch(run, queues.emplace_back(queue));
        }
    }
}

void rankForNewcomer(RunState& run, const Lane& lane) {
    if (!run.program->queues[lane.queue].ranksAtSelection || run.queues[lane.queue].length.value() == 0) {
        return;
    }
    // One that preempts could be served with no unit free.
    if (const int options = lane.seize->options; options != kNone && run.program->seizeOptions[options].preempts) {
        rankAndTouch(run, lane.queue);
    } else {
        lookBehind(run, lane);
    }
    handOver(run);
}

}  // namespace sojourn
