#pragma once

#include "widgets/results/figure_text.h"

#include <QAbstractTableModel>

#include <memory>

namespace sojourn {

/// One row for each statistic that passes the filter, under a heading row for each kind.
class ResultsTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setResults(std::shared_ptr<const Results> results);
    /// Keeps the rows that have every word in their kind, name or statistic.
    void setFilter(const QString& words);
    void setUnusedShown(bool shown);

    bool isHeading(int row) const { return rows_[row].isHeading; }
    /// For pasting into a spreadsheet: a header line, then these rows with all their digits.
    QString tabSeparated(const std::vector<int>& rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const Statistic* statistic = nullptr;  ///< For a heading, the first one below it.
        bool isHeading = false;
        bool beginsObject = false;
    };

    void selectRows();
    bool passes(const Statistic& statistic) const;
    QVariant headingData(const Row& row, ResultColumn column, int role) const;
    QString toolTip(const Statistic& statistic, ResultColumn column) const;

    std::shared_ptr<const Results> results_;
    std::unique_ptr<FigureText> text_;
    QStringList words_;
    bool unusedShown_ = false;
    std::vector<Row> rows_;
};

}  // namespace sojourn
