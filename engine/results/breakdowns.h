#pragma once

#include "engine/results/results.h"

namespace sojourn {

/// The rows of one object that share an axis, as a table. It must not outlive the results.
struct Breakdown {
    /// One statistic along the axis.
    struct Column {
        QString title;
        const Statistic* first = nullptr;
        std::vector<const Statistic*> cells;  ///< One for each place; null where there is no row.
    };

    std::vector<const Statistic*> places;  ///< The first row at each place on the axis.
    std::vector<Column> columns;           ///< At least one. By period, all have one dimension.

    const Statistic& first() const { return *places.front(); }
    /// Such as "Period".
    QString placeHeading() const;
    QString placeLabel(std::size_t place) const;
    /// Without the object's name.
    QString title() const;
};

std::vector<Breakdown> breakdownsOf(const Results& results);

}  // namespace sojourn
