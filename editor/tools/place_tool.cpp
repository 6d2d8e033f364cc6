#include "editor/tools/place_tool.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/document/document.h"
#include "editor/tools/move_tool.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

FlowchartNode previewOf(const TypeSpec& type, const Model& model) {
    Object object{ObjectId::None, type.kind, starterFields(type)};
    object.fields.insert("name", type.label.translated());
    return {model, object};
}

}  // namespace

std::vector<const TypeSpec*> placeableTypes() {
    std::vector<const TypeSpec*> types;
    std::ranges::transform(moduleSpecs(), std::back_inserter(types), [](const TypeSpec& type) { return &type; });
    types.insert(types.end(), {&specOf(Kind::Resource), &specOf(Kind::Method)});
    std::ranges::stable_sort(types, {}, &TypeSpec::family);
    return types;
}

PlaceTool::PlaceTool(CanvasScene& scene, const TypeSpec& type, QJsonObject fields)
    : scene_(scene), type_(type), fields_(std::move(fields)), preview_(previewOf(type, scene.document().model())) {}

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
    fields_.insert("at", QJsonArray{preview_.position.x(), preview_.position.y()});
    ObjectId id = ObjectId::None;
    scene_.document().edit(Document::tr("Add %1").arg(type_.label.translated()), [&](Model& model) {
        id = addObject(model, type_, fields_, scene_.document().scope().submodel);
        if (target_ != ObjectId::None) {
            useNode(model, target_, id);
        }
    });
    scene_.document().select({id});
}

}  // namespace sojourn
