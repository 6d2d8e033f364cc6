#include "widgets/tables/resizing_model.h"

#include <algorithm>

namespace sojourn {

void ResizingModel::change(qsizetype rows, qsizetype columns, const std::function<void()>& replace) {
    resize(std::min(rows_, static_cast<int>(rows)), std::min(columns_, static_cast<int>(columns)));
    replace();
    resize(static_cast<int>(rows), static_cast<int>(columns));
    if (columns_ > 0) {
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columns_ - 1);
    }
    if (columns_ > 0 && rows_ > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rows_ - 1, columns_ - 1));
    }
}

void ResizingModel::resize(int rows, int columns) {
    if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
    if (columns < columns_) {
        beginRemoveColumns({}, columns, columns_ - 1);
        columns_ = columns;
        endRemoveColumns();
    } else if (columns > columns_) {
        beginInsertColumns({}, columns_, columns - 1);
        columns_ = columns;
        endInsertColumns();
    }
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
}

}  // namespace sojourn
