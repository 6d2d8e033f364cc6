#pragma once

#include "editor/layout/geometry.h"

namespace sojourn {

/// A module of a flow, with the indices of the modules that its exits lead to.
struct FlowNode {
    static constexpr int kNowhere = -1;

    NodeShape shape;
    std::vector<int> targets;  ///< One for each exit.
};

/// Arranges one connected flow in columns, from (0, 0). A long flow wraps into rows, as text does. Only the connectors
/// that close a loop or begin a row lead to the left.
std::vector<QPointF> layOutInLayers(const std::vector<FlowNode>& nodes);

}  // namespace sojourn
