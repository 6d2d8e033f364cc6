#pragma once

#include <QStyledItemDelegate>

namespace sojourn {

class Document;
class ObjectTableModel;

/// Opens the editor that suits a cell's field.
class FieldDelegate : public QStyledItemDelegate {
public:
    FieldDelegate(const Document& document, const ObjectTableModel& table, QObject* parent)
        : QStyledItemDelegate(parent), document_(document), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// Does nothing. An editor is filled once, when it is made, so that a check that ends cannot wipe out typing.
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;

private:
    const Document& document_;
    const ObjectTableModel& table_;
};

}  // namespace sojourn
