#include "engine/runtime/timers.h"

#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/grouping/gathering.h"
#include "engine/runtime/queues/taking.h"
#include "engine/runtime/scheduler.h"
#include "engine/runtime/seizing.h"

namespace sojourn {
namespace {

/// Frees it too, if it is.
bool dropIfCancelled(RunState& run, const Event& event) {
    const bool isCancelled =
        event.target == Event::kTimer && run.timers[event.subject].purpose == Timer::Purpose::Cancelled;
    if (isCancelled) {
        run.timers.free(event.subject);
        --run.cancelledTimers;
    }
    return isCancelled;
}

}  // namespace

[[gnu::noinline]] TimerId setTimer(RunState& run, double time, Timer timer) {
    const TimerId id = run.timers.allocate();
    run.timers[id] = timer;
    run.events.push({time, id, Event::kTimer});
    return id;
}

[[gnu::noinline]] void cancelTimer(RunState& run, TimerId& id) {
    if (id == kNoId) {
        return;
    }
    run.timers[std::exchange(id, kNoId)].purpose = Timer::Purpose::Cancelled;
    // Long timeouts that are cancelled again and again must not fill the memory.
    constexpr std::size_t kFewTimers = 10'000;
    const std::size_t otherEvents = run.timers.inUse() - ++run.cancelledTimers + run.entities.size();
    if (run.cancelledTimers > kFewTimers + otherEvents) {
        run.events.removeIf([&](const Event& event) { return dropIfCancelled(run, event); });
    }
}

[[gnu::noinline]] ReadyList::Entry fireTimer(RunState& run, TimerId id) {
    const Timer timer = run.timers[id];
    run.timers.free(id);
    if (timer.isOfScheduler()) {
        fireSchedulerTimer(run, timer);
        return {kNoEntity, 0};
    }
    if (timer.purpose == Timer::Purpose::EndOfWork && goOnAfterSetup(run, timer.owner)) {
        return {kNoEntity, 0};
    }
    if (timer.purpose == Timer::Purpose::StopWork) {
        run.mover = kNoEntity;
        stopWork(run, run.resources[timer.owner]);
        handOver(run);
        return {kNoEntity, 0};
    }
    const Entity& entity = timer.purpose == Timer::Purpose::Renege      ? renege(run, timer)
                           : timer.purpose == Timer::Purpose::EndOfWork ? endWork(run, timer.owner)
                                                                        : timeOutBatch(run, timer);
    return {entity.id, entity.step->next.step};
}

[[gnu::noinline]] void skipCancelledTimers(RunState& run) {
    while (!run.events.isEmpty() && dropIfCancelled(run, run.events.front())) {
        run.events.removeFront();
    }
}

}  // namespace sojourn
