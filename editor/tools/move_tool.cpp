#include "editor/tools/move_tool.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/document/document.h"

#include <algorithm>

namespace sojourn {

MoveTool::MoveTool(CanvasScene& scene, ObjectId grabbed, const Pointer& press)
    : scene_(scene), grabbed_(grabbed), press_(press), wasSelected_(scene.isSelected(grabbed)) {
    if (!wasSelected_) {
        std::vector<ObjectId> ids = press.extendsSelection ? scene.selectedNodes() : std::vector<ObjectId>();
        ids.push_back(grabbed);
        scene.document().select(std::move(ids));
    }
    before_ = scene.selectedPositions();
}

void MoveTool::drag(const Pointer& pointer) {
    const QPointF start = before_[grabbed_];
    const QPointF offset = snapped(start + pointer.position - press_.position) - start;
    const Kind kind = scene_.flowchart().node(grabbed_)->object.kind;
    bool canBeDropped = kind == Kind::Resource || before_.size() == 1;
    for (const auto& [id, position] : before_) {
        after_[id] = position + offset;
        canBeDropped = canBeDropped && scene_.flowchart().node(id)->object.kind == kind;
    }
    target_ = canBeDropped ? userAt(scene_, pointer.position, kind) : ObjectId::None;
    scene_.displace(after_);
    scene_.setFeedback({.target = target_});
}

void MoveTool::finish() {
    Document& document = scene_.document();
    if (after_.empty()) {
        finishClick();
    } else if (target_ != ObjectId::None) {
        const bool isMethod = document.model().find(grabbed_)->kind == Kind::Method;
        document.edit(isMethod ? CanvasScene::tr("Use method") : CanvasScene::tr("Use resource"), [&](Model& model) {
            for (const ObjectId used : scene_.selectedNodes()) {
                useNode(model, target_, used);
            }
        });
    } else {
        document.edit(CanvasScene::tr("Move"), [&](Model& model) { moveNodes(model, after_); });
    }
}

// A press on a selected node keeps the selection, since a drag may follow.
void MoveTool::finishClick() {
    if (!press_.extendsSelection) {
        scene_.document().select({grabbed_});
    } else if (wasSelected_) {
        std::vector<ObjectId> ids = scene_.selectedNodes();
        std::erase(ids, grabbed_);
        scene_.document().select(std::move(ids));
    }
}

ObjectId userAt(const CanvasScene& scene, QPointF point, Kind kind) {
    const FlowchartNode* node =
        scene.flowchart().nodeAt(point, 0, [kind](const FlowchartNode& each) { return canUse(each.object, kind); });
    return node != nullptr ? node->id() : ObjectId::None;
}

}  // namespace sojourn
