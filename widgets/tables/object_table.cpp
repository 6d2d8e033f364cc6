#include "widgets/tables/object_table.h"

#include "editor/document/document.h"
#include "widgets/tables/field_delegate.h"
#include "widgets/tables/object_table_model.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include <algorithm>
#include <unordered_set>

namespace sojourn {

ObjectTable::ObjectTable(Document& document, Kind kind, QWidget* parent)
    : CellView(parent), document_(document), kind_(kind), table_(new ObjectTableModel(document, kind, this)) {
    // These come before setModel, so that they run before the view and its selection react.
    connect(table_, &ObjectTableModel::rowsAboutToBeRemoved, this, [this] { synchronising_ = true; });
    connect(table_, &ObjectTableModel::rowsRemoved, this, [this] { synchronising_ = false; });
    setObjectName(specOf(kind).type);
    setModel(table_);
    setItemDelegate(new FieldDelegate(document, *table_, this));
    setSelectionBehavior(SelectRows);
    verticalHeader()->setVisible(table_->columnCount() > 1);
    horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; column < table_->columnCount(); ++column) {
        const FieldType type = table_->headingOf(column).type;
        const bool isLong = type == FieldType::Name || type == FieldType::Choice || type == FieldType::Values ||
                            type == FieldType::Rows;
        const int least = table_->columnCount() == 1 ? 0 : fontMetrics().averageCharWidth() * (isLong ? 24 : 14);
        setColumnWidth(column, std::max(least, horizontalHeader()->sectionSizeHint(column) + 8));
    }
    connect(table_, &ObjectTableModel::editRefused, this, &ObjectTable::editRefused);
    connect(this, &CellView::opened, this, &ObjectTable::open);
    connect(this, &CellView::deleteRequested, this, &ObjectTable::deleteSelectedRows);
    connect(&document, &Document::selectionChanged, this, &ObjectTable::followDocument);
    connect(&document, &Document::modelChanged, this, &ObjectTable::followDocument);
}

void ObjectTable::addRow() {
    commitTyping();
    const ObjectId id = document_.add(specOf(kind_));
    const QModelIndex name = table_->index(table_->rowOf(id), 0);
    setFocus();
    selectionModel()->setCurrentIndex(name, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    edit(name);
}

void ObjectTable::deleteSelectedRows() {
    commitTyping();
    document_.remove(selectedEntries());
}

ObjectId ObjectTable::currentId() const {
    return table_->rowCount() > 0 ? table_->idOf(std::max(currentIndex().row(), 0)) : ObjectId::None;
}

void ObjectTable::open(const QModelIndex& index) {
    if (const ObjectId id = table_->idOf(index.row()); id != ObjectId::None && table_->needsForm(index)) {
        document_.select({id});
        Q_EMIT formRequested({*document_.model().find(id), {table_->fieldOf(index).key}});
    }
}

std::vector<int> ObjectTable::selectedRows() const {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<ObjectId> ObjectTable::selectedEntries() const {
    std::vector<ObjectId> ids;
    for (const int row : selectedRows()) {
        ids.push_back(table_->idOf(row));
    }
    std::erase(ids, ObjectId::None);
    return ids;
}

void ObjectTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!synchronising_) {
        const QScopedValueRollback guard(synchronising_, true);
        document_.select(selectedEntries());
    }
}

void ObjectTable::followDocument() {
    if (synchronising_) {
        return;
    }
    const QScopedValueRollback guard(synchronising_, true);
    const std::unordered_set<ObjectId> ids(document_.selection().begin(), document_.selection().end());
    std::vector<int> rows;
    for (int row = 0; row < table_->rowCount(); ++row) {
        if (ids.contains(table_->idOf(row))) {
            rows.push_back(row);
        }
    }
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
