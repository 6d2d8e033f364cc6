#include "editor/flowchart/flowchart.h"

#include "editor/document/jumps.h"
#include "editor/document/references.h"
#include "editor/document/scopes.h"

#include <algorithm>

namespace sojourn {
namespace {

Router::Side sideOf(const FlowchartNode& node, int exit) {
    if (node.exits.size() == 1) {
        return Router::Side::Nearer;
    }
    return exit == 0 ? Router::Side::Above : Router::Side::Below;
}

}  // namespace

FlowchartNode::FlowchartNode(const Model& model, const Object& source)
    : object(source),
      shape(shapeOf(model, source)),
      text(textOf(source, baseUnitOf(model))),
      exits(shownExits(model, source)),
      hasQueue(source.uses("queue") || isUse(source)),
      isQueueLimited(hasLimitedQueue(model, source)),
      hasJumpMark(jumps(source)) {}

void Flowchart::update(const Model& model, ObjectId submodel) {
    const bool nodesMoved = updateNodes(model, submodel);
    if (updateConnectors(model) || nodesMoved || isDisplaced_) {
        reroute([](ObjectId) { return true; });
    }
    isDisplaced_ = false;
}

bool Flowchart::updateNodes(const Model& model, ObjectId submodel) {
    const QString baseUnit = baseUnitOf(model);
    const Positions missing = missingPositions(model);
    std::vector<FlowchartNode> nodes;
    std::unordered_map<ObjectId, std::size_t> indices;
    bool moved = false;
    for (const Object& object : contentsOf(model, submodel, kNodeKinds)) {
        const FlowchartNode* old = node(object.id);
        const bool isSame = old != nullptr && old->object == object && baseUnit == baseUnit_ &&
                            (!old->hasQueue || old->isQueueLimited == hasLimitedQueue(model, object));
        indices[object.id] = nodes.size();
        FlowchartNode& now = nodes.emplace_back(isSame ? *old : FlowchartNode(model, object));
        const std::optional<QPointF> position = positionOf(object);
        now.position = position ? *position : missing.at(object.id);
        moved = moved || old == nullptr || old->position != now.position || old->shape != now.shape ||
                old->hasQueue != now.hasQueue;
    }
    moved = moved || nodes.size() != nodes_.size();
    nodes_ = std::move(nodes);
    indices_ = std::move(indices);
    baseUnit_ = baseUnit;
    return moved;
}

bool Flowchart::updateConnectors(const Model& model) {
    std::map<ExitId, Connector> connectors;
    for (const FlowchartNode& from : nodes_) {
        for (int exit = 0; exit < std::ssize(from.exits); ++exit) {
            if (const Object* target = targetOf(model, from.exits[exit]);
                target != nullptr && node(target->id) != nullptr) {
                connectors[{from.id(), exit}].to = target->id;
            }
        }
    }
    const auto haveSameEnds = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.to == b.second.to;
    };
    if (std::ranges::equal(connectors, connectors_, haveSameEnds)) {
        return false;
    }
    connectors_ = std::move(connectors);
    return true;
}

void Flowchart::displace(const Positions& positions) {
    for (const auto& [id, position] : positions) {
        nodes_[indices_.at(id)].position = position;
    }
    isDisplaced_ = true;
    reroute([&](ObjectId id) { return positions.contains(id); });
}

void Flowchart::reroute(const std::function<bool(ObjectId)>& hasMoved) {
    Obstacles obstacles;
    for (const FlowchartNode& each : nodes_) {
        obstacles.add(each.rect().adjusted(0, each.hasQueue ? -kQueueHeight : 0, 0, 0));
    }
    router_ = Router(std::move(obstacles));
    jumpRoutes_.clear();
    // Short connectors have the least choice, so they go first.
    for (const bool isShortPass : {true, false}) {
        for (auto& [exit, connector] : connectors_) {
            const QPointF from = node(exit.module)->exitPort(exit.index);
            const QPointF to = node(connector.to)->entryPort();
            const bool isShort = to.x() > from.x() && to.x() - from.x() < kColumnPitch;
            if (isShort == isShortPass && (hasMoved(exit.module) || hasMoved(connector.to))) {
                connector.route = router_.route(from, to, connector.to, sideOf(*node(exit.module), exit.index));
            }
        }
    }
}

const FlowchartNode* Flowchart::node(ObjectId id) const {
    const auto found = indices_.find(id);
    return found != indices_.end() ? &nodes_[found->second] : nullptr;
}

const Connector* Flowchart::connector(ExitId exit) const {
    const auto found = connectors_.find(exit);
    return found != connectors_.end() ? &found->second : nullptr;
}

const QPolygonF& Flowchart::jumpRoute(ObjectId from, ObjectId to) const {
    const auto [entry, isNew] = jumpRoutes_.try_emplace({from, to});
    if (isNew && node(from) != nullptr && node(to) != nullptr) {
        entry->second = router_.choose(node(from)->jumpPort(), node(to)->entryPort(), to);
    }
    return entry->second;
}

QRectF Flowchart::bounds() const {
    QRectF bounds;
    for (const FlowchartNode& each : nodes_) {
        bounds |= each.rect().adjusted(0, 0, each.hasJumpMark ? kJumpMarkLength : 0, 0);
    }
    for (const auto& [exit, connector] : connectors_) {
        bounds |= connector.route.boundingRect();
    }
    return bounds;
}

QPointF Flowchart::freePlace(QSizeF size, QPointF wish) const {
    Obstacles obstacles;
    for (const FlowchartNode& each : nodes_) {
        obstacles.add(each.rect());
    }
    return obstacles.freePlace(size, wish);
}

const FlowchartNode* Flowchart::nodeAt(QPointF point, double reach,
                                       const std::function<bool(const FlowchartNode&)>& accepts) const {
    const auto found = std::find_if(nodes_.rbegin(), nodes_.rend(), [&](const FlowchartNode& each) {
        return each.rect().adjusted(-reach, -reach, reach, reach).contains(point) && (!accepts || accepts(each));
    });
    return found != nodes_.rend() ? &*found : nullptr;
}

std::optional<ExitId> Flowchart::exitAt(QPointF point, double reach) const {
    const FlowchartNode* owner = nodeAt(point, reach);
    std::optional<ExitId> nearest;
    for (int exit = 0; owner != nullptr && exit < std::ssize(owner->exits); ++exit) {
        if (const double distance = QLineF(point, owner->exitPort(exit)).length(); distance <= reach) {
            reach = distance;
            nearest = ExitId{owner->id(), exit};
        }
    }
    return nearest;
}

std::optional<ExitId> Flowchart::connectorAt(QPointF point, double reach) const {
    std::optional<ExitId> nearest;
    for (const auto& [exit, connector] : connectors_) {
        if (const double distance = distanceTo(connector.route, point); distance <= reach) {
            reach = distance;
            nearest = exit;
        }
    }
    return nearest;
}

}  // namespace sojourn
