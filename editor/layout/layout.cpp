#include "editor/layout/layout.h"

#include "editor/document/jumps.h"
#include "editor/document/references.h"
#include "editor/document/scopes.h"
#include "editor/layout/flow_groups.h"
#include "editor/layout/layers.h"
#include "editor/layout/obstacles.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <span>

namespace sojourn {
namespace {

enum class Keep { Positions, Nothing };

class Layout {
public:
    Layout(const Model& model, ObjectId submodel, Keep keep)
        : model_(model),
          modules_(contentsOf(model, submodel, std::array{Kind::Module})),
          others_(contentsOf(model, submodel, std::array{Kind::Resource, Kind::Method})),
          keep_(keep) {}

    Positions positions() {
        readModel();
        left_ = obstacles_.bounds().left();
        const std::vector<Flow> flows = unplacedFlows();
        for (const std::vector<int>& group : groupsOfFlows(linksBetween(flows))) {
            std::vector<Block> blocks;
            std::ranges::transform(group, std::back_inserter(blocks), [&](int flow) { return blockOf(flows[flow]); });
            placeGroup(blocks);
        }
        std::vector<int> all(modules_.size());
        std::iota(all.begin(), all.end(), 0);
        placeNodesUsedBy(all);
        const QPointF spare = belowEverything();
        for (const Object& node : others_) {
            if (node.kind == Kind::Resource) {
                placeNear(node, spare);
            }
        }
        placeOtherMethods();
        return found_;
    }

private:
    using Flow = std::vector<int>;

    /// A flow that is laid out in itself, from (0, 0).
    struct Block {
        Flow flow;
        std::vector<QPointF> positions;
        QSizeF size;
    };

    std::optional<QPointF> givenPosition(const Object& node) const {
        return keep_ == Keep::Positions ? positionOf(node) : std::nullopt;
    }

    void readModel() {
        for (int module = 0; module < std::ssize(modules_); ++module) {
            indices_[modules_[module].id] = module;
        }
        neighbours_.resize(modules_.size());
        for (int from = 0; from < std::ssize(modules_); ++from) {
            FlowNode node{shapeOf(model_, modules_[from])};
            for (const ModuleExit& exit : shownExits(model_, modules_[from])) {
                const Object* target = targetOf(model_, exit);
                const bool isHere = target != nullptr && indices_.contains(target->id);
                const int to = isHere ? indices_[target->id] : FlowNode::kNowhere;
                node.targets.push_back(to);
                if (isHere) {
                    neighbours_[from].push_back(to);
                    neighbours_[to].push_back(from);
                }
            }
            keepPosition(modules_[from], node.shape.size);
            graph_.push_back(std::move(node));
        }
        for (const Object& node : others_) {
            otherIds_.insert(node.id);
            keepPosition(node, shapeOf(model_, node).size);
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
    std::vector<Flow> unplacedFlows() const {
        std::vector<Flow> flows;
        std::vector<bool> seen(modules_.size());
        for (int start = 0; start < std::ssize(modules_); ++start) {
            Flow flow;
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

    std::vector<FlowLinks> linksBetween(const std::vector<Flow>& flows) const {
        std::unordered_map<ObjectId, int> flowOf;
        for (int flow = 0; flow < std::ssize(flows); ++flow) {
            for (const int module : flows[flow]) {
                flowOf[modules_[module].id] = flow;
            }
        }
        Jumps jumps(model_);
        std::vector<FlowLinks> links(flows.size());
        for (int flow = 0; flow < std::ssize(flows); ++flow) {
            for (const int module : flows[flow]) {
                links[flow].isSource = links[flow].isSource || !graph_[module].shape.hasEntry;
                for (const ObjectId target : jumps.from(modules_[module])) {
                    if (const auto found = flowOf.find(target); found != flowOf.end()) {
                        links[flow].targets.push_back(found->second);
                    }
                }
            }
        }
        return links;
    }

    QPointF belowEverything() const {
        const QRectF bounds = obstacles_.bounds();
        return bounds.isNull() ? QPointF() : snapped({left_, bounds.bottom() + kRowGap + kGrid});
    }

    /// Beside a module with a position that the flow is connected to, if there is one.
    QPointF originOf(const Flow& flow, QSizeF size) const {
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

    Block blockOf(const Flow& flow) const {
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
        return {flow, positions, bounds.size()};
    }

    /// In rows and columns, like the cells of a table.
    void placeGroup(const std::vector<Block>& blocks) {
        std::vector<QSizeF> sizes;
        std::ranges::transform(blocks, std::back_inserter(sizes), &Block::size);
        const std::vector<double> widths = columnWidthsFor(sizes);
        for (std::size_t first = 0; first < blocks.size(); first += widths.size()) {
            const auto row = std::span(blocks).subspan(first, std::min(widths.size(), blocks.size() - first));
            QPointF origin = blocks.size() == 1 ? originOf(row.front().flow, row.front().size) : belowEverything();
            Flow modules;
            for (std::size_t column = 0; const Block& block : row) {
                for (std::size_t i = 0; const int module : block.flow) {
                    place(modules_[module].id, {origin + block.positions[i++], graph_[module].shape.size});
                    modules.push_back(module);
                }
                origin.rx() += widths[column++];
            }
            placeNodesUsedBy(modules);
        }
    }

    /// Each goes below the middle of its users, in one of their columns.
    void placeNodesUsedBy(const std::vector<int>& modules) {
        std::map<ObjectId, QRectF> users;
        for (const int module : modules) {
            for (const ObjectId used : nodesUsedBy(model_, modules_[module])) {
                if (otherIds_.contains(used)) {
                    users[used] |= rects_.at(modules_[module].id);
                }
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
        for (const Object& method : others_) {
            if (!rects_.contains(method.id)) {
                const QSizeF size = shapeOf(model_, method).size;
                const int row = count / kPerRow;
                const QPointF offset(count++ % kPerRow * kColumnPitch, row * (size.height() + 3 * kGrid));
                place(method.id, {origin + offset, size});
            }
        }
    }

    void placeNear(const Object& node, QPointF wish) {
        if (!rects_.contains(node.id)) {
            const QSizeF size = shapeOf(model_, node).size;
            place(node.id, {obstacles_.freePlace(size, wish), size});
        }
    }

    const Model& model_;
    std::vector<Object> modules_;
    std::vector<Object> others_;  ///< Resources and methods.
    Keep keep_;
    std::unordered_map<ObjectId, int> indices_;  ///< Into `modules_`.
    std::unordered_set<ObjectId> otherIds_;
    std::vector<FlowNode> graph_;
    std::vector<std::vector<int>> neighbours_;
    std::unordered_map<ObjectId, QRectF> rects_;
    Obstacles obstacles_;
    double left_ = 0;  ///< Where flows begin.
    Positions found_;
};

}  // namespace

Positions missingPositions(const Model& model) {
    std::unordered_set<ObjectId> scopes;
    for (const Kind kind : kNodeKinds) {
        for (const Object& node : model.objects(kind)) {
            if (!positionOf(node)) {
                scopes.insert(scopeOf(model, node));
            }
        }
    }
    Positions positions;
    for (const ObjectId scope : scopes) {
        positions.merge(Layout(model, scope, Keep::Positions).positions());
    }
    return positions;
}

Positions tidyPositions(const Model& model, ObjectId submodel) {
    return Layout(model, submodel, Keep::Nothing).positions();
}

const Object* targetOf(const Model& model, const ModuleExit& exit) {
    return exit.target.isEmpty() ? nullptr : model.find(Kind::Module, exit.target);
}

}  // namespace sojourn
