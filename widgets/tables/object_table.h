#pragma once

#include "engine/model/problem.h"
#include "widgets/tables/cell_view.h"

namespace sojourn {

class Document;
class ObjectTableModel;

/// Edits the objects of one kind in place. Its selected rows are the document's selection.
class ObjectTable : public CellView {
    Q_OBJECT

public:
    ObjectTable(Document& document, Kind kind, QWidget* parent);

    Kind kind() const { return kind_; }
    /// Adds an object, and opens its name for typing.
    void addRow();
    /// Those with no entry have nothing to delete.
    std::vector<ObjectId> selectedEntries() const;
    void deleteSelectedRows();
    /// That of the current row, or else of the first; none if there are no rows.
    ObjectId currentId() const;

Q_SIGNALS:
    /// A cell was opened whose value only the form can edit.
    void formRequested(const sojourn::Place& place);
    void editRefused(const QString& reason);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    std::vector<int> selectedRows() const;
    void followDocument();
    void open(const QModelIndex& index);

    Document& document_;
    Kind kind_;
    ObjectTableModel* table_;
    bool synchronising_ = false;
};

}  // namespace sojourn
