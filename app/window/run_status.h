#pragma once

#include "app/run/run_controller.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace sojourn {

/// The clock and the replications' progress while there is a run, and how to start one while there is none.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    RunStatus(const RunController& controller, QWidget* parent);

private:
    void showState(RunController::State state);
    void showClock(const Snapshot& snapshot);
    void showProgress(int finished, int replications);

    QLabel* state_;
    QLabel* clock_;
    QProgressBar* progress_;
};

}  // namespace sojourn
