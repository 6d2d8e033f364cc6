#include "editor/animation/animation.h"

#include "editor/animation/run_painter.h"
#include "editor/layout/router.h"
#include "editor/style/colors.h"

#include <set>
#include <unordered_set>

namespace sojourn {
namespace {

QString iconOf(StateRole role) {
    if (role == StateRole::Failed) {
        return "wrench";
    }
    return role == StateRole::Inactive ? "moon-fill" : "";
}

/// Null if the flowchart has no such way.
const QPolygonF* routeOf(const Flowchart& flowchart, const Snapshot::Move& move) {
    if (move.exit == Snapshot::kJump) {
        const QPolygonF& route = flowchart.jumpRoute(move.from, move.to);
        return route.isEmpty() ? nullptr : &route;
    }
    const Connector* connector = flowchart.connector({move.from, move.exit});
    return connector != nullptr && connector->to == move.to ? &connector->route : nullptr;
}

/// A travel ends with a jump, which need not be played if the entity has been seen on its way.
std::vector<Snapshot::Move> withoutArrivals(std::vector<Snapshot::Move> moves,
                                            const std::vector<Snapshot::Travel>& travels) {
    std::unordered_set<std::uint64_t> seen;
    for (const Snapshot::Travel& travel : travels) {
        seen.insert(travel.entity);
    }
    std::erase_if(
        moves, [&](const Snapshot::Move& move) { return move.exit == Snapshot::kJump && seen.erase(move.entity) > 0; });
    return moves;
}

}  // namespace

Animation::Animation() {
    constexpr int kFrameMilliseconds = 20;
    frames_.setInterval(kFrameMilliseconds);
    connect(&frames_, &QTimer::timeout, this, &Animation::advance);
}

void Animation::show(const Snapshot& snapshot) {
    modules_ = snapshot.modules;
    tokens_.add(withoutArrivals(snapshot.moves, travels_));
    travels_ = snapshot.travels;
    resources_.clear();
    for (const Snapshot::Resource& resource : snapshot.resources) {
        resources_[resource.id] = resource;
    }
    if (!frames_.isActive()) {
        frames_.start();
        sinceFrame_.start();
        Q_EMIT changed();
    }
}

void Animation::clear() {
    tokens_ = {};
    show({});
}

void Animation::advance() {
    tokens_.advance(sinceFrame_.restart() / 1000.0);
    if (tokens_.all().empty()) {
        frames_.stop();
    }
    Q_EMIT changed();
}

std::optional<NodeLook::State> Animation::stateOf(ObjectId resource) const {
    const auto found = resources_.find(resource);
    if (found == resources_.end()) {
        return std::nullopt;
    }
    const Snapshot::Resource& now = found->second;
    return NodeLook::State{stateColor(now.state), now.state.label().translated(),
                           countText(now.busy) + '/' + countText(now.capacity), iconOf(now.state.role)};
}

void Animation::paintWays(FlowchartPainter& painter, const Theme& theme, const Flowchart& flowchart,
                          const QRectF& visible) const {
    std::set<std::pair<ObjectId, ObjectId>> ways;
    for (const Snapshot::Travel& travel : travels_) {
        ways.emplace(travel.from, travel.to);
    }
    for (const auto& [entity, token] : tokens_.all()) {
        if (const Snapshot::Move& move = token.moves.front(); move.exit == Snapshot::kJump) {
            ways.emplace(move.from, move.to);
        }
    }
    for (const auto& [from, to] : ways) {
        const QPolygonF& route = flowchart.jumpRoute(from, to);
        if (!route.isEmpty() && visible.intersects(route.boundingRect().adjusted(-1, -1, 1, 1))) {
            painter.drawJump(route, theme.border);
        }
    }
}

void Animation::paint(QPainter& painter, const Theme& theme, const Flowchart& flowchart, const QRectF& visible,
                      FlowchartPainter::Detail detail) const {
    RunPainter parts(painter, theme);
    const auto nodeInView = [&](ObjectId id) {
        const FlowchartNode* node = detail == FlowchartPainter::Detail::Full ? flowchart.node(id) : nullptr;
        return node != nullptr && visible.intersects(node->rect()) ? node : nullptr;
    };
    for (const Snapshot::Module& module : modules_) {
        if (const FlowchartNode* node = nodeInView(module.id)) {
            parts.drawLoad(*node, module);
        }
    }
    for (const auto& [id, resource] : resources_) {
        if (const FlowchartNode* node = nodeInView(id); node != nullptr && resource.failed > 0) {
            parts.drawFailedUnits(*node, resource.failed);
        }
    }
    paintTokens(parts, flowchart);
}

void Animation::paintTokens(RunPainter& painter, const Flowchart& flowchart) const {
    for (const Snapshot::Travel& travel : travels_) {
        const QPolygonF& route = flowchart.jumpRoute(travel.from, travel.to);
        // An entity is in one place at a time, so the moves that brought it here are played first.
        if (!route.isEmpty() && !tokens_.all().contains(travel.entity)) {
            painter.drawToken(pointAlong(route, travel.progress), travel.type, travel.members);
        }
    }
    for (const auto& [entity, token] : tokens_.all()) {
        const Snapshot::Move& move = token.moves.front();
        if (const QPolygonF* route = routeOf(flowchart, move)) {
            painter.drawToken(pointAlong(*route, token.progress), move.type, move.members);
        }
    }
}

}  // namespace sojourn
