#include "widgets/tables/cell_view.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMetaMethod>

namespace sojourn {

CellView::CellView(QWidget* parent) : QTableView(parent) {
    setFrameShape(NoFrame);
    setWordWrap(false);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableView::doubleClicked, this, &CellView::opened);
}

void CellView::commitTyping() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void CellView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Delete)) {
        Q_EMIT deleteRequested();
    } else if (event->matches(QKeySequence::Paste)) {
        Q_EMIT pasteRequested();
    } else if (event->matches(QKeySequence::Copy) &&
               isSignalConnected(QMetaMethod::fromSignal(&CellView::copyRequested))) {
        Q_EMIT copyRequested();
    } else if (isEnter && state() != EditingState && currentIndex().isValid()) {
        Q_EMIT opened(currentIndex());
        edit(currentIndex(), EditKeyPressed, nullptr);
    } else {
        QTableView::keyPressEvent(event);
    }
}

}  // namespace sojourn
