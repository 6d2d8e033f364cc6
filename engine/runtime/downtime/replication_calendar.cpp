#include "engine/runtime/downtime/availability.h"
#include "engine/runtime/measuring/details.h"
#include "engine/runtime/replication.h"
#include "engine/runtime/timers.h"

// How a replication runs the calendar, and when the calendar alone keeps it going.
namespace sojourn {
namespace {

/// Changes whenever an entity comes, goes or leaves a queue.
double progressOf(const RunState& run) {
    auto progress = static_cast<double>(run.serials) + static_cast<double>(run.numberOut);
    for (std::size_t queue = 0; queue < run.queues.size(); ++queue) {
        progress += run.program->queues[queue].isForRepairs ? 0 : static_cast<double>(run.queues[queue].waits.count());
    }
    return progress;
}

/// By then everything that the calendar holds now has come, and every schedule has met the others in many ways.
double farEnoughAhead(const RunState& run) {
    constexpr double kCycles = 64;
    double time = run.now;
    for (const Follower& follower : run.program->followers) {
        time = std::max(time, run.now + kCycles * follower.cycle);
    }
    for (int slot = 0; slot < run.downtime.slotOfFailure(static_cast<int>(run.downtime.failures.size())); ++slot) {
        const int failure = slot - run.downtime.slotOfFailure(0);
        const bool isUp = failure >= 0 && run.downtime.failures[failure].phase == FailureState::Phase::Up;
        const double due = run.downtime.calendar.timeOf(slot);
        time = due != kInfinity && !isUp ? std::max(time, due) : time;
    }
    return time;
}

}  // namespace

void Replication::beginCalendarEvent() {
    run_.now = lastEventTime_ = run_.downtime.calendar.nextTime();
    ++eventCount_;
    idleCalendarEvents_ = run_.events.isEmpty() ? idleCalendarEvents_ + 1 : 0;
    scriptPhase_ = run_.program->scripts.areUsed() ? ScriptPhase::InEvent : scriptPhase_;
    applyCalendar(run_);
}

void Replication::passEarlyMark(std::uint64_t& moves) {
    --moves;
    if (periodEnd_ <= run_.downtime.calendar.nextTime()) {
        run_.now = periodEnd_;
        closePeriods(run_);
        periodEnd_ = nextPeriodEnd(run_);
        return;
    }
    beginCalendarEvent();
    if (watchesEvents_ && isBetweenEvents()) {
        afterEvent();
    }
}

/// Whether no event is left but schedules and failures that can free nobody.
bool Replication::hasNothingLeft() {
    constexpr int kMostTakenOnTrust = 100'000;
    skipCancelledTimers(run_);
    if (!run_.events.isEmpty()) {
        idleCalendarEvents_ = 0;
        return false;
    }
    const double next = run_.downtime.calendar.nextTime();
    if (next == kInfinity || !anyoneAwaitsCalendar(run_)) {
        return true;
    }
    if (next <= calendarMattersUntil_ || (idleCalendarEvents_ < kMostTakenOnTrust && calendarSurelyFrees(run_))) {
        return false;
    }
    calendarMattersUntil_ = whenCalendarFrees().value_or(-kInfinity);
    return calendarMattersUntil_ < next;
}

/// Finds out by running the calendar on a copy.
std::optional<double> Replication::whenCalendarFrees() const {
    constexpr int kFewestTried = 20'000;
    constexpr int kMostTried = 10'000'000;
    Replication trial = *this;
    trial.setObserver(nullptr);
    trial.setDebugger(nullptr);
    trial.setOutput(nullptr);
    trial.setFiles(nullptr);
    trial.watchesEvents_ = false;
    RunState& run = trial.run_;
    const double progress = progressOf(run);
    const double farEnough = farEnoughAhead(run);
    for (int tried = 0; tried < kMostTried && run.downtime.calendar.nextTime() != kInfinity &&
                        (tried < kFewestTried || run.now <= farEnough);
         ++tried) {
        try {
            trial.beginCalendarEvent();
            std::uint64_t moves = ~std::uint64_t{0};
            trial.runUpTo(-kInfinity, moves);
        } catch (const Failure&) {
            return run.now;  // The real run will report it.
        }
        skipCancelledTimers(run);
        if (!run.events.isEmpty() || progressOf(run) != progress) {
            return run.now;
        }
    }
    return std::nullopt;
}

}  // namespace sojourn
