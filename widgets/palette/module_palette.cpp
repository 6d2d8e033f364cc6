#include "widgets/palette/module_palette.h"

#include "editor/style/icons.h"
#include "widgets/form/labels.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>

namespace sojourn {

ModulePalette::ModulePalette(QWidget* parent) : QListWidget(parent) {
    for (const TypeSpec& type : moduleSpecs()) {
        types_.push_back(&type);
    }
    types_.push_back(&specOf(Kind::Resource));
    types_.push_back(&specOf(Kind::Method));
    for (const TypeSpec* type : types_) {
        auto* item = new QListWidgetItem(iconFor(*type), type->label.translated(), this);
        item->setToolTip(plainToolTip(type->help.translated()));
        item->setStatusTip(type->help.translated());
        item->setSizeHint({0, fontMetrics().height() + 8});
    }
    setIconSize({28, 18});
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setCursor(Qt::OpenHandCursor);
}

QSize ModulePalette::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 22, sizeHintForRow(0) * count()};
}

QPoint ModulePalette::itemCenter(const TypeSpec& type) const {
    return visualItemRect(item(static_cast<int>(std::ranges::find(types_, &type) - types_.begin()))).center();
}

const TypeSpec* ModulePalette::typeAt(QPoint position) const {
    const QModelIndex index = indexAt(position);
    return index.isValid() ? types_[index.row()] : nullptr;
}

void ModulePalette::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    QListWidget::mousePressEvent(event);
    held_ = event->button() == Qt::LeftButton ? typeAt(event->pos()) : nullptr;
    pressPosition_ = event->pos();
}

void ModulePalette::mouseMoveEvent(QMouseEvent* event) {
    if (held_ == nullptr) {
        if (event->buttons() == Qt::NoButton) {
            QListWidget::mouseMoveEvent(event);
        }
        return;
    }
    dragging_ = dragging_ || (event->pos() - pressPosition_).manhattanLength() >= QApplication::startDragDistance();
    if (dragging_) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        Q_EMIT dragMoved(*held_, event->globalPosition().toPoint());
    }
}

void ModulePalette::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    const TypeSpec* carried = dragging_ ? held_ : nullptr;
    letGo();
    if (carried != nullptr) {
        clearSelection();
        Q_EMIT dropped(*carried, event->globalPosition().toPoint());
    }
}

void ModulePalette::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const TypeSpec* type = typeAt(event->pos()); type != nullptr && event->button() == Qt::LeftButton) {
        Q_EMIT addRequested(*type);
    }
}

void ModulePalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        cancelDrag();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentRow() >= 0 && !dragging_) {
        Q_EMIT addRequested(*types_[currentRow()]);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void ModulePalette::focusOutEvent(QFocusEvent* event) {
    cancelDrag();
    QListWidget::focusOutEvent(event);
}

void ModulePalette::cancelDrag() {
    if (dragging_) {
        Q_EMIT dragCancelled();
    }
    letGo();
}

void ModulePalette::letGo() {
    held_ = nullptr;
    dragging_ = false;
    viewport()->setCursor(Qt::OpenHandCursor);
}

}  // namespace sojourn
