#include "engine/runtime/replication.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/chains.h"
#include "engine/runtime/downtime/availability.h"
#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/measuring/details.h"
#include "engine/runtime/requests.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/timers.h"

namespace sojourn {

Replication::Replication(const Program& program, int number, const EarlierReplications* earlier)
    : run_(program, number), pendingWarmup_(program.settings.warmup > 0 ? program.settings.warmup : kInfinity) {
    if (earlier != nullptr) {
        run_.earlier = earlier;
        run_.plannedReplications = earlier->planned;
        std::ranges::transform(earlier->outputs, run_.outputs.begin(),
                               [](const std::vector<double>& values) { return values.back(); });
    }
    initializeVariables();
    for (ResourceId id = 0; id < std::ssize(program.resources); ++id) {
        startResource(run_, id);
    }
    for (int type = 0; type < std::ssize(program.entityTypes); ++type) {
        startEntityType(run_, type);
    }
    openFixedLanes(run_);
    startDowntime(run_);
    updateTimeAverages();
    clearStatistics();
    periodEnd_ = nextPeriodEnd(run_);
    if (program.scripts.areUsed()) {
        scriptPhase_ = ScriptPhase::Starting;
    } else {
        scheduleFirstArrivals();
    }
    watchesEvents_ =
        program.settings.until || !program.frequencies.empty() ||
        std::ranges::any_of(program.details, &DetailInfo::isSampled) ||
        std::ranges::any_of(program.statistics, [](const auto& statistic) { return statistic.average != kNone; });
}

void Replication::initializeVariables() {
    const Program& program = *run_.program;
    for (const Initializer& initializer : program.cellInitializers) {
        std::generate_n(run_.cells.begin() + initializer.first, initializer.count,
                        [&] { return valueOf(run_, initializer.value); });
    }
    for (const VariableInfo& variable : program.variables) {
        for (std::size_t cell = 0; variable.firstAverage != kNone && cell < variable.shape.cells(); ++cell) {
            run_.averages[variable.firstAverage + cell] =
                Level(requireFinite(run_, variable.site, run_.cells[variable.firstCell + cell]));
        }
    }
}

void Replication::scheduleFirstArrivals() {
    run_.mover = kNoEntity;
    for (std::uint32_t source = 0; source < run_.program->sources.size(); ++source) {
        scheduleFirstArrival(run_, source);
    }
}

void Replication::restartQueuePeaks() {
    for (QueueState& queue : run_.queues) {
        queue.length.restartPeak();
    }
}

double Replication::nextEventTime() {
    if (!isBetweenEvents()) {
        return run_.now;
    }
    skipCancelledTimers(run_);
    return std::min(run_.events.isEmpty() ? kInfinity : run_.events.front().time, run_.downtime.calendar.nextTime());
}

/// The next time at which something other than an event is due. It comes after the events of that instant.
double Replication::nextMark() const {
    return std::min({run_.program->settings.length, pendingWarmup_, nextBatchEnd()});
}

// The calendar and the ends of periods come before the events of their instant, and the other marks after them.
Replication::Stop Replication::advance(double time, std::uint64_t& moves) {
    while (!isFinished_) {
        const double mark = nextMark();
        const double horizon = std::min(time, mark);
        const auto earlyMark = [this] { return std::min(periodEnd_, run_.downtime.calendar.nextTime()); };
        const double limit =
            earlyMark() <= horizon && earlyMark() != kInfinity ? std::nextafter(earlyMark(), -kInfinity) : horizon;
        if (!runUpTo(limit, moves)) {
            return isFinished_ ? Stop::Finished : std::exchange(isHalted_, false) ? Stop::Halted : Stop::OutOfMoves;
        }
        if (run_.program->settings.length == kInfinity && run_.now < mark && hasNothingLeft()) {
            end();
        } else if (!run_.events.isEmpty() && run_.events.front().time < earlyMark() &&
                   run_.events.front().time <= horizon) {
            continue;  // What the loop stopped for has been put off.
        } else if (earlyMark() <= horizon && earlyMark() != kInfinity) {
            passEarlyMark(moves);
        } else if (mark <= time) {
            run_.now = mark;
            passMark();
        } else {
            return Stop::ReachedTime;
        }
    }
    return Stop::Finished;
}

/// True if it has done everything up to and at the horizon, which an entry in the calendar may have brought nearer.
bool Replication::runUpTo(double horizon, std::uint64_t& moves) {
    run_.horizon = horizon;
    return run_.program->scripts.areUsed() ? runScripts(moves)
           : watchesEvents_                ? runWatchedEvents(moves)
                                           : runEvents(moves);
}

void Replication::takeEvent(const Event& event) {
    run_.events.pop();
    run_.now = lastEventTime_ = event.time;
    ++eventCount_;
}

/// A cancelled one is no event, and leaves the clock where it is.
[[gnu::noinline]] ReadyList::Entry Replication::beginTimerEvent(const Event& event) {
    if (run_.timers[event.subject].purpose == Timer::Purpose::Cancelled) {
        skipCancelledTimers(run_);
        return {kNoEntity, 0};
    }
    takeEvent(event);
    return fireTimer(run_, event.subject);
}

/// Takes the front of the event list, of which `event` is a copy. Gives the entity that it sets moving, or kNoEntity.
ReadyList::Entry Replication::beginEvent(const Event& event) {
    if (event.target < Event::kTimer) {
        takeEvent(event);
        endActivity(run_, run_.entities[event.subject]);
        return {event.subject, event.target};
    }
    if (event.target == Event::kArrival) [[likely]] {
        takeEvent(event);
        return arrive(run_, event.subject);
    }
    return beginTimerEvent(Event(event));
}

/// The event loop.
template <bool Observed>
[[gnu::noinline, gnu::flatten]] bool Replication::runEvents(std::uint64_t& moves) {
    const Step* const steps = run_.program->steps.data();
    for (std::uint64_t left = moves; left > 0; --left) {
        ReadyList::Entry next = {};
        if (!run_.ready.isEmpty()) {
            next = run_.ready.take();
        } else if (run_.events.isEmpty() || run_.events.front().time > run_.horizon) [[unlikely]] {
            moves = left;
            return true;
        } else if (next = beginEvent(Event(run_.events.front())); next.entity == kNoEntity) [[unlikely]] {
            continue;
        }
        moveOn<Observed>(run_, steps, next);
    }
    moves = 0;
    return false;
}

bool Replication::runEvents(std::uint64_t& moves) {
    return run_.observer != nullptr ? runEvents<true>(moves) : runEvents<false>(moves);
}

/// The same, where time averages or the run's condition are evaluated after each event.
bool Replication::runWatchedEvents(std::uint64_t& moves) {
    for (; moves > 0 && !isFinished_; --moves) {
        skipCancelledTimers(run_);
        if (std::uint64_t oneMove = 1; runEvents(oneMove)) {
            return true;
        }
        if (isBetweenEvents()) {
            afterEvent();
        }
    }
    return false;
}

void Replication::afterEvent() {
    updateTimeAverages();
    if (const std::optional<Operand>& until = run_.program->settings.until; until && holds(run_, *until)) {
        end();
    }
}

[[gnu::noinline]] void Replication::end() {
    ranOutOfEvents_ = hasNothingLeft();
    run_.scripts.isEnding = !run_.program->scripts.atEnd.empty();
    if (!run_.scripts.isEnding) {
        finish();
    }
}

}  // namespace sojourn
