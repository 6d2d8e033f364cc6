#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// One run of a program, as a value: a copy goes on to just the same results. The program must outlive it.
/// Its constructor and `advance` throw a Failure on an error in the run.
class Replication {
public:
    enum class Stop {
        Finished,
        ReachedTime,  ///< Nothing more happens up to and at that time.
        OutOfMoves,
        Halted,  ///< By the debugger.
    };

    /// Numbers count from 1.
    Replication(const Program& program, int number, const EarlierReplications* earlier = nullptr);

    /// Runs the events up to and at `time` (in ticks), but moves at most `moves` entities, and counts that down. How a
    /// run is cut into calls has no effect on it.
    Stop advance(double time, std::uint64_t& moves);

    const RunState& state() const { return run_; }
    bool isFinished() const { return isFinished_; }
    /// False while anything that the last event led to has yet to happen.
    bool isBetweenEvents() const { return run_.ready.isEmpty() && scriptPhase_ == ScriptPhase::BetweenEvents; }
    /// Infinity if there is none.
    double nextEventTime();
    double lastEventTime() const { return lastEventTime_; }
    std::uint64_t eventCount() const { return eventCount_; }
    bool hasWarmedUp() const { return pendingWarmup_ == kInfinity; }
    /// Whether nothing more could have happened when it finished.
    bool ranOutOfEvents() const { return ranOutOfEvents_; }
    void setObserver(Observer* observer) { run_.observer = observer; }
    void setDebugger(Debugger* debugger) { run_.debugger = debugger; }
    void setOutput(Output* output) { run_.output = output; }
    void setFiles(OutputFiles* files) { run_.files = files; }
    void restartQueuePeaks();
    /// Calls `look` with the state, which it may evaluate conditions on but must leave as it was.
    auto inspect(auto look) { return look(run_); }

private:
    enum class ScriptPhase : std::uint8_t { Starting, AfterStart, InEvent, AfterPolling, BetweenEvents };

    void initializeVariables();
    void clearStatistics();
    template <bool Observed>
    bool runEvents(std::uint64_t& moves);
    bool runEvents(std::uint64_t& moves);
    bool runWatchedEvents(std::uint64_t& moves);
    bool runScripts(std::uint64_t& moves);
    bool runUpTo(double horizon, std::uint64_t& moves);
    void beginCalendarEvent();
    void passEarlyMark(std::uint64_t& moves);
    bool hasNothingLeft();
    std::optional<double> whenCalendarFrees() const;
    void continueStart();
    void endScriptedEvent();
    void takeEvent(const Event& event);
    ReadyList::Entry beginTimerEvent(const Event& event);
    ReadyList::Entry beginEvent(const Event& event);
    void scheduleFirstArrivals();
    void updateTimeAverages();
    void afterEvent();
    double nextBatchEnd() const { return keepsBatches() ? run_.statisticsStart + timeBatches_.nextEnd() : kInfinity; }
    double nextMark() const;
    void passMark();
    void end();
    void finish();
    bool keepsBatches() const { return run_.program->settings.replications == 1 || run_.program->readsBatches; }

    RunState run_;
    Batches timeBatches_;  ///< Holds no figures, only the timetable that all levels share.
    double pendingWarmup_;
    double lastEventTime_ = 0;
    double periodEnd_ = kInfinity;
    double calendarMattersUntil_ = -kInfinity;
    int idleCalendarEvents_ = 0;  ///< In a row, with no other event pending.
    std::uint64_t eventCount_ = 0;
    bool watchesEvents_ = false;  ///< Something has to be evaluated after each event.
    ScriptPhase scriptPhase_ = ScriptPhase::BetweenEvents;
    std::size_t startedMethods_ = 0;
    std::size_t endedMethods_ = 0;
    bool isHalted_ = false;
    bool isFinished_ = false;
    bool ranOutOfEvents_ = false;
};

}  // namespace sojourn
