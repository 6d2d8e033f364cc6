#pragma once

#include "editor/flowchart/flowchart.h"
#include "editor/tools/tool.h"

namespace sojourn {

/// Every type that can be put on the canvas, family by family.
std::vector<const TypeSpec*> placeableTypes();

/// Adds a new module or resource under the pointer, or at the nearest free place, and selects it. A resource that is
/// dropped on a module is added to it.
class PlaceTool : public Tool {
public:
    PlaceTool(CanvasScene& scene, const TypeSpec& type, QJsonObject fields = {});

    void drag(const Pointer& pointer) override;
    /// Instead of a drag: puts the top left corner at the free place nearest to `wish`.
    void aimNear(QPointF wish);
    QPointF position() const { return preview_.position; }
    void finish() override;

private:
    CanvasScene& scene_;
    const TypeSpec& type_;
    QJsonObject fields_;
    FlowchartNode preview_;
    ObjectId target_ = ObjectId::None;
};

}  // namespace sojourn
