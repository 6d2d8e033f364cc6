#pragma once

#include "engine/run/row_list.h"

namespace sojourn {

/// `type` is that of the figure itself. With `detail` kNone there are no rows.
void addDetailRows(RowList& rows, const RunState& run, int detail, const RowType& type);
void addFrequencyRows(RowList& rows, const RunState& run, const StatisticInfo& statistic);

}  // namespace sojourn
