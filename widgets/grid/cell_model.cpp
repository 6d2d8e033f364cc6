#include "widgets/grid/cell_model.h"

#include "widgets/grid/cell_text.h"
#include "widgets/grid/table_edits.h"

namespace sojourn {

void CellModel::showRows(const Object& table) {
    const QStringList headings = columnNamesOf(table);
    const QJsonArray rows = table.fields["rows"].toArray();
    if (sheet_ != nullptr || headings != headings_ || rows != rows_) {
        show(headings, rows, nullptr);
    }
}

void CellModel::showSheet(const std::shared_ptr<const Sheet>& sheet) {
    show(sheet != nullptr ? sheet->header : QStringList(), {}, sheet);
}

void CellModel::show(const QStringList& headings, const QJsonArray& rows, const std::shared_ptr<const Sheet>& sheet) {
    const bool areNew = headings != headings_;
    change(sheet != nullptr ? std::ssize(sheet->lines) : rows.size(), headings.size(), [&] {
        headings_ = headings;
        rows_ = rows;
        sheet_ = sheet;
    });
    if (areNew) {
        Q_EMIT headingsChanged();
    }
}

QJsonValue CellModel::valueAt(int row, int column) const {
    const QJsonValue value = sheet_ != nullptr ? cellValue(sheet_->columns[column][row]) : rows_[row][column];
    return value.isUndefined() ? "" : value;
}

QVariant CellModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return expressionText(valueAt(index.row(), index.column()));
    }
    if (role == Qt::TextAlignmentRole && valueAt(index.row(), index.column()).isDouble()) {
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    return {};
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return headings_.value(section);
    }
    return ResizingModel::headerData(section, orientation, role);
}

Qt::ItemFlags CellModel::flags(const QModelIndex& index) const {
    return ResizingModel::flags(index) | (index.isValid() && sheet_ == nullptr ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool CellModel::setData(const QModelIndex& index, const QVariant& input, int role) {
    if (input != data(index, role)) {
        Q_EMIT typed({index.column(), index.row()}, input.toString());
    }
    return true;
}

}  // namespace sojourn
