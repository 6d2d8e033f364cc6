#pragma once

#include "engine/results/breakdowns.h"
#include "widgets/charts/chart_data.h"

namespace sojourn {

/// Steps by period, a histogram, or a bar for each of at most `mostBars` categories, all with their half widths.
ChartData chartOf(const Breakdown& breakdown, const Results& results, int mostBars);

}  // namespace sojourn
