#include "app/run/background_run.h"

#include "app/run/pace.h"
#include "engine/run/watched_run.h"

#include <QThread>

namespace sojourn {
namespace {

using namespace std::chrono_literals;

constexpr auto kFrame = 10ms;
/// Snapshots are spaced so that taking them uses at most one part in this many of the thread's time.
constexpr int kSnapshotSpacing = 12;

}  // namespace

BackgroundRun::BackgroundRun(std::shared_ptr<const Program> program, double speed)
    : program_(std::move(program)), experiment_(program_, 2), orders_{.speed = speed}, thread_([this] { main(); }) {}

BackgroundRun::~BackgroundRun() {
    setState(State::Idle);
    thread_.join();
}

BackgroundRun::State BackgroundRun::state() const {
    const std::scoped_lock lock(mutex_);
    return orders_.state;
}

void BackgroundRun::setState(State state) {
    const std::scoped_lock lock(mutex_);
    enter(state);
}

/// The mutex must be held.
void BackgroundRun::enter(State state) {
    orders_.state = orders_.state == State::Idle ? State::Idle : state;
    orders_.debugStep.reset();
    orders_.isDebugStepping = false;
    laterDebugSteps_ = {};
    changed_.notify_all();
}

void BackgroundRun::step() {
    setState(State::Paused);
    const std::scoped_lock lock(mutex_);
    ++orders_.steps;
    changed_.notify_all();
}

void BackgroundRun::debugStep(DebugStep step) {
    const std::scoped_lock lock(mutex_);
    if (orders_.isDebugStepping) {
        laterDebugSteps_.push(step);
    } else if (orders_.state != State::Idle) {
        orders_.state = State::FastForward;
        orders_.debugStep = step;
        orders_.isDebugStepping = true;
    }
    changed_.notify_all();
}

void BackgroundRun::setBreakpoints(const Breakpoints& breakpoints) {
    const std::scoped_lock lock(mutex_);
    orders_.breakpoints = breakpoints;
}

void BackgroundRun::setSpeed(double speed) {
    const std::scoped_lock lock(mutex_);
    orders_.speed = speed;
}

BackgroundRun::News BackgroundRun::takeNews() {
    const std::scoped_lock lock(mutex_);
    News news = news_;
    news.finishedReplications = experiment_.finishedCount();
    news.replications = program_->settings.replications;
    news_.snapshot.reset();
    return news;
}

void BackgroundRun::main() {
    const auto workOnOthers = [this] { experiment_.work([this] { return waitWhilePaused(); }); };
    {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < std::min(QThread::idealThreadCount(), program_->settings.replications);
             ++thread) {
            others.emplace_back(workOnOthers);
        }
        std::optional<WatchedRun> first;
        experiment_.attempt(1, [&] { watchFirst(first.emplace(*program_, experiment_.files())); });
        // After an error the picture shows the moment of it.
        if (first && state() != State::Idle) {
            experiment_.attempt(1, [&] { publish(*first, true); });
        }
        experiment_.addOutput(1, first ? first->output() : Output());
        first.reset();
        if (state() == State::Paused) {
            setState(State::FastForward);
        }
        workOnOthers();
    }
    News last{.hasEnded = true};
    try {
        if (state() != State::Idle) {
            auto results = std::make_shared<Results>(experiment_.takeResults());
            results->series = series_;
            last.results = std::move(results);
        }
    } catch (const Failure& failure) {
        last.failure = failure.problem();
    }
    const std::scoped_lock lock(mutex_);
    last.snapshot = std::move(news_.snapshot);
    news_ = std::move(last);
}

void BackgroundRun::watchFirst(WatchedRun& first) {
    const Pace pace(*program_);
    bool hasUnshownChange = true;
    WallClock::time_point lastFrame = WallClock::now();
    while (!first.replication().isFinished()) {
        hasUnshownChange = hasUnshownChange && !publish(first, false);
        const Orders orders = awaitOrders(hasUnshownChange);
        const std::chrono::duration<double> elapsed =
            std::min<WallClock::duration>(WallClock::now() - lastFrame, 5 * kFrame);
        lastFrame = WallClock::now();
        if (orders.state == State::Idle) {
            return;
        }
        const double gap =
            std::min(first.nextEventTime(), program_->settings.length) - first.replication().lastEventTime();
        carryOut(orders, first, gap < kInfinity ? elapsed.count() * pace.ticksPerSecond(orders.speed, gap) : kInfinity);
        // A pause is a change too: only then are the methods shown.
        hasUnshownChange |= orders.steps > 0 || orders.state != State::Paused || !showsPause_;
    }
    experiment_.add(first.replication());
}

/// `ticks` is how far an animated frame goes.
void BackgroundRun::carryOut(const Orders& orders, WatchedRun& first, double ticks) {
    first.setAnimated(orders.state != State::FastForward || orders.isDebugStepping);
    if (orders.breakpoints) {
        first.setBreakpoints(*orders.breakpoints);
    }
    if (orders.debugStep) {
        first.beginDebugStep(*orders.debugStep);
    } else if (!orders.isDebugStepping) {
        first.cancelDebugStep();
    }
    if (orders.steps > 0) {
        first.step();
    } else if (orders.state != State::Paused) {
        std::uint64_t moves = kMovesAtOnce;
        const Replication::Stop stop =
            first.advance(orders.state == State::Running ? first.time() + ticks : kInfinity, moves);
        isBehind_ = stop == Replication::Stop::OutOfMoves;
        if (stop == Replication::Stop::Halted) {
            endStep(orders);
        }
    }
}

/// At a halt: goes on with the next debug step that was asked for, or else pauses.
void BackgroundRun::endStep(const Orders& carriedOut) {
    const std::scoped_lock lock(mutex_);
    if (carriedOut.isDebugStepping && !laterDebugSteps_.empty()) {
        orders_.debugStep = laterDebugSteps_.front();
        laterDebugSteps_.pop();
    } else {
        enter(State::Paused);
    }
}

/// Sleeps for a frame while animating, and for as long as it takes in a pause with nothing to show.
BackgroundRun::Orders BackgroundRun::awaitOrders(bool hasUnshownChange) {
    std::unique_lock lock(mutex_);
    const auto isPaused = [this] { return orders_.state == State::Paused && orders_.steps == 0; };
    if (isPaused() && !hasUnshownChange && showsPause_) {
        changed_.wait(lock, [&] { return !isPaused(); });
    } else if (isPaused() || (orders_.state == State::Running && !isBehind_)) {
        changed_.wait_for(lock, kFrame);
    }
    const Orders orders = orders_;
    orders_.steps = std::max(orders_.steps - 1, 0);
    orders_.debugStep.reset();
    orders_.breakpoints.reset();
    return orders;
}

bool BackgroundRun::waitWhilePaused() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return orders_.state != State::Paused; });
    return orders_.state != State::Idle;
}

/// False if it is too soon, or the window has not yet taken the previous snapshot.
bool BackgroundRun::publish(WatchedRun& first, bool isLast) {
    const WallClock::time_point start = WallClock::now();
    if (const std::scoped_lock lock(mutex_); !isLast && (news_.snapshot || start < nextSnapshot_)) {
        return false;
    }
    Snapshot snapshot = first.takeSnapshot();
    snapshot.series = series_ = first.series();
    showsPause_ = state() == State::Paused;
    if (!program_->scripts.methods.empty() && (showsPause_ || (isLast && !first.replication().isFinished()))) {
        snapshot.methods = std::make_shared<const MethodView>(first.methods());
    }
    nextSnapshot_ = start + (WallClock::now() - start) * kSnapshotSpacing;
    const std::scoped_lock lock(mutex_);
    if (news_.snapshot) {
        snapshot.moves.insert(snapshot.moves.begin(), news_.snapshot->moves.begin(), news_.snapshot->moves.end());
        snapshot.output.insert(snapshot.output.begin(), news_.snapshot->output.begin(), news_.snapshot->output.end());
    }
    news_.snapshot = std::move(snapshot);
    return true;
}

}  // namespace sojourn
