#pragma once

#include "widgets/schedule/paste_labels.h"
#include "widgets/schedule/pasted_timetable.h"

#include <QCoreApplication>

namespace sojourn::timetable {

struct Paste {
    Q_DECLARE_TR_FUNCTIONS(sojourn::Paste)

public:
    [[noreturn]] static void refuse(const QString& cause);
};

/// Gives each value its slot of a day, or of as many days as the slots reach into. What they leave out is 0, and the
/// reading says so. Throws a Failure if the slots are out of order or overlap.
Pasted dayPlan(std::vector<Slot> times, const std::vector<QJsonValue>& values, const Clock& clock);

}  // namespace sojourn::timetable
