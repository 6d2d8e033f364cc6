#pragma once

#include <QSizeF>

#include <vector>

// How flows that no connector joins are arranged among themselves.
namespace sojourn {

struct FlowLinks {
    bool isSource = false;     ///< Entities begin in it.
    std::vector<int> targets;  ///< The flows that it jumps to.
};

/// The indices of the flows that jumps join. In each group the sources come first, then the flows one jump away, and
/// so on.
std::vector<std::vector<int>> groupsOfFlows(const std::vector<FlowLinks>& flows);

/// The columns of a table with a cell for each of these flows, row by row, that is wider than it is high. The widths
/// include the gaps.
std::vector<double> columnWidthsFor(const std::vector<QSizeF>& flows);

}  // namespace sojourn
