#pragma once

#include "engine/model/model.h"

#include <QJsonArray>

// A schedule's rows as plain values, and their edits. An edit leaves the expressions in other rows as they are.
namespace sojourn::timetable {

struct Row {
    QJsonValue value = 0;
    QJsonValue duration = QJsonValue::Undefined;

    bool lastsForEver() const { return duration.isUndefined(); }
    bool hasFixedLength() const { return duration.isDouble() && duration.toDouble() >= 0; }
    bool operator==(const Row&) const = default;
};

using Rows = std::vector<Row>;

/// How a schedule's times relate to the time of day. Time 0 is midnight at the start of a Monday.
struct DayClock {
    double hour = 1;  ///< In the schedule's unit.
    double day = 24;
    QString unit;  ///< As it is shown.

    double week() const { return 7 * day; }
    bool operator==(const DayClock&) const = default;
};

DayClock clockOf(const Model& model, const Object& schedule);
Rows rowsFrom(const QJsonValue& json);
QJsonArray toJson(const Rows& rows);

/// Without the noise that sums of decimal fractions leave.
double tidy(double number);
/// Where each row starts, and where the last one ends. A row with no fixed length gets a typical one.
std::vector<double> bordersOf(const Rows& rows);
/// How many rows, from the first, have a fixed length.
int fixedRowCount(const Rows& rows);

/// Numbers that are equal and next to each other become one row.
Rows merged(const Rows& rows);
/// Makes two rows of one, the first `length` long, or of half the length if that does not fit.
Rows split(Rows rows, int row, double length);
/// Whether this row can take in the next one without losing an expression.
bool canJoin(const Rows& rows, int row);
Rows joined(Rows rows, int row);
/// Whether the end of this row can move without changing an expression.
bool canMoveEnd(const Rows& rows, int row);
/// The next row gives or takes the difference. Nothing changes if either row would be left with no time.
Rows withLength(Rows rows, int row, double length);
/// A last row that no longer lasts for ever lasts to the end of its day.
Rows withLastForEver(Rows rows, bool forEver, const DayClock& clock);

}  // namespace sojourn::timetable
