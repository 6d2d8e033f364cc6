#include "app/window/run_status.h"

#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>

#include <algorithm>

namespace sojourn {

RunStatus::RunStatus(const RunController& controller, QWidget* parent)
    : QWidget(parent), state_(plainLabel({}, this)), clock_(headingLabel({}, this)), progress_(new QProgressBar(this)) {
    state_->setObjectName("runState");
    state_->setWordWrap(false);
    clock_->setObjectName("clock");
    clock_->setWordWrap(false);
    progress_->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(12, 0, 6, 0);
    line->setSpacing(12);
    line->addWidget(state_);
    line->addStretch();
    line->addWidget(clock_);
    line->addWidget(progress_);
    connect(&controller, &RunController::stateChanged, this, &RunStatus::showState);
    connect(&controller, &RunController::snapshotTaken, this, &RunStatus::showClock);
    connect(&controller, &RunController::progressChanged, this, &RunStatus::showProgress);
    showState(controller.state());
}

void RunStatus::showState(RunController::State state) {
    const bool idle = state == RunController::State::Idle;
    const bool paused = state == RunController::State::Paused;
    state_->setText(idle ? tr("Press F5 to run the model.") : paused ? tr("Paused") : QString());
    clock_->setVisible(!idle);
    if (idle) {
        clock_->clear();
        progress_->hide();
    }
}

void RunStatus::showClock(const Snapshot& snapshot) {
    const QString time = locale().toString(snapshot.time, 'f', 2);
    const QString units = fieldText(*specOf(Kind::Run).field("units", {}), snapshot.units);
    clock_->setText(snapshot.length ? tr("%1 of %2 %3").arg(time, locale().toString(*snapshot.length, 'g', 12), units)
                                    : tr("%1 %2").arg(time, units));
    animatedShare_ = snapshot.length && *snapshot.length > 0 ? snapshot.time / *snapshot.length : 1;
    fillBar();
}

void RunStatus::showProgress(int finished, int replications) {
    progress_->setFormat(tr("%1 of %2 replications").arg(finished).arg(replications));
    finishedShare_ = static_cast<double>(finished) / std::max(1, replications);
    fillBar();
    progress_->setVisible(replications > 1 && !clock_->isHidden());
}

// The others end long before the animated replication does, so their count alone would promise an early end.
void RunStatus::fillBar() {
    progress_->setValue(static_cast<int>(progress_->maximum() * std::min(finishedShare_, animatedShare_)));
}

}  // namespace sojourn
