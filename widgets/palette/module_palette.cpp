#include "widgets/palette/module_palette.h"

#include "editor/document/scopes.h"
#include "editor/style/icons.h"
#include "editor/tools/place_tool.h"
#include "widgets/form/labels.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <utility>

namespace sojourn {
namespace {

/// Whether a family is unfolded while there is no filter.
constexpr int kIsOpenRole = Qt::UserRole;

}  // namespace

ModulePalette::ModulePalette(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(tr("Palette"));
    setHeaderHidden(true);
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setIconSize({28, 16});
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    connect(this, &QTreeWidget::itemExpanded, this, &ModulePalette::followFolding);
    connect(this, &QTreeWidget::itemCollapsed, this, &ModulePalette::followFolding);
    std::map<ModuleFamily, QTreeWidgetItem*> families;
    for (const TypeSpec* type : placeableTypes()) {
        if (!families.contains(type->family)) {
            families[type->family] = addFamily(type->family);
        }
        auto* item = new QTreeWidgetItem(families[type->family], {type->label.translated()});
        item->setIcon(0, iconFor(*type));
        item->setToolTip(0, plainToolTip(type->help.translated()));
        item->setStatusTip(0, type->help.translated());
        item->setSizeHint(0, {0, fontMetrics().height() + 6});
        types_[item] = type;
    }
    showItems();
}

QTreeWidgetItem* ModulePalette::addFamily(ModuleFamily family) {
    auto* item = new QTreeWidgetItem(this, {familyLabel(family).translated()});
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    item->setFont(0, bold);
    item->setBackground(0, QColor(128, 128, 128, 28));
    item->setFlags(Qt::ItemIsEnabled);
    item->setSizeHint(
        0, {iconSize().width() + QFontMetrics(bold).horizontalAdvance(item->text(0)) + 8, fontMetrics().height() + 6});
    followFolding(item);
    item->setData(0, kIsOpenRole, family == ModuleFamily::Basic);
    return item;
}

QSize ModulePalette::sizeHint() const {
    constexpr int kRows = 17;
    return {sizeHintForColumn(0) + 4, sizeHintForRow(0) * kRows};
}

QPoint ModulePalette::itemCenter(const TypeSpec& type) {
    scrollToItem(itemOf(type));
    return visualItemRect(itemOf(type)).center();
}

void ModulePalette::setOffersPorts(bool offersPorts) {
    if (std::exchange(offersPorts_, offersPorts) != offersPorts) {
        showItems();
    }
}

void ModulePalette::setFilter(const QString& text) {
    filter_ = text.simplified();
    showItems();
    QTreeWidgetItem* best = nullptr;
    const auto rank = [this](const QTreeWidgetItem* item) {
        return static_cast<std::size_t>(item->text(0).indexOf(filter_, 0, Qt::CaseInsensitive));  // None comes last.
    };
    for (QTreeWidgetItemIterator each(this, QTreeWidgetItemIterator::NotHidden); *each != nullptr; ++each) {
        if (!filter_.isEmpty() && typeOf(*each) != nullptr && (best == nullptr || rank(*each) < rank(best))) {
            best = *each;
        }
    }
    setCurrentItem(best);
}

void ModulePalette::addCurrent() {
    if (const TypeSpec* type = typeOf(currentItem())) {
        Q_EMIT addRequested(*type);
    }
}

void ModulePalette::showItems() {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* family = topLevelItem(row);
        bool isEmpty = true;
        for (int child = 0; child < family->childCount(); ++child) {
            const TypeSpec& type = *typeOf(family->child(child));
            const QString words = type.label.translated() + '\n' + type.help.translated();
            const bool isShown = (offersPorts_ || !isPort(type)) && words.contains(filter_, Qt::CaseInsensitive);
            family->child(child)->setHidden(!isShown);
            isEmpty = isEmpty && !isShown;
        }
        family->setHidden(isEmpty);
        family->setExpanded(!filter_.isEmpty() || family->data(0, kIsOpenRole).toBool());
    }
}

void ModulePalette::followFolding(QTreeWidgetItem* family) {
    family->setIcon(0, icon(family->isExpanded() ? "chevron-down" : "chevron-right"));
    if (filter_.isEmpty()) {
        family->setData(0, kIsOpenRole, family->isExpanded());
    }
}

const TypeSpec* ModulePalette::typeOf(QTreeWidgetItem* item) const {
    const auto found = types_.find(item);
    return found != types_.end() ? found->second : nullptr;
}

QTreeWidgetItem* ModulePalette::itemOf(const TypeSpec& type) const {
    return std::ranges::find_if(types_, [&](const auto& entry) { return entry.second == &type; })->first;
}

void ModulePalette::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    QTreeWidget::mousePressEvent(event);
    QTreeWidgetItem* item = event->button() == Qt::LeftButton ? itemAt(event->pos()) : nullptr;
    held_ = typeOf(item);
    pressPosition_ = event->pos();
    if (item != nullptr && held_ == nullptr) {
        item->setExpanded(!item->isExpanded());
        scrollToItem(item->isExpanded() ? item->child(item->childCount() - 1) : item);
    }
}

void ModulePalette::mouseMoveEvent(QMouseEvent* event) {
    if (held_ == nullptr) {
        if (event->buttons() == Qt::NoButton) {
            viewport()->setCursor(typeOf(itemAt(event->pos())) != nullptr ? Qt::OpenHandCursor : Qt::ArrowCursor);
            QTreeWidget::mouseMoveEvent(event);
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
    QTreeWidget::mouseReleaseEvent(event);
    const TypeSpec* carried = dragging_ ? held_ : nullptr;
    letGo();
    if (carried != nullptr) {
        clearSelection();
        Q_EMIT dropped(*carried, event->globalPosition().toPoint());
    }
}

void ModulePalette::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const TypeSpec* type = typeOf(itemAt(event->pos())); type != nullptr && event->button() == Qt::LeftButton) {
        Q_EMIT addRequested(*type);
    }
}

void ModulePalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        cancelDrag();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !dragging_) {
        addCurrent();
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void ModulePalette::focusOutEvent(QFocusEvent* event) {
    cancelDrag();
    QTreeWidget::focusOutEvent(event);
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
