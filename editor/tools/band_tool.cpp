#include "editor/tools/band_tool.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/document/document.h"

namespace sojourn {

BandTool::BandTool(CanvasScene& scene, const Pointer& press)
    : scene_(scene), press_(press), before_(scene.selectedNodes()) {
    if (!press.extendsSelection) {
        scene.selectConnector(std::nullopt);
    }
}

void BandTool::drag(const Pointer& pointer) {
    const QRectF band = QRectF(press_.position, pointer.position).normalized();
    std::vector<ObjectId> ids = press_.extendsSelection ? before_ : std::vector<ObjectId>();
    for (const FlowchartNode& node : scene_.flowchart().nodes()) {
        if (band.intersects(node.rect())) {
            ids.push_back(node.id());
        }
    }
    scene_.setFeedback({.band = band});
    scene_.document().select(std::move(ids));
}

void BandTool::cancel() {
    scene_.document().select(before_);
}

}  // namespace sojourn
