#pragma once

#include "engine/results/results.h"
#include "engine/run/figures.h"
#include "engine/run/run_warnings.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace sojourn {

/// Shares out a program's replications among any number of threads, and gathers their figures by their numbers,
/// so that the results do not depend on who ran what.
class Experiment {
public:
    /// Replications before `firstToShare` are the caller's to run and `add`.
    explicit Experiment(std::shared_ptr<const Program> program, int firstToShare = 1);

    /// Runs replications until none is left. It calls `goOn` every few milliseconds, which may block for a pause,
    /// and gives up if that returns false.
    void work(const std::function<bool()>& goOn);

    /// Calls `run`, and keeps any error of that replication as the outcome, unless an earlier one has failed.
    void attempt(int replication, const std::function<void()>& run);
    void add(const Replication& finished);
    /// Of a replication that has finished or failed.
    void addOutput(int replication, const Output& output);

    /// For the caller's own replications.
    OutputFiles* files() { return &files_; }
    int finishedCount() const { return finished_; }
    bool hasFailed() const { return firstFailed_ != kNoFailure; }
    /// What the replication that failed had printed.
    const Output& outputOfFailure() const { return outputOfFailure_; }
    /// Once all work has ended. Throws the Failure of the lowest replication that had one.
    Results takeResults();

private:
    static constexpr int kNoFailure = std::numeric_limits<int>::max();

    bool awaitTurn(int replication, const std::function<bool()>& goOn) const;
    void prepareRows(const Replication& finished);

    std::shared_ptr<const Program> program_;
    std::atomic<int> next_;
    std::atomic<int> planned_;
    std::atomic<bool> hasWorker_ = false;
    EarlierReplications earlier_;
    OutputFiles files_;
    std::atomic<int> finished_ = 0;
    std::atomic<int> firstFailed_ = kNoFailure;

    std::mutex mutex_;
    Problem failure_;
    std::vector<Statistic> rows_;
    RunWarnings warnings_;
    Output output_;  ///< Of the replications before `nextOutput_`; later ones wait their turn.
    int nextOutput_ = 1;
    std::map<int, Output> earlyOutputs_;
    std::size_t earlyLines_ = 0;
    Output outputOfFailure_;
};

struct RunOptions {
    int threads = 1;
    bool series = false;                               ///< Also record the course of the first replication, for charts.
    std::function<void(const Output&)> beforeFailure;  ///< Is given what the replication that failed had printed.
    std::function<void(int finished, int replications)> progress;  ///< Called often, on the calling thread.
};

/// Runs every replication and waits for them. Throws a Failure on an error during the run.
Results runAll(const std::shared_ptr<const Program>& program, const RunOptions& options = {});

/// How many entities move between two looks at whether to go on: about a millisecond's worth.
inline constexpr std::uint64_t kMovesAtOnce = 20'000;

}  // namespace sojourn
