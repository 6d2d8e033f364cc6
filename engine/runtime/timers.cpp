#include "engine/runtime/timers.h"

namespace sojourn {
namespace {

/// Frees it too, if it is.
bool dropIfCancelled(ScriptState& scripts, const Event& event) {
    const bool isCancelled =
        event.target == Event::kTimer && scripts.timers[event.subject].purpose == Timer::Purpose::Cancelled;
    if (isCancelled) {
        scripts.timers.free(event.subject);
        --scripts.cancelledTimers;
    }
    return isCancelled;
}

}  // namespace

TimerId setTimer(RunState& run, double time, Timer timer) {
    const TimerId id = run.scripts.timers.allocate();
    run.scripts.timers[id] = timer;
    run.events.push({time, id, Event::kTimer});
    return id;
}

void cancelTimer(RunState& run, TimerId& id) {
    ScriptState& scripts = run.scripts;
    if (id == kNoId) {
        return;
    }
    scripts.timers[std::exchange(id, kNoId)].purpose = Timer::Purpose::Cancelled;
    // Long timeouts that are cancelled again and again must not fill the memory.
    constexpr std::size_t kFewTimers = 10'000;
    const std::size_t otherEvents = scripts.timers.inUse() - ++scripts.cancelledTimers + run.entities.size();
    if (scripts.cancelledTimers > kFewTimers + otherEvents) {
        run.events.removeIf([&](const Event& event) { return dropIfCancelled(scripts, event); });
    }
}

void skipCancelledTimers(RunState& run) {
    while (!run.events.isEmpty() && dropIfCancelled(run.scripts, run.events.front())) {
        run.events.removeFront();
    }
}

}  // namespace sojourn
