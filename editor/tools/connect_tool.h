#pragma once

#include "editor/document/edits.h"
#include "editor/tools/tool.h"

#include <optional>

namespace sojourn {

/// How far from a port a press or a drop still hits it.
inline constexpr double kPortReach = 10;

/// Draws a connector from an exit to a module, or backwards from an entry to an exit. A drop on nothing changes
/// nothing.
class ConnectTool : public Tool {
public:
    ConnectTool(CanvasScene& scene, ExitId exit) : scene_(scene), exit_(exit) {}
    ConnectTool(CanvasScene& scene, ObjectId target) : scene_(scene), target_(target), isBackwards_(true) {}

    void drag(const Pointer& pointer) override;
    void finish() override;

private:
    ObjectId targetAt(QPointF point, ExitId exit) const;
    std::optional<ExitId> exitAt(QPointF point) const;

    CanvasScene& scene_;
    std::optional<ExitId> exit_;
    ObjectId target_ = ObjectId::None;
    bool isBackwards_ = false;
};

}  // namespace sojourn
