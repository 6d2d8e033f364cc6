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
    };

    /// Numbers count from 1.
    Replication(const Program& program, int number);

    /// Runs the events up to and at `time` (in ticks), but moves at most `moves` entities, and counts that down. How a
    /// run is cut into calls has no effect on it.
    Stop advance(double time, std::uint64_t& moves);

    const RunState& state() const { return run_; }
    bool isFinished() const { return isFinished_; }
    /// False while entities that the last event made ready have yet to move.
    bool isBetweenEvents() const { return run_.ready.isEmpty(); }
    /// Infinity if there is none.
    double nextEventTime();
    double lastEventTime() const { return lastEventTime_; }
    std::uint64_t eventCount() const { return eventCount_; }
    bool hasWarmedUp() const { return pendingWarmup_ == kInfinity; }
    /// Whether nothing more could have happened when it finished.
    bool ranOutOfEvents() const { return ranOutOfEvents_; }
    /// The statistics that are evaluated at the end, once it is finished.
    const std::vector<double>& outputs() const { return outputs_; }

    void setObserver(Observer* observer) { run_.observer = observer; }
    void restartQueuePeaks();

private:
    void initializeVariables();
    void clearStatistics();
    template <bool Observed>
    bool runEvents(double horizon, std::uint64_t& moves);
    bool runEvents(double horizon, std::uint64_t& moves);
    bool runWatchedEvents(double horizon, std::uint64_t& moves);
    double nextBatchEnd() const { return keepsBatches() ? run_.statisticsStart + timeBatches_.nextEnd() : kInfinity; }
    double nextMark() const;
    void passMark();
    void finish();
    bool keepsBatches() const { return run_.program->settings.replications == 1; }

    RunState run_;
    Batches timeBatches_;  ///< Holds no figures, only the timetable that all levels share.
    double pendingWarmup_;
    double lastEventTime_ = 0;
    std::uint64_t eventCount_ = 0;
    bool watchesEvents_ = false;  ///< Something has to be evaluated after each event.
    bool isFinished_ = false;
    bool ranOutOfEvents_ = false;
    std::vector<double> outputs_;
};

}  // namespace sojourn
