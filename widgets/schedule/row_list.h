#pragma once

#include "widgets/schedule/timetable.h"
#include "widgets/tables/resizing_model.h"

namespace sojourn {

/// A timetable's rows as a table, in which values and durations can be typed, expressions too.
class ScheduleRowList : public ResizingModel {
    Q_OBJECT

public:
    enum Column { Start, Value, Duration, ColumnCount };

    explicit ScheduleRowList(QObject* parent);

    void setTimetable(const timetable::Rows& rows, const timetable::DayClock& clock);

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& input, int role) override;

Q_SIGNALS:
    void edited(const sojourn::timetable::Rows& rows);
    void refused(const QString& reason);

private:
    timetable::Rows rows_;
    timetable::DayClock clock_;
    std::vector<double> borders_;
    int fixedRows_ = 0;
};

}  // namespace sojourn
