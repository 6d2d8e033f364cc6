#pragma once

#include <QTableView>

namespace sojourn {

/// A grid in which typing or Enter edits a cell. The keys for the clipboard are left to its owner.
class CellView : public QTableView {
    Q_OBJECT

public:
    explicit CellView(QWidget* parent);

    /// Gives the model the text of the cell that is being edited.
    void commitTyping();

Q_SIGNALS:
    /// By Enter or a double click.
    void opened(const QModelIndex& index);
    void copyRequested();
    void pasteRequested();
    void deleteRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace sojourn
