#include "widgets/schedule/timetable_view.h"

#include <QKeyEvent>

namespace sojourn {

TimetableView::TimetableView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

void TimetableView::setTimetable(const timetable::Rows& rows, const timetable::DayClock& clock) {
    if (rows != rows_ || clock != clock_) {
        rows_ = rows;
        clock_ = clock;
        draft_.reset();
        followRows();
        viewport()->update();
    }
}

void TimetableView::setDraft(timetable::Rows rows) {
    draft_ = std::move(rows);
    viewport()->update();
}

void TimetableView::propose(const timetable::Rows& rows) {
    if (rows != rows_) {
        Q_EMIT edited(rows);
    }
}

void TimetableView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && draft_) {
        const timetable::Rows draft = *draft_;
        draft_.reset();
        propose(draft);
        viewport()->update();
    }
}

void TimetableView::keyPressEvent(QKeyEvent* event) {
    if (isDragging()) {
        if (event->key() == Qt::Key_Escape) {
            draft_.reset();
        }
    } else if (event->matches(QKeySequence::Paste)) {
        Q_EMIT pasteRequested();
    } else if (event->matches(QKeySequence::Copy)) {
        Q_EMIT copyRequested();
    } else if (!handleKey(*event)) {
        event->ignore();
    }
    viewport()->update();
}

}  // namespace sojourn
