#include "widgets/tables/object_table.h"

#include "editor/document/document.h"
#include "widgets/tables/field_delegate.h"
#include "widgets/tables/object_table_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace sojourn {

ObjectTable::ObjectTable(Document& document, Kind kind, QWidget* parent)
    : QTableView(parent), document_(document), kind_(kind), table_(new ObjectTableModel(document, kind, this)) {
    // These come before setModel, so that they run before the view and its selection react.
    connect(table_, &ObjectTableModel::rowsAboutToBeRemoved, this, [this] { synchronising_ = true; });
    connect(table_, &ObjectTableModel::rowsRemoved, this, [this] { synchronising_ = false; });
    setObjectName(specOf(kind).type);
    setModel(table_);
    setItemDelegate(new FieldDelegate(document, *table_, this));
    setFrameShape(NoFrame);
    setWordWrap(false);
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; column < table_->columnCount(); ++column) {
        const FieldType type = table_->fieldOf(column).type;
        const bool isLong = type == FieldType::Name || type == FieldType::Choice || type == FieldType::Values;
        const int least = fontMetrics().averageCharWidth() * (isLong ? 24 : 14);
        setColumnWidth(column, std::max(least, horizontalHeader()->sectionSizeHint(column) + 8));
    }
    connect(table_, &ObjectTableModel::editRefused, this, &ObjectTable::editRefused);
    connect(this, &QTableView::doubleClicked, this, &ObjectTable::open);
    connect(&document, &Document::selectionChanged, this, &ObjectTable::followDocument);
    connect(&document, &Document::modelChanged, this, &ObjectTable::followDocument);
}

void ObjectTable::addRow() {
    commitTyping();
    const ObjectId id = document_.add(specOf(kind_));
    const QModelIndex name = table_->index(document_.model().indexOf(id), 0);
    setFocus();
    selectionModel()->setCurrentIndex(name, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    edit(name);
}

void ObjectTable::deleteSelectedRows() {
    commitTyping();
    document_.remove(selectedIds());
}

void ObjectTable::commitTyping() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void ObjectTable::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Delete)) {
        deleteSelectedRows();
    } else if (isEnter && state() != EditingState && currentIndex().isValid()) {
        open(currentIndex());
        edit(currentIndex(), EditKeyPressed, nullptr);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void ObjectTable::open(const QModelIndex& index) {
    if (table_->needsForm(index)) {
        const ObjectId id = table_->idOf(index.row());
        document_.select({id});
        Q_EMIT formRequested({*document_.model().find(id), {table_->fieldOf(index.column()).key}});
    }
}

std::vector<ObjectId> ObjectTable::selectedIds() const {
    std::vector<ObjectId> ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            ids.push_back(table_->idOf(row));
        }
    }
    return ids;
}

void ObjectTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!synchronising_) {
        const QScopedValueRollback guard(synchronising_, true);
        document_.select(selectedIds());
    }
}

void ObjectTable::followDocument() {
    if (synchronising_) {
        return;
    }
    const QScopedValueRollback guard(synchronising_, true);
    std::vector<int> rows;
    for (const ObjectId id : document_.selection()) {
        if (document_.model().find(id)->kind == kind_) {
            rows.push_back(document_.model().indexOf(id));
        }
    }
    std::ranges::sort(rows);
    // Neighbours make one range, since a selection of many ranges is slow.
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end();) {
        auto last = std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        last = last == rows.end() ? last - 1 : last;
        selection.select(table_->index(*first, 0), table_->index(*last, table_->columnCount() - 1));
        first = last + 1;
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (rows.size() == 1 && rows.front() != currentIndex().row()) {
        selectionModel()->setCurrentIndex(table_->index(rows.front(), 0), QItemSelectionModel::NoUpdate);
    }
}

}  // namespace sojourn
