#pragma once

#include "widgets/schedule/paste_labels.h"
#include "widgets/schedule/pasted_timetable.h"

#include <QCoreApplication>

#include <map>

namespace sojourn::timetable {

struct Paste {
    Q_DECLARE_TR_FUNCTIONS(sojourn::Paste)

public:
    [[noreturn]] static void refuse(const QString& cause);
};

struct TimedValue {
    Slot slot;
    QJsonValue value;
};

using Day = std::vector<TimedValue>;

/// Rows for one day, or for as many as the slots reach into. What they leave out is 0, and the reading says so.
/// Throws a Failure if the slots are out of order or overlap.
Pasted dayPlan(Day day, const DayClock& clock);
/// The same for a week, from 0 for Monday. A value that goes on past midnight does so into the next day.
Pasted weekPlan(const std::map<int, Day>& days, const DayClock& clock);

}  // namespace sojourn::timetable
