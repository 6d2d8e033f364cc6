#pragma once

#include "engine/model/problem.h"

#include <QAbstractTableModel>

#include <map>

namespace sojourn {

class Document;

/// The objects of one kind as rows, with a column for each of their usual fields. The edit role holds typed text,
/// or a choice's value.
class ObjectTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ObjectTableModel(Document& document, Kind kind, QObject* parent);

    const FieldSpec& fieldOf(int column) const { return *columns_[column]; }
    ObjectId idOf(int row) const { return ids_[row]; }
    /// Whether the cell holds what only the form can edit, such as a list of states.
    bool needsForm(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& input, int role) override;

Q_SIGNALS:
    void editRefused(const QString& reason);

private:
    void followModel();
    void resetRows();
    void indexProblems();
    void repaintCells();
    std::vector<ObjectId> idsInModel() const;
    QJsonObject fieldsOf(const QModelIndex& index) const;
    QVariant problemData(const QModelIndex& index, int role) const;

    Document& document_;
    const TypeSpec& type_;
    std::vector<const FieldSpec*> columns_;
    std::vector<ObjectId> ids_;
    std::map<std::pair<ObjectId, int>, std::vector<Problem>> problemsByCell_;
};

}  // namespace sojourn
