#include "editor/layout/flow_groups.h"

#include "editor/layout/geometry.h"

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

using Links = std::vector<std::vector<int>>;

/// Those of `starts` that are not yet `seen`, and breadth first all that they lead to. It marks them as seen.
std::vector<int> reachedFrom(const std::vector<int>& starts, const Links& links, std::vector<bool>& seen) {
    std::vector<int> reached;
    const auto reach = [&](int flow) {
        if (!seen[flow]) {
            seen[flow] = true;
            reached.push_back(flow);
        }
    };
    std::ranges::for_each(starts, reach);
    for (std::size_t done = 0; done < reached.size();) {
        std::ranges::for_each(links[reached[done++]], reach);
    }
    return reached;
}

}  // namespace

std::vector<std::vector<int>> groupsOfFlows(const std::vector<FlowLinks>& flows) {
    Links onward(flows.size());
    Links bothWays(flows.size());
    for (int from = 0; from < std::ssize(flows); ++from) {
        onward[from] = flows[from].targets;
        for (const int to : flows[from].targets) {
            bothWays[from].push_back(to);
            bothWays[to].push_back(from);
        }
    }
    std::vector<std::vector<int>> groups;
    std::vector<bool> isGrouped(flows.size());
    std::vector<bool> isOrdered(flows.size());
    for (int first = 0; first < std::ssize(flows); ++first) {
        std::vector<int> members = reachedFrom({first}, bothWays, isGrouped);
        if (members.empty()) {
            continue;
        }
        std::ranges::sort(members);
        std::vector<int> sources = members;
        std::erase_if(sources, [&](int flow) { return !flows[flow].isSource; });
        std::vector<int>& group = groups.emplace_back(reachedFrom(sources, onward, isOrdered));
        for (const int member : members) {
            std::ranges::copy(reachedFrom({member}, onward, isOrdered), std::back_inserter(group));
        }
    }
    return groups;
}

std::vector<double> columnWidthsFor(const std::vector<QSizeF>& flows) {
    constexpr double kAspect = 2;
    // Wider than between connected modules. Below a flow there is room for its resources.
    constexpr QSizeF kGap(2 * kColumnGap + 2 * kGrid, 3 * kRowGap);
    QSizeF sum(0, 0);
    for (const QSizeF& flow : flows) {
        sum += flow + kGap;
    }
    std::vector<double> widths(
        std::max(1L, std::lround(std::sqrt(kAspect * flows.size() * sum.height() / sum.width()))));
    for (std::size_t i = 0; i < flows.size(); ++i) {
        double& width = widths[i % widths.size()];
        width = std::max(width, flows[i].width() + kGap.width());
    }
    return widths;
}

}  // namespace sojourn
