#include "engine/runtime/queues/taking.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/grouping/gathering.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/holds.h"
#include "engine/runtime/measuring/meters.h"
#include "engine/runtime/measuring/observations.h"
#include "engine/runtime/queues/ranking.h"
#include "engine/runtime/seizing.h"
#include "engine/runtime/timers.h"

namespace sojourn {
namespace {

/// A hand-over follows.
void leaveLane(RunState& run, Lane& lane, const Waiter& waiter) {
    lane.waiters.remove(waiter);
    run.queues[lane.queue].length.fall(run.now, 1);
    run.watchers.noteChange(Watched::Queue, lane.queue);
    endActivity(run, run.entities[waiter.entity]);
    lookBehind(run, lane);
}

void takeOutOfQueue(RunState& run, int queue, QueueEntry entry) {
    if (entry.lane != kNone) {
        cancelTimer(run, entry.patience);
        leaveLane(run, run.lanes[entry.lane], entry);
        if (run.program->rules.removalIsObserved) {
            observeWait(run, queue, run.now - entry.joined);
        }
    } else if (entry.held != kNoId) {
        takeOutOfHold(run, entry.held);
    } else {
        takeOutOfGathering(run, entry);
    }
    leaveMeter(run, run.entities[entry.entity]);
}

}  // namespace

Entity& renege(RunState& run, const Timer& timer) {
    Lane& lane = run.lanes[timer.lane];
    Entity& entity = run.entities[timer.owner];
    run.mover = entity.id;
    leaveLane(run, lane, {.rank = timer.rank, .ticket = timer.key, .entity = entity.id});
    run.queues[lane.queue].reneged += 1;
    entity.step = &run.program->steps[run.program->seizeOptions[lane.seize->options].reneged];
    handOver(run);
    return entity;
}

Places placesOf(RunState& run, const RankRange& ranks, std::size_t size) {
    const double first = countOf(run, ranks.first);
    const auto available = static_cast<double>(size);
    const double count = ranks.quantity ? countOf(run, *ranks.quantity) : std::max(0.0, available - first + 1);
    if (count == 0) {
        return {};
    }
    if (first < 1 || first + count - 1 > available) {
        fail(run, ranks.quantity && count > 1 && first >= 1 ? ranks.quantity->site : ranks.first.site,
             {"bad_index",
              {QT_TRANSLATE_NOOP("Engine", "There is no entity of rank %1 to take: there are %2."),
               {first < 1 ? first : first + count - 1, size}}});
    }
    return {static_cast<std::size_t>(first) - 1, static_cast<std::size_t>(count)};
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const TakeAction& action) {
    rankAndTouch(run, action.queue);
    const auto [first, count] =
        placesOf(run, action.ranks, static_cast<std::size_t>(run.queues[action.queue].length.value()));
    if (count == 0) {
        handOver(run);
        return &step.next;
    }
    const std::vector<QueueEntry> front = frontOfQueue(run, action.queue, first + count);
    std::vector<EntityId> taken;
    for (const QueueEntry& entry : std::span(front).subspan(first)) {
        takeOutOfQueue(run, action.queue, entry);
        taken.push_back(entry.entity);
    }
    handOver(run);
    if (action.way) {
        makeReady(run, run.entities[taken.front()], run.program->steps[*action.way]);
    } else {
        joinGroup(run, mover, taken, action.ranks.first.site);
    }
    return &step.next;
}

}  // namespace sojourn
