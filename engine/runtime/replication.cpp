#include "engine/runtime/replication.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/chains.h"
#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/requests.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/timers.h"

namespace sojourn {
namespace {

constexpr double kFirstBatchInUnits = 0.25;

template <class Visit>
void forEachLevel(RunState& run, Visit visit) {
    for (EntityTypeState& type : run.entityTypes) {
        visit(type.inside);
    }
    for (QueueState& queue : run.queues) {
        visit(queue.length);
    }
    for (ResourceState& resource : run.resources) {
        visit(resource.busyLevel);
        visit(resource.abandoned);
        if (resource.capacityVaries) {
            for (Level* level : {&resource.scheduled, &resource.utilization, &resource.idle, &resource.overtime}) {
                visit(*level);
            }
        }
    }
    std::ranges::for_each(run.averages, visit);
}

}  // namespace

Replication::Replication(const Program& program, int number)
    : run_(program, number), pendingWarmup_(program.settings.warmup > 0 ? program.settings.warmup : kInfinity) {
    initializeVariables();
    for (ResourceId id = 0; id < std::ssize(program.resources); ++id) {
        startResource(run_, id);
    }
    for (int type = 0; type < std::ssize(program.entityTypes); ++type) {
        startEntityType(run_, type);
    }
    openFixedLanes(run_);
    updateTimeAverages();
    clearStatistics();
    if (program.scripts.areUsed()) {
        scriptPhase_ = ScriptPhase::Starting;
    } else {
        scheduleFirstArrivals();
    }
    watchesEvents_ = program.settings.until || std::ranges::any_of(program.statistics, [](const auto& statistic) {
                         return statistic.average != kNone;
                     });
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

void Replication::updateTimeAverages() {
    run_.mover = kNoEntity;
    for (const StatisticInfo& statistic : run_.program->statistics) {
        if (statistic.average == kNone) {
            continue;
        }
        if (const double value = numberOf(run_, statistic.value); value != run_.averages[statistic.average].value()) {
            run_.averages[statistic.average].set(run_.now, value);
            run_.watchers.noteChange(Watched::Average, statistic.average);
        }
    }
}

void Replication::clearStatistics() {
    run_.statisticsStart = run_.now;
    timeBatches_ = Batches(kFirstBatchInUnits * run_.program->clock.ticksPerUnit);
    forEachLevel(run_, [this](Level& level) { level.clear(run_.now, timeBatches_); });
    for (EntityTypeState& type : run_.entityTypes) {
        type.insideAtStart = type.inside.value();
        type.out = 0;
        type.disposals = EntityTypeState::Observations(keepsBatches());
    }
    for (QueueState& queue : run_.queues) {
        queue.waits = Tally(keepsBatches());
    }
    for (ResourceState& resource : run_.resources) {
        resource.seized = 0;
        resource.states.clear(run_.now);
    }
    for (RecordState& record : run_.records) {
        record.observations = Tally(keepsBatches());
        record.count = 0;
    }
    clearCosts(run_);
    run_.serialsAtStart = run_.serials;
    run_.numberOut = 0;
    run_.watchers.noteChangeToStatistics();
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
    return run_.events.isEmpty() ? kInfinity : run_.events.front().time;
}

/// The next time at which something other than an event is due. It comes after the events of that instant.
double Replication::nextMark() const {
    return std::min({run_.program->settings.length, pendingWarmup_, nextBatchEnd()});
}

Replication::Stop Replication::advance(double time, std::uint64_t& moves) {
    while (!isFinished_) {
        const double mark = nextMark();
        const double horizon = std::min(time, mark);
        const bool isScripted = run_.program->scripts.areUsed();
        if (!(isScripted       ? runScripts(horizon, moves)
              : watchesEvents_ ? runWatchedEvents(horizon, moves)
                               : runEvents(horizon, moves))) {
            return isFinished_ ? Stop::Finished : std::exchange(isHalted_, false) ? Stop::Halted : Stop::OutOfMoves;
        }
        if (run_.events.isEmpty() && run_.program->settings.length == kInfinity && run_.now < mark) {
            end();
        } else if (mark <= time) {
            run_.now = mark;
            passMark();
        } else {
            return Stop::ReachedTime;
        }
    }
    return Stop::Finished;
}

Event Replication::takeEvent() {
    const Event event = run_.events.front();
    run_.events.pop();
    run_.now = lastEventTime_ = event.time;
    ++eventCount_;
    return event;
}

/// Gives the entity that an arrival or the end of a delay sets moving, or kNoEntity.
ReadyList::Entry Replication::beginEvent(const Event& event) {
    if (event.target == Event::kArrival) {
        return arrive(run_, event.subject);
    }
    endActivity(run_, run_.entities[event.subject]);
    return {event.subject, event.target};
}

/// The event loop. True if it has done everything up to and at the horizon.
template <bool Observed>
[[gnu::noinline, gnu::flatten]] bool Replication::runEvents(double horizon, std::uint64_t& moves) {
    const Step* const steps = run_.program->steps.data();
    for (std::uint64_t left = moves; left > 0; --left) {
        ReadyList::Entry next = {};
        if (!run_.ready.isEmpty()) {
            next = run_.ready.take();
        } else if (run_.events.isEmpty() || run_.events.front().time > horizon) [[unlikely]] {
            moves = left;
            return true;
        } else if (next = beginEvent(takeEvent()); next.entity == kNoEntity) [[unlikely]] {
            continue;
        }
        moveOn<Observed>(run_, steps, next);
    }
    moves = 0;
    return false;
}

bool Replication::runEvents(double horizon, std::uint64_t& moves) {
    return run_.observer != nullptr ? runEvents<true>(horizon, moves) : runEvents<false>(horizon, moves);
}

/// The same, where time averages or the run's condition are evaluated after each event.
bool Replication::runWatchedEvents(double horizon, std::uint64_t& moves) {
    for (; moves > 0 && !isFinished_; --moves) {
        if (std::uint64_t oneMove = 1; runEvents(horizon, oneMove)) {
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

void Replication::passMark() {
    run_.mover = kNoEntity;
    if (run_.now >= nextBatchEnd()) {
        forEachLevel(run_, [this](Level& level) { level.closeBatch(run_.now); });
        timeBatches_.close(0);
    }
    if (run_.now >= pendingWarmup_) {
        pendingWarmup_ = kInfinity;
        clearStatistics();
        updateTimeAverages();
    }
    if (run_.now >= run_.program->settings.length) {
        end();
    }
}

[[gnu::noinline]] void Replication::end() {
    skipCancelledTimers(run_);
    ranOutOfEvents_ = run_.events.isEmpty();
    if (const int endSim = run_.program->scripts.atEnd; endSim != kNone) {
        run_.scripts.isEnding = true;
        startChain(run_, endSim);
    } else {
        finish();
    }
}

void Replication::finish() {
    isFinished_ = true;
    run_.mover = kNoEntity;
    for (const StatisticInfo& statistic : run_.program->statistics) {
        outputs_.push_back(statistic.average == kNone ? numberOf(run_, statistic.value) : 0);
    }
}

}  // namespace sojourn
