#pragma once

#include "engine/model/problem.h"
#include "widgets/tables/table_columns.h"

#include <QAbstractTableModel>

#include <map>

namespace sojourn {

class Document;

/// The objects of one kind as rows, with a column for each of their usual fields. The edit role holds typed text,
/// or a choice's value. A queue or entity type with no entry has a row too, and gets an entry when that is edited.
class ObjectTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ObjectTableModel(Document& document, Kind kind, QObject* parent);

    const FieldSpec& headingOf(int column) const { return columns_[column].heading; }
    const FieldSpec& fieldOf(const QModelIndex& index) const;
    /// None for a row with no entry.
    ObjectId idOf(int row) const { return rows_[row].id; }
    int rowOf(ObjectId id) const;
    Object objectOf(int row) const;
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
    struct Row {
        ObjectId id = ObjectId::None;
        QString name;  ///< Only where a row may have no entry. It stays the same row when it gets or loses one.

        bool operator==(const Row& other) const {
            return id == ObjectId::None || other.id == ObjectId::None ? name == other.name : id == other.id;
        }
    };

    void followModel();
    void resetRows();
    void indexProblems();
    void repaintCells();
    std::vector<Row> rowsInModel() const;
    bool isBlank(const QModelIndex& index) const;
    void store(const QModelIndex& index, const QJsonValue& value);
    QVariant problemData(const QModelIndex& index, int role) const;

    Document& document_;
    const TypeSpec& type_;
    std::vector<FieldColumn> columns_;
    std::vector<Row> rows_;
    std::map<std::pair<ObjectId, int>, std::vector<Problem>> problemsByCell_;
};

}  // namespace sojourn
