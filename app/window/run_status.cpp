#include "app/window/run_status.h"

#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace sojourn {

RunStatus::RunStatus(const RunController& controller, QWidget* parent)
    : QWidget(parent), state_(plainLabel({}, this)), clock_(headingLabel({}, this)), progress_(new QProgressBar(this)) {
    state_->setObjectName("runState");
    state_->setWordWrap(false);
    clock_->setObjectName("clock");
    clock_->setWordWrap(false);
    progress_->setFormat(tr("%v of %m replications"));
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
}

void RunStatus::showProgress(int finished, int replications) {
    progress_->setRange(0, replications);
    progress_->setValue(finished);
    progress_->setVisible(replications > 1 && !clock_->isHidden());
}

}  // namespace sojourn
