#include "app/window/debug_handler.h"

#include "app/window/method_panels.h"
#include "app/window/workspace.h"
#include "widgets/debugger/console.h"
#include "widgets/debugger/suspended_table.h"
#include "widgets/script/breakpoint_list.h"
#include "widgets/script/method_editor.h"

#include <utility>

namespace sojourn {

using State = RunController::State;

DebugHandler::DebugHandler(RunController& controller, Workspace& workspace)
    : controller_(controller), workspace_(workspace), panels_(workspace.methods()) {
    constexpr int kShortStepMilliseconds = 250;
    clearing_.setSingleShot(true);
    clearing_.setInterval(kShortStepMilliseconds);
    connect(&clearing_, &QTimer::timeout, this, [this] { show(nullptr); });
    connect(&controller, &RunController::snapshotTaken, this, &DebugHandler::takeSnapshot);
    connect(&controller, &RunController::stateChanged, this, &DebugHandler::followState);
    connect(&controller, &RunController::failed, this, &DebugHandler::showFailure);
    connect(&controller, &RunController::finished, this, [this](const std::shared_ptr<const Results>& results) {
        panels_.console().setLines({results, &results->output});
    });
    connect(&panels_.editor().breakpoints(), &BreakpointList::changed, this, &DebugHandler::sendBreakpoints);
}

bool DebugHandler::isHalted() const {
    return controller_.state() != State::Idle && shown_ != nullptr && !shown_->running.empty();
}

void DebugHandler::beginRun(const Model& model) {
    model_ = model;
    panels_.editor().setRunningModel(model);
    sendBreakpoints();
}

void DebugHandler::forgetRun() {
    latest_ = nullptr;
    hasHalted_ = false;
    followState(State::Idle);
    panels_.console().setLines(nullptr);
}

void DebugHandler::sendBreakpoints() {
    controller_.setBreakpoints(panels_.editor().breakpoints().in(model_));
}

void DebugHandler::takeSnapshot(const Snapshot& snapshot) {
    panels_.console().append(snapshot.output);
    latest_ = snapshot.methods;
    if (latest_ != nullptr && controller_.state() == State::Paused) {
        show(latest_);
    }
}

void DebugHandler::followState(State state) {
    if (state == State::Idle) {
        show(nullptr);
        panels_.closeDebugger();
        panels_.editor().setRunningModel(std::nullopt);
    } else if (state != State::Paused) {
        clearing_.start();
    } else if (latest_ != nullptr) {
        show(latest_);
    }
}

void DebugHandler::showFailure() {
    if (latest_ != nullptr) {
        panels_.editor().setRunningModel(model_);
        show(latest_);
    }
}

void DebugHandler::show(std::shared_ptr<const MethodView> view) {
    clearing_.stop();
    shown_ = std::move(view);
    if (shown_ == nullptr && controller_.state() != State::Idle) {
        latest_ = nullptr;
    }
    panels_.showView(shown_);
    // Only once, so that the console can stay in front while stepping.
    if (isHalted() && !std::exchange(hasHalted_, true)) {
        workspace_.showPage(panels_.suspended());
    }
    Q_EMIT viewChanged();
}

}  // namespace sojourn
