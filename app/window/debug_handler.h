#pragma once

#include "app/run/run_controller.h"

namespace sojourn {

class MethodPanels;
class Workspace;

/// Gives a run its breakpoints, and feeds the debugger and the console from it.
class DebugHandler : public QObject {
    Q_OBJECT

public:
    DebugHandler(RunController& controller, Workspace& workspace);

    /// Whether the run stands before a statement of a method.
    bool isHalted() const;

    /// Call this before the controller loads that model.
    void beginRun(const Model& model);
    void forgetRun();

Q_SIGNALS:
    void viewChanged();

private:
    void sendBreakpoints();
    void takeSnapshot(const Snapshot& snapshot);
    void followState(RunController::State state);
    void showFailure();
    void show(std::shared_ptr<const MethodView> view);

    RunController& controller_;
    Workspace& workspace_;
    MethodPanels& panels_;
    Model model_;
    std::shared_ptr<const MethodView> latest_;  ///< It can arrive just before the pause or the failure does.
    std::shared_ptr<const MethodView> shown_;
    QTimer clearing_;  ///< Keeps the view up through a short step, so that nothing flickers.
    bool hasHalted_ = false;
};

}  // namespace sojourn
