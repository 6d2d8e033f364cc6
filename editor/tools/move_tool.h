#pragma once

#include "editor/layout/layout.h"
#include "editor/tools/tool.h"

namespace sojourn {

/// Selects by a click, and moves the selection by a drag. Resources that are dropped on a module are added to it, and
/// stay where they were.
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

/// The module under the point if resources can be dropped on it, else none.
ObjectId resourceUserAt(const CanvasScene& scene, QPointF point);

}  // namespace sojourn
