#include "editor/tools/connect_tool.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/document/document.h"
#include "editor/layout/router.h"

#include <algorithm>

namespace sojourn {

void ConnectTool::drag(const Pointer& pointer) {
    if (isBackwards_) {
        exit_ = exitAt(pointer.position);
    } else if (exit_) {
        target_ = targetAt(pointer.position, *exit_);
    }
    const FlowchartNode* source = scene_.flowchart().node(exit_.value_or(ExitId()).module);
    const FlowchartNode* target = scene_.flowchart().node(target_);
    Obstacles ends;
    for (const FlowchartNode* end : {source, target}) {
        if (end != nullptr) {
            ends.add(end->rect());
        }
    }
    const QPointF from = exit_ ? source->exitPort(exit_->index) : pointer.position;
    const QPointF to = target != nullptr ? target->entryPort() : pointer.position;
    scene_.setFeedback({.newConnector = Router(ends).route(from, to, target_),
                        .replacedConnector = exit_,
                        .target = isBackwards_ ? exit_.value_or(ExitId()).module : target_});
}

void ConnectTool::finish() {
    if (exit_ && target_ != ObjectId::None) {
        scene_.document().edit(CanvasScene::tr("Connect"),
                               [&, exit = *exit_](Model& model) { connectExit(model, exit, target_); });
    }
}

// A module leads to itself only by a drop on its other port, so that a slip of the hand makes no loop.
ObjectId ConnectTool::targetAt(QPointF point, ExitId exit) const {
    const FlowchartNode* node = scene_.flowchart().nodeAt(point, kPortReach, [&](const FlowchartNode& each) {
        return each.shape.hasEntry &&
               (each.id() != exit.module || QLineF(point, each.entryPort()).length() <= kPortReach);
    });
    return node != nullptr ? node->id() : ObjectId::None;
}

std::optional<ExitId> ConnectTool::exitAt(QPointF point) const {
    const FlowchartNode* node = scene_.flowchart().nodeAt(
        point, kPortReach, [&](const FlowchartNode& each) { return !each.exits.empty() && each.id() != target_; });
    if (node == nullptr) {
        return scene_.flowchart().exitAt(point, kPortReach);
    }
    const auto nearest = std::ranges::min_element(
        node->shape.exits, {}, [&](QPointF port) { return std::abs(node->position.y() + port.y() - point.y()); });
    return ExitId{node->id(), static_cast<int>(nearest - node->shape.exits.begin())};
}

}  // namespace sojourn
