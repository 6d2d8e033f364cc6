#pragma once

#include "editor/layout/layout.h"
#include "editor/tools/tool.h"

namespace sojourn {

/// Selects by a click, and moves the selection by a drag. A module uses the resources or the method that are dropped
/// on it, and they stay where they were.
class MoveTool : public Tool {
public:
    MoveTool(CanvasScene& scene, ObjectId grabbed, const Pointer& press);

    void drag(const Pointer& pointer) override;
    void finish() override;

private:
    void finishClick();

    CanvasScene& scene_;
    ObjectId grabbed_;
    Pointer press_;
    bool wasSelected_;
    Positions before_;
    Positions after_;  ///< Empty until there is a drag.
    ObjectId target_ = ObjectId::None;
};

/// The module under the point if nodes of that kind can be dropped on it, else none.
ObjectId userAt(const CanvasScene& scene, QPointF point, Kind kind);

}  // namespace sojourn
