#include "editor/layout/layers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sojourn {
namespace {

constexpr double kAtTheBottom = std::numeric_limits<double>::infinity();
/// A flow of up to this many columns stays in one row.
constexpr int kShortRow = 6;
/// More connectors than this are hard to follow from one row to the next.
constexpr int kMostWrapped = 3;
/// Leaves room between two rows for resources, the connector that returns to the left, and queues.
constexpr double kWrapGap = 3 * kRowGap;

class Layering {
public:
    explicit Layering(const std::vector<FlowNode>& nodes)
        : nodes_(nodes), inward_(nodes.size()), onward_(nodes.size()), column_(nodes.size()), top_(nodes.size()) {}

    std::vector<QPointF> positions() {
        assignColumns(sortWithoutLoops());
        placeColumns();
        sortSourcesByTargets();
        placeColumns();
        std::vector<QPointF> positions(nodes_.size());
        double top = 0;
        int first = 0;
        for (const int end : rowEnds()) {
            top = placeRow(first, end, top, positions) + kWrapGap;
            first = end;
        }
        return positions;
    }

private:
    struct Link {
        int from;
        int exit;
    };

    /// Sources first, so that a loop is cut where it returns.
    std::vector<int> startingPoints() const {
        std::vector<int> starts(nodes_.size());
        std::iota(starts.begin(), starts.end(), 0);
        std::vector<bool> isTarget(nodes_.size());
        for (const FlowNode& node : nodes_) {
            for (const int target : node.targets) {
                if (target != FlowNode::kNowhere) {
                    isTarget[target] = true;
                }
            }
        }
        std::ranges::stable_partition(starts, [&](int node) { return !isTarget[node]; });
        return starts;
    }

    /// Searches depth first, keeps the links that close no loop, and returns each node before those it leads to.
    std::vector<int> sortWithoutLoops() {
        enum class Mark { New, Open, Done };
        std::vector<Mark> marks(nodes_.size(), Mark::New);
        std::vector<int> order;
        for (const int start : startingPoints()) {
            std::vector<Link> path;
            const auto enter = [&](int node) {
                if (marks[node] == Mark::New) {
                    marks[node] = Mark::Open;
                    path.push_back({node, 0});
                    discovered_.push_back(node);
                }
            };
            for (enter(start); !path.empty();) {
                const Link link = path.back();
                ++path.back().exit;
                if (link.exit == std::ssize(nodes_[link.from].targets)) {
                    marks[link.from] = Mark::Done;
                    order.push_back(link.from);
                    path.pop_back();
                } else if (const int to = nodes_[link.from].targets[link.exit];
                           to != FlowNode::kNowhere && marks[to] != Mark::Open) {
                    inward_[to].push_back(link);
                    onward_[link.from].push_back(to);
                    enter(to);
                }
            }
        }
        std::ranges::reverse(order);
        return order;
    }

    void assignColumns(const std::vector<int>& order) {
        for (const int node : order) {
            for (const int to : onward_[node]) {
                column_[to] = std::max(column_[to], column_[node] + 1);
            }
        }
        // A side stream moves up to where it joins, so that its connector is short.
        std::for_each(order.rbegin(), order.rend(), [&](int node) {
            const auto columnOf = [&](int other) { return column_[other]; };
            if (inward_[node].empty() && !onward_[node].empty()) {
                column_[node] = column_[std::ranges::min(onward_[node], {}, columnOf)] - 1;
            }
        });
        columns_.resize(std::ranges::max(column_) + 1);
        for (const int node : discovered_) {
            columns_[column_[node]].push_back(node);
        }
    }

    double heightOf(Link link) const { return top_[link.from] + nodes_[link.from].shape.exits[link.exit].y(); }

    /// The mean height of the ports that lead here. Sorting by it avoids most crossings.
    double barycentre(int node) const {
        double sum = 0;
        for (const Link link : inward_[node]) {
            sum += heightOf(link);
        }
        return inward_[node].empty() ? kAtTheBottom : sum / inward_[node].size();
    }

    /// In line with the highest port of the previous column that leads here, so that this connector is straight.
    double wishedTop(int node) const {
        double port = kAtTheBottom;
        for (const Link link : inward_[node]) {
            if (column_[link.from] == column_[node] - 1) {
                port = std::min(port, heightOf(link));
            }
        }
        return port == kAtTheBottom ? 0 : port - nodes_[node].shape.entry.y();
    }

    void placeColumns() {
        for (std::vector<int>& column : columns_) {
            std::ranges::stable_sort(column, {}, [&](int node) { return barycentre(node); });
            double free = -kAtTheBottom;
            for (const int node : column) {
                top_[node] = std::max(free, wishedTop(node));
                free = top_[node] + nodes_[node].shape.size.height() + kRowGap;
            }
        }
    }

    void sortSourcesByTargets() {
        for (std::vector<int>& column : columns_) {
            std::ranges::stable_sort(column, {},
                                     [&](int node) { return onward_[node].empty() ? 0 : top_[onward_[node].front()]; });
        }
    }

    /// The column after the last of each row. The more connectors lead onward, the longer a row gets before it ends.
    std::vector<int> rowEnds() const {
        const int count = static_cast<int>(columns_.size());
        // A row is about as high as a column is wide, so this aims at a block that is wider than it is high.
        const double longest = std::max<double>(kShortRow, std::sqrt(2.0 * count));
        const double length = count / std::ceil(count / longest);
        std::vector<int> ends;
        std::ptrdiff_t crossing = 0;
        for (int first = 0, end = 1; end < count; ++end) {
            for (const int node : columns_[end - 1]) {
                crossing += std::ssize(onward_[node]) - std::ssize(inward_[node]);
            }
            if (crossing <= kMostWrapped && end - first >= length + crossing - 1 && count - end > 1) {
                ends.push_back(end);
                first = end;
            }
        }
        ends.push_back(count);
        return ends;
    }

    /// Places the columns from `first` up to `end` below `top`, and returns the bottom of that row.
    double placeRow(int first, int end, double top, std::vector<QPointF>& positions) const {
        double highest = kAtTheBottom;
        for (int column = first; column < end; ++column) {
            for (const int node : columns_[column]) {
                highest = std::min(highest, top_[node]);
            }
        }
        double bottom = top;
        for (int column = first; column < end; ++column) {
            for (const int node : columns_[column]) {
                positions[node] = {(column - first) * kColumnPitch, top + top_[node] - highest};
                bottom = std::max(bottom, positions[node].y() + nodes_[node].shape.size.height());
            }
        }
        return bottom;
    }

    const std::vector<FlowNode>& nodes_;
    std::vector<std::vector<Link>> inward_;
    std::vector<std::vector<int>> onward_;
    std::vector<int> discovered_;
    std::vector<int> column_;
    std::vector<std::vector<int>> columns_;
    std::vector<double> top_;
};

}  // namespace

std::vector<QPointF> layOutInLayers(const std::vector<FlowNode>& nodes) {
    return nodes.empty() ? std::vector<QPointF>() : Layering(nodes).positions();
}

}  // namespace sojourn
