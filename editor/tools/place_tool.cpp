#include "editor/tools/place_tool.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/document/document.h"
#include "editor/document/references.h"
#include "editor/tools/move_tool.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

FlowchartNode previewOf(const TypeSpec& type, const Model& model) {
    Object object{ObjectId::None, type.kind, starterFields(type)};
    object.fields.insert("name", type.label.translated());
    return {object, baseUnitOf(model)};
}

}  // namespace

PlaceTool::PlaceTool(CanvasScene& scene, const TypeSpec& type)
    : scene_(scene), type_(type), preview_(previewOf(type, scene.document().model())) {}

void PlaceTool::drag(const Pointer& pointer) {
    const QPointF handle(kNodeWidth / 2, preview_.object.kind == Kind::Module ? preview_.shape.entry.y()
                                                                              : preview_.shape.size.height() / 2);
    preview_.position = snapped(pointer.position - handle);
    target_ = userAt(scene_, pointer.position, type_.kind);
    scene_.setFeedback({.newNode = preview_, .target = target_});
}

void PlaceTool::aimNear(QPointF wish) {
    preview_.position = scene_.flowchart().freePlace(preview_.shape.size, wish);
}

void PlaceTool::finish() {
    const auto isCovered = [&](const FlowchartNode& node) { return node.rect().intersects(preview_.rect()); };
    if (const FlowchartNode* target = scene_.flowchart().node(target_)) {
        aimNear(target->rect().bottomLeft() + QPointF(0, kRowGap));
    } else if (std::ranges::any_of(scene_.flowchart().nodes(), isCovered)) {
        aimNear(preview_.position);
    }
    ObjectId id = ObjectId::None;
    scene_.document().edit(Document::tr("Add %1").arg(type_.label.translated()), [&](Model& model) {
        id = addObject(model, type_, {{"at", QJsonArray{preview_.position.x(), preview_.position.y()}}});
        if (target_ != ObjectId::None) {
            useNode(model, target_, id);
        }
    });
    scene_.document().select({id});
}

}  // namespace sojourn
