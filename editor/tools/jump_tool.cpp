#include "editor/tools/jump_tool.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/document/document.h"
#include "editor/tools/connect_tool.h"

#include <algorithm>

namespace sojourn {
namespace {

/// Null if the module finds its destination in another way, such as by a sequence.
const FieldSpec* destinationField(const Object& module) {
    const TypeSpec& spec = module.spec();
    const auto field =
        std::ranges::find_if(spec.fields, [](const FieldSpec& each) { return !each.moduleType.isEmpty(); });
    const auto displacesIt = [&](const QString& key) { return key != field->key && module.fields.contains(key); };
    return field == spec.fields.end() || std::ranges::any_of(spec.oneOf, displacesIt) ? nullptr : &*field;
}

}  // namespace

bool isOnLooseJumpMark(const FlowchartNode& node, QPointF point) {
    const QRectF mark(0, -kPortReach, kJumpMarkLength + kPortReach, 2 * kPortReach);
    return node.hasJumpMark && mark.contains(point - node.jumpPort()) && destinationField(node.object) != nullptr;
}

void JumpTool::drag(const Pointer& pointer) {
    const FlowchartNode& source = *scene_.flowchart().node(source_);
    const QString type = destinationField(source.object)->moduleType;
    const FlowchartNode* target = scene_.flowchart().nodeAt(
        pointer.position, kPortReach, [&](const FlowchartNode& each) { return each.object.type() == type; });
    target_ = target != nullptr ? target->id() : ObjectId::None;
    Obstacles ends;
    ends.add(source.rect());
    scene_.setFeedback({.newConnector = target != nullptr
                                            ? scene_.flowchart().jumpRoute(source_, target_)
                                            : Router(ends).route(source.jumpPort(), pointer.position, target_),
                        .target = target_});
}

void JumpTool::finish() {
    Document& document = scene_.document();
    if (const Object* target = document.model().find(target_)) {
        document.setValue(source_, {destinationField(*document.model().find(source_))->key}, target->name());
    }
    document.select({source_});
}

}  // namespace sojourn
