#pragma once

#include "engine/results/breakdowns.h"

namespace sojourn {

/// A breakdown's table as people read it: the place, then the mean and half width of each statistic in one cell.
struct BreakdownText {
    QStringList headings;
    std::vector<QStringList> rows;
};

BreakdownText textOf(const Breakdown& breakdown, const Results& results);

/// Such as "Wait: Histogram".
QString nameOf(const Breakdown& breakdown);

/// For pasting into a spreadsheet: a header line, then means and half widths apart, with all their digits.
QString tabSeparated(const Breakdown& breakdown, const Results& results);

}  // namespace sojourn
