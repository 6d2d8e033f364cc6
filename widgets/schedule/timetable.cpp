#include "widgets/schedule/timetable.h"

#include "editor/document/references.h"
#include "widgets/form/field_text.h"

#include <algorithm>
#include <cmath>

namespace sojourn::timetable {

DayClock clockOf(const Model& model, const Object& schedule) {
    const double stated = model.run().fields["hours_per_day"].toDouble();
    const double hoursPerDay = stated > 0 && stated <= 24 ? stated : 24;
    const QString unit = schedule.fields["units"].toString(baseUnitOf(model));
    const QHash<QString, double> hours = {{"seconds", 3600}, {"minutes", 60}, {"days", 1 / hoursPerDay}};
    const double hour = hours.value(unit, 1);
    return {hour, hour * hoursPerDay, fieldText(*specOf(Kind::Schedule).field("units", {}), unit)};
}

Rows rowsFrom(const QJsonValue& json) {
    Rows rows;
    for (const auto& entry : json.toArray()) {
        const QJsonArray pair = entry.toArray();
        rows.push_back({pair.at(0), pair.at(1)});
    }
    return rows;
}

QJsonArray toJson(const Rows& rows) {
    QJsonArray json;
    for (const Row& row : rows) {
        QJsonArray pair;
        pair.append(row.value);
        if (!row.lastsForEver()) {
            pair.append(row.duration);
        }
        json.append(pair);
    }
    return json;
}

double tidy(double number) {
    return QString::number(number, 'g', 12).toDouble();
}

std::vector<double> bordersOf(const Rows& rows) {
    double total = 0;
    int count = 0;
    for (const Row& row : rows) {
        total += row.hasFixedLength() ? row.duration.toDouble() : 0;
        count += row.hasFixedLength() ? 1 : 0;
    }
    const double typical = total > 0 ? total / count : 1;
    std::vector<double> borders = {0};
    for (const Row& row : rows) {
        const double length = row.lastsForEver() ? std::max(typical, total / 6) : typical;
        borders.push_back(borders.back() + (row.hasFixedLength() ? row.duration.toDouble() : length));
    }
    return borders;
}

int fixedRowCount(const Rows& rows) {
    return static_cast<int>(std::ranges::find_if_not(rows, &Row::hasFixedLength) - rows.begin());
}

Rows merged(const Rows& rows) {
    Rows result;
    for (const Row& row : rows) {
        result.push_back(row);
        const int previous = static_cast<int>(result.size()) - 2;
        if (canJoin(result, previous) && row.value.isDouble() && result[previous].value == row.value) {
            result = joined(std::move(result), previous);
        }
    }
    return result;
}

Rows split(Rows rows, int row, double length) {
    Row rest = rows[row];
    if (rest.hasFixedLength()) {
        const double whole = rest.duration.toDouble();
        length = length > 0 && tidy(length) < whole ? length : whole / 2;
        rest.duration = tidy(whole - length);
    } else if (!rest.lastsForEver() || !(length > 0)) {
        return rows;
    }
    rows[row].duration = tidy(length);
    rows.insert(rows.begin() + row + 1, rest);
    return rows;
}

bool canJoin(const Rows& rows, int row) {
    if (row + 1 >= std::ssize(rows) || !canMoveEnd(rows, row)) {
        return false;
    }
    return rows[row + 1].value.isDouble() || rows[row + 1].value == rows[row].value;
}

Rows joined(Rows rows, int row) {
    if (canJoin(rows, row)) {
        const Row& next = rows[row + 1];
        rows[row].duration =
            next.lastsForEver() ? next.duration : tidy(rows[row].duration.toDouble() + next.duration.toDouble());
        rows.erase(rows.begin() + row + 1);
    }
    return rows;
}

bool canMoveEnd(const Rows& rows, int row) {
    if (row < 0 || row >= std::ssize(rows) || !rows[row].hasFixedLength()) {
        return false;
    }
    return row + 1 == std::ssize(rows) || rows[row + 1].hasFixedLength() || rows[row + 1].lastsForEver();
}

Rows withLength(Rows rows, int row, double length) {
    if (!canMoveEnd(rows, row) || !(length > 0)) {
        return rows;
    }
    if (row + 1 < std::ssize(rows) && rows[row + 1].hasFixedLength()) {
        const double both = rows[row].duration.toDouble() + rows[row + 1].duration.toDouble();
        if (tidy(length) >= tidy(both)) {
            return rows;
        }
        rows[row + 1].duration = tidy(both - length);
    }
    rows[row].duration = tidy(length);
    return rows;
}

Rows withLastForEver(Rows rows, bool forEver, const DayClock& clock) {
    if (!rows.empty() && rows.back().lastsForEver() != forEver) {
        const double start = bordersOf(rows)[rows.size() - 1];
        const double midnight = (std::floor(tidy(start / clock.day)) + 1) * clock.day;
        rows.back().duration = forEver ? QJsonValue(QJsonValue::Undefined) : tidy(midnight - start);
    }
    return rows;
}

}  // namespace sojourn::timetable
