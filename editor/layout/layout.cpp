#include "editor/layout/layout.h"

#include "editor/document/references.h"
#include "editor/layout/layers.h"
#include "editor/layout/obstacles.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace sojourn {
namespace {

enum class Keep { Positions, Nothing };

class Layout {
public:
    Layout(const Model& model, Keep keep) : model_(model), modules_(model.objects(Kind::Module)), keep_(keep) {}

    Positions positions() {
        const auto needsPlace = [&](const Object& node) { return !givenPosition(node); };
        if (std::ranges::none_of(kNodeKinds,
                                 [&](Kind kind) { return std::ranges::any_of(model_.objects(kind), needsPlace); })) {
            return {};
        }
        readModel();
        left_ = obstacles_.bounds().left();
        for (const std::vector<int>& flow : unplacedFlows()) {
            placeFlow(flow);
            placeNodesUsedBy(flow);
        }
        std::vector<int> all(modules_.size());
        std::iota(all.begin(), all.end(), 0);
        placeNodesUsedBy(all);
        const QPointF spare = belowEverything();
        for (const Object& resource : model_.objects(Kind::Resource)) {
            placeNear(resource, spare);
        }
        placeOtherMethods();
        return found_;
    }

private:
    std::optional<QPointF> givenPosition(const Object& node) const {
        return keep_ == Keep::Positions ? positionOf(node) : std::nullopt;
    }

    void readModel() {
        neighbours_.resize(modules_.size());
        for (int from = 0; from < std::ssize(modules_); ++from) {
            FlowNode node{shapeOf(modules_[from])};
            for (const ModuleExit& exit : exitsOf(modules_[from])) {
                const Object* target = targetOf(model_, exit);
                const int to = target != nullptr ? model_.indexOf(target->id) : FlowNode::kNowhere;
                node.targets.push_back(to);
                if (target != nullptr) {
                    neighbours_[from].push_back(to);
                    neighbours_[to].push_back(from);
                }
            }
            keepPosition(modules_[from], node.shape.size);
            graph_.push_back(std::move(node));
        }
        for (const Kind kind : {Kind::Resource, Kind::Method}) {
            for (const Object& node : model_.objects(kind)) {
                keepPosition(node, shapeOf(node).size);
            }
        }
    }

    void keepPosition(const Object& node, QSizeF size) {
        if (const std::optional<QPointF> position = givenPosition(node)) {
            occupy(node.id, {*position, size});
        }
    }

    void occupy(ObjectId id, const QRectF& rect) {
        rects_[id] = rect;
        obstacles_.add(rect);
    }

    void place(ObjectId id, const QRectF& rect) {
        found_[id] = rect.topLeft();
        occupy(id, rect);
    }

    /// The connected groups of modules that have no position, each in the model's order.
    std::vector<std::vector<int>> unplacedFlows() const {
        std::vector<std::vector<int>> flows;
        std::vector<bool> seen(modules_.size());
        for (int start = 0; start < std::ssize(modules_); ++start) {
            std::vector<int> flow;
            const auto reach = [&](int module) {
                if (!seen[module] && !rects_.contains(modules_[module].id)) {
                    seen[module] = true;
                    flow.push_back(module);
                }
            };
            reach(start);
            for (std::size_t done = 0; done < flow.size();) {
                std::ranges::for_each(neighbours_[flow[done++]], reach);
            }
            if (!flow.empty()) {
                std::ranges::sort(flow);
                flows.push_back(std::move(flow));
            }
        }
        return flows;
    }

    QPointF belowEverything() const {
        const QRectF bounds = obstacles_.bounds();
        return bounds.isNull() ? QPointF() : snapped({left_, bounds.bottom() + kRowGap + kGrid});
    }

    /// Beside a module with a position that the flow is connected to, if there is one.
    QPointF originOf(const std::vector<int>& flow, QSizeF size) const {
        for (const int module : flow) {
            for (const int other : neighbours_[module]) {
                if (const auto placed = rects_.find(modules_[other].id); placed != rects_.end()) {
                    const bool follows = std::ranges::count(graph_[other].targets, module) > 0;
                    const QPointF step(follows ? kColumnPitch : -size.width() - kColumnGap, 0);
                    return obstacles_.freePlace(size, placed->second.topLeft() + step);
                }
            }
        }
        return belowEverything();
    }

    void placeFlow(const std::vector<int>& flow) {
        std::vector<FlowNode> nodes;
        for (const int module : flow) {
            nodes.push_back(graph_[module]);
            for (int& target : nodes.back().targets) {
                const auto found = std::ranges::lower_bound(flow, target);
                const bool isInside = found != flow.end() && *found == target;
                target = isInside ? static_cast<int>(found - flow.begin()) : FlowNode::kNowhere;
            }
        }
        const std::vector<QPointF> positions = layOutInLayers(nodes);
        QRectF bounds;
        for (std::size_t i = 0; i < flow.size(); ++i) {
            bounds |= QRectF(positions[i], nodes[i].shape.size);
        }
        const QPointF origin = originOf(flow, bounds.size());
        for (std::size_t i = 0; i < flow.size(); ++i) {
            place(modules_[flow[i]].id, {origin + positions[i], nodes[i].shape.size});
        }
    }

    /// Each goes below the middle of its users, in one of their columns.
    void placeNodesUsedBy(const std::vector<int>& modules) {
        std::map<ObjectId, QRectF> users;
        for (const int module : modules) {
            for (const ObjectId used : nodesUsedBy(model_, modules_[module])) {
                users[used] |= rects_.at(modules_[module].id);
            }
        }
        for (const auto& [used, area] : users) {
            const int middleColumn = static_cast<int>((area.width() + kColumnGap) / kColumnPitch - 1) / 2;
            placeNear(*model_.find(used), area.bottomLeft() + QPointF(middleColumn * kColumnPitch, kRowGap));
        }
    }

    void placeOtherMethods() {
        constexpr int kPerRow = 4;
        const QPointF origin = belowEverything();
        int count = 0;
        for (const Object& method : model_.objects(Kind::Method)) {
            if (!rects_.contains(method.id)) {
                const QSizeF size = shapeOf(method).size;
                const int row = count / kPerRow;
                const QPointF offset(count++ % kPerRow * kColumnPitch, row * (size.height() + 3 * kGrid));
                place(method.id, {origin + offset, size});
            }
        }
    }

    void placeNear(const Object& node, QPointF wish) {
        if (!rects_.contains(node.id)) {
            const QSizeF size = shapeOf(node).size;
            place(node.id, {obstacles_.freePlace(size, wish), size});
        }
    }

    const Model& model_;
    const std::vector<Object>& modules_;
    Keep keep_;
    std::vector<FlowNode> graph_;
    std::vector<std::vector<int>> neighbours_;
    std::unordered_map<ObjectId, QRectF> rects_;
    Obstacles obstacles_;
    double left_ = 0;  ///< Where flows begin.
    Positions found_;
};

}  // namespace

Positions missingPositions(const Model& model) {
    return Layout(model, Keep::Positions).positions();
}

Positions tidyPositions(const Model& model) {
    return Layout(model, Keep::Nothing).positions();
}

const Object* targetOf(const Model& model, const ModuleExit& exit) {
    return exit.target.isEmpty() ? nullptr : model.find(Kind::Module, exit.target);
}

}  // namespace sojourn
