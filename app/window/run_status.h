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
    void fillBar();

    QLabel* state_;
    QLabel* clock_;
    QProgressBar* progress_;
    double finishedShare_ = 0;  ///< Of the replications.
    double animatedShare_ = 1;  ///< Of the first replication's length; 1 if it has none.
};

}  // namespace sojourn
