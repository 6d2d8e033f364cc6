#pragma once

#include "editor/tools/tool.h"
#include "engine/model/model.h"

namespace sojourn {

struct FlowchartNode;

/// Whether the point is on the dashed arrow of a module that jumps to one named module, as a Route to its station.
bool isOnLooseJumpMark(const FlowchartNode& node, QPointF point);

/// Leads such an arrow to the module on which it is dropped. A drop on anything else changes nothing.
class JumpTool : public Tool {
public:
    JumpTool(CanvasScene& scene, ObjectId source) : scene_(scene), source_(source) {}

    void drag(const Pointer& pointer) override;
    void finish() override;

private:
    CanvasScene& scene_;
    ObjectId source_;
    ObjectId target_ = ObjectId::None;
};

}  // namespace sojourn
