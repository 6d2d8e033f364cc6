#pragma once

#include "widgets/grid/table_file.h"
#include "widgets/tables/detail_editor.h"

class QLineEdit;

namespace sojourn {

class CellModel;
class CellView;

/// Edits the cells of a table as a spreadsheet does, or shows those of its file.
class TableEditor : public DetailEditor {
    Q_OBJECT

public:
    TableEditor(Document& document, QWidget* parent);

    void commitTyping() override;

protected:
    void refresh(const Object& table) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTools();
    void connectGrid();
    void fitColumns();
    /// The selected columns and rows, or the first cell.
    QRect selectedBlock() const;
    void moveTo(int row, int column);
    void store(const QJsonObject& fields);
    void storeCell(QPoint cell, const QString& text);
    void addRow();
    void removeRows();
    void addColumn();
    void removeColumns();
    void liftFirstRow();
    void startRenaming(int column);
    void finishRenaming();
    void clearCells();
    void copy() const;
    void paste();

    CellModel* cells_;
    CellView* view_;
    QLineEdit* heading_;
    int renamedColumn_ = -1;
    bool isFile_ = false;
    QList<QToolButton*> editingTools_;
    QToolButton* reload_ = nullptr;
    TableLoader loader_;
};

}  // namespace sojourn
