#include "widgets/schedule/row_list.h"

#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/schedule/week.h"

#include <QGuiApplication>
#include <QPalette>

namespace sojourn {

ScheduleRowList::ScheduleRowList(QObject* parent) : ResizingModel(parent) {
    change(0, ColumnCount, [] {});
}

void ScheduleRowList::setTimetable(const timetable::Rows& rows, const timetable::DayClock& clock) {
    if (rows == rows_ && clock == clock_) {
        return;
    }
    change(std::ssize(rows), ColumnCount, [&] {
        rows_ = rows;
        clock_ = clock;
        borders_ = timetable::bordersOf(rows);
        fixedRows_ = timetable::fixedRowCount(rows);
    });
}

QVariant ScheduleRowList::data(const QModelIndex& index, int role) const {
    const timetable::Row& row = rows_[index.row()];
    const bool isForEver = index.column() == Duration && row.lastsForEver();
    if (role == Qt::ForegroundRole && (index.column() == Start || isForEver)) {
        return QGuiApplication::palette().color(QPalette::PlaceholderText);
    }
    const QJsonValue& value = index.column() == Value ? row.value : row.duration;
    if (role == Qt::ToolTipRole && index.column() != Start) {
        return plainToolTip(value.toString());
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    if (index.column() == Start) {
        return index.row() <= fixedRows_ ? timetable::momentText(borders_[index.row()], borders_.back(), clock_) : "";
    }
    return isForEver && role == Qt::DisplayRole ? tr("for ever") : expressionText(value);
}

QVariant ScheduleRowList::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        const QString unit = clock_.unit.left(1).toUpper() + clock_.unit.mid(1);
        return QStringList{tr("From"), tr("Value"), unit}.value(section);
    }
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags ScheduleRowList::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() > Start ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool ScheduleRowList::setData(const QModelIndex& index, const QVariant& input, int role) {
    if (input == data(index, role)) {
        return true;
    }
    const QJsonValue value = fieldValue({}, input.toString());
    if (value.isUndefined() && (index.column() == Value || index.row() + 1 < rowCount())) {
        Q_EMIT refused(index.column() == Value ? tr("A row needs a value.")
                                               : tr("Only the last row can go without a duration."));
        return false;
    }
    timetable::Rows rows = rows_;
    (index.column() == Value ? rows[index.row()].value : rows[index.row()].duration) = value;
    Q_EMIT edited(rows);
    return true;
}

}  // namespace sojourn
