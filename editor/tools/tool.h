#pragma once

#include <QPointF>

#include <memory>

namespace sojourn {

class CanvasScene;

struct Pointer {
    QPointF position;  ///< In the scene.
    double zoom = 1;
    bool extendsSelection = false;  ///< Ctrl or Shift is down.
};

/// One gesture, from the press of the button on. It shows its feedback in the scene, and edits the document only
/// when it is finished. The model does not change while a tool lives.
class Tool {
public:
    virtual ~Tool() = default;

    /// Not called until the pointer has moved far enough to mean a drag.
    virtual void drag(const Pointer& pointer) = 0;
    /// The button came up. This follows the last drag, if there was any.
    virtual void finish() = 0;
    virtual void cancel() {}
};

/// The tool for what lies under the pointer. It may change the selection at once.
std::unique_ptr<Tool> toolFor(CanvasScene& scene, const Pointer& press);
/// Hints at the tool that a press would give.
Qt::CursorShape cursorFor(const CanvasScene& scene, const Pointer& pointer);
/// Selects the node or connector under the pointer, unless it is selected already. Over nothing, it deselects all.
void selectUnder(CanvasScene& scene, const Pointer& pointer);

}  // namespace sojourn
