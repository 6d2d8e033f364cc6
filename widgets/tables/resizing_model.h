#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace sojourn {

/// A table whose contents are replaced as a whole. Rows and columns come and go at the end, so a view keeps its place.
class ResizingModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : columns_; }

protected:
    /// `replace` runs while the size suits both the old contents and the new.
    void change(qsizetype rows, qsizetype columns, const std::function<void()>& replace);

private:
    void resize(int rows, int columns);

    int rows_ = 0;
    int columns_ = 0;
};

}  // namespace sojourn
