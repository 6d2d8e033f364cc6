#include "editor/tools/tool.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/document/document.h"
#include "editor/tools/band_tool.h"
#include "editor/tools/connect_tool.h"
#include "editor/tools/jump_tool.h"
#include "editor/tools/move_tool.h"

namespace sojourn {
namespace {

/// What is under the pointer. A port counts before its node, and a node before a connector.
struct Hit {
    Hit(const Flowchart& flowchart, const Pointer& pointer) {
        constexpr double kConnectorPixels = 6;
        const QPointF point = pointer.position;
        exit = flowchart.exitAt(point, kPortReach);
        entry = flowchart.nodeAt(point, kPortReach, [&](const FlowchartNode& each) {
            return each.shape.hasEntry && QLineF(point, each.entryPort()).length() <= kPortReach;
        });
        node = flowchart.nodeAt(point);
        jump = flowchart.nodeAt(point, kJumpMarkLength + kPortReach, [&](const FlowchartNode& each) {
            return node == nullptr && isOnLooseJumpMark(each, point);
        });
        connector = flowchart.connectorAt(point, kConnectorPixels / pointer.zoom);
    }

    std::optional<ExitId> exit;
    const FlowchartNode* entry;
    const FlowchartNode* node;
    const FlowchartNode* jump;
    std::optional<ExitId> connector;
};

}  // namespace

std::unique_ptr<Tool> toolFor(CanvasScene& scene, const Pointer& press) {
    const Hit hit(scene.flowchart(), press);
    if (hit.exit) {
        return std::make_unique<ConnectTool>(scene, *hit.exit);
    }
    if (hit.entry != nullptr) {
        return std::make_unique<ConnectTool>(scene, hit.entry->id());
    }
    if (hit.jump != nullptr) {
        return std::make_unique<JumpTool>(scene, hit.jump->id());
    }
    if (hit.node != nullptr) {
        return std::make_unique<MoveTool>(scene, hit.node->id(), press);
    }
    if (hit.connector) {
        scene.selectConnector(hit.connector);
        return std::make_unique<ConnectTool>(scene, *hit.connector);
    }
    return std::make_unique<BandTool>(scene, press);
}

Qt::CursorShape cursorFor(const CanvasScene& scene, const Pointer& pointer) {
    const Hit hit(scene.flowchart(), pointer);
    if (hit.exit || hit.entry != nullptr || hit.jump != nullptr) {
        return Qt::CrossCursor;
    }
    return hit.node == nullptr && hit.connector ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void selectUnder(CanvasScene& scene, const Pointer& pointer) {
    const Hit hit(scene.flowchart(), pointer);
    if (hit.node == nullptr) {
        scene.selectConnector(hit.connector);
    } else if (!scene.isSelected(hit.node->id())) {
        scene.document().select({hit.node->id()});
    }
}

}  // namespace sojourn
