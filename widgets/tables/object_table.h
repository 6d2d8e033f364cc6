#pragma once

#include "engine/model/problem.h"

#include <QTableView>

namespace sojourn {

class Document;
class ObjectTableModel;

/// Edits the objects of one kind in place. Its selected rows are the document's selection.
class ObjectTable : public QTableView {
    Q_OBJECT

public:
    ObjectTable(Document& document, Kind kind, QWidget* parent);

    Kind kind() const { return kind_; }
    /// Adds an object, and opens its name for typing.
    void addRow();
    void deleteSelectedRows();
    /// Gives the document the text of the cell that is being edited.
    void commitTyping();

Q_SIGNALS:
    /// A cell was opened whose value only the form can edit.
    void formRequested(const sojourn::Place& place);
    void editRefused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    std::vector<ObjectId> selectedIds() const;
    void followDocument();
    void open(const QModelIndex& index);

    Document& document_;
    Kind kind_;
    ObjectTableModel* table_;
    bool synchronising_ = false;
};

}  // namespace sojourn
