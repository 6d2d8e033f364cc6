#include "app/run/run_controller.h"

#include "app/run/background_run.h"

namespace sojourn {

RunController::RunController(QObject* parent) : QObject(parent) {
    timer_.setInterval(33);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &RunController::collectNews);
}

RunController::~RunController() = default;

void RunController::load(std::shared_ptr<const Program> program) {
    stop();
    run_ = std::make_unique<BackgroundRun>(std::move(program), speed_);
    run_->setBreakpoints(breakpoints_);
    finishedReplications_ = -1;
    timer_.start();
    showState(State::Paused);
}

void RunController::run() {
    order(State::Running);
}

void RunController::fastForward() {
    order(State::FastForward);
}

void RunController::pause() {
    order(State::Paused);
}

void RunController::step() {
    if (run_) {
        run_->step();
        showState(State::Paused);
    }
}

void RunController::debugStep(DebugStep step) {
    if (run_) {
        run_->debugStep(step);
    }
}

void RunController::setBreakpoints(Breakpoints breakpoints) {
    breakpoints_ = std::move(breakpoints);
    if (run_) {
        run_->setBreakpoints(breakpoints_);
    }
}

void RunController::stop() {
    if (run_) {
        run_->setState(State::Idle);
        stopping_.push_back(std::move(run_));
        showState(State::Idle);
    }
}

void RunController::setSpeed(double speed) {
    speed_ = std::clamp(speed, 0.0, 1.0);
    if (run_) {
        run_->setSpeed(speed_);
    }
}

void RunController::order(State state) {
    if (run_) {
        run_->setState(state);
        showState(state);
    }
}

void RunController::showState(State state) {
    if (std::exchange(state_, state) != state) {
        Q_EMIT stateChanged(state);
    }
}

void RunController::collectNews() {
    std::erase_if(stopping_, [](const auto& run) { return run->takeNews().hasEnded; });
    if (!run_) {
        if (stopping_.empty()) {
            timer_.stop();
        }
        return;
    }
    const BackgroundRun* const source = run_.get();
    const BackgroundRun::News news = run_->takeNews();
    if (news.snapshot) {
        Q_EMIT snapshotTaken(*news.snapshot);
    }
    if (std::exchange(finishedReplications_, news.finishedReplications) != news.finishedReplications) {
        Q_EMIT progressChanged(news.finishedReplications, news.replications);
    }
    // A listener may have stopped this run or begun another.
    if (run_.get() != source) {
        return;
    }
    if (!news.hasEnded) {
        showState(run_->state());
        return;
    }
    stop();
    if (news.failure) {
        Q_EMIT failed(*news.failure);
    } else {
        Q_EMIT finished(news.results);
    }
}

}  // namespace sojourn
