#pragma once

#include "app/run/run_controller.h"
#include "engine/run/experiment.h"

#include <chrono>
#include <condition_variable>
#include <queue>
#include <thread>

namespace sojourn {

class WatchedRun;

/// The threads of one run. The window's thread gives orders and collects news; neither waits for the simulation.
class BackgroundRun {
public:
    using State = RunController::State;

    struct News {
        std::optional<Snapshot> snapshot;
        int finishedReplications = 0;
        int replications = 0;
        bool hasEnded = false;
        std::shared_ptr<const Results> results;
        std::optional<Problem> failure;
    };

    /// Starts Paused.
    BackgroundRun(std::shared_ptr<const Program> program, double speed);
    /// Stops the threads and waits for them.
    ~BackgroundRun();

    State state() const;
    /// Idle stops it for good.
    void setState(State state);
    void step();
    /// During another debug step, it waits for its turn.
    void debugStep(DebugStep step);
    void setBreakpoints(const Breakpoints& breakpoints);
    void setSpeed(double speed);
    News takeNews();

private:
    using WallClock = std::chrono::steady_clock;
    struct Orders {
        State state = State::Paused;
        int steps = 0;
        double speed = 0;
        // These two are carried out once.
        std::optional<DebugStep> debugStep;
        std::optional<Breakpoints> breakpoints;
        bool isDebugStepping = false;
    };

    void enter(State state);
    void main();
    void watchFirst(WatchedRun& first);
    Orders awaitOrders(bool hasUnshownChange);
    void carryOut(const Orders& orders, WatchedRun& first, double ticks);
    void endStep(const Orders& carriedOut);
    bool waitWhilePaused();
    bool publish(WatchedRun& first, bool isLast);

    std::shared_ptr<const Program> program_;
    Experiment experiment_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Orders orders_;
    std::queue<DebugStep> laterDebugSteps_;
    News news_;

    // The main thread's own.
    std::shared_ptr<const Series> series_;
    WallClock::time_point nextSnapshot_;
    bool showsPause_ = false;  ///< The latest snapshot was taken in a pause.
    bool isBehind_ = false;    ///< The latest frame had more work than it could do, so the next follows at once.

    std::thread thread_;
};

}  // namespace sojourn
