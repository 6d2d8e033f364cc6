#pragma once

#include "engine/results/results.h"
#include "engine/run/snapshot.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace sojourn {

struct Program;
class BackgroundRun;

/// Runs a program on background threads for the window. No call waits for the simulation, and all signals are
/// emitted on the window's thread. The first replication is animated; the others run unobserved beside it.
class RunController : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, FastForward, Paused };

    static constexpr double kDefaultSpeed = 0.35;

    explicit RunController(QObject* parent = nullptr);
    ~RunController() override;

    State state() const { return state_; }

    /// Ends any run, and begins one that is Paused at time 0.
    void load(std::shared_ptr<const Program> program);
    void run();
    void fastForward();
    void pause();
    /// Pauses, and carries out one event of the animated replication.
    void step();
    /// Runs the animated replication to a statement of a method, and pauses there. Until then it is FastForward.
    void debugStep(DebugStep step);
    /// The animated replication pauses before each statement on these lines, in this run and in later ones.
    void setBreakpoints(Breakpoints breakpoints);
    /// Abandons the run, with no results.
    void stop();
    /// From 0 (an event every few seconds) to 1 (thousands in a second).
    void setSpeed(double speed);

Q_SIGNALS:
    void stateChanged(sojourn::RunController::State state);
    /// About 30 times a second while anything changes, and once more at the end.
    void snapshotTaken(const sojourn::Snapshot& snapshot);
    void progressChanged(int finishedReplications, int replications);
    /// One of these two follows the change to Idle, unless the run was stopped.
    void finished(std::shared_ptr<const sojourn::Results> results);
    void failed(const sojourn::Problem& problem);

private:
    void order(State state);
    void showState(State state);
    void collectNews();

    std::unique_ptr<BackgroundRun> run_;
    std::vector<std::unique_ptr<BackgroundRun>> stopping_;  ///< Kept until their threads have ended.
    State state_ = State::Idle;
    double speed_ = kDefaultSpeed;
    Breakpoints breakpoints_;
    int finishedReplications_ = -1;
    QTimer timer_;
};

}  // namespace sojourn
