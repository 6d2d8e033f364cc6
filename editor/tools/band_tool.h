#pragma once

#include "editor/tools/tool.h"
#include "engine/model/kind.h"

#include <vector>

namespace sojourn {

/// Selects the nodes that a rectangle touches.
class BandTool : public Tool {
public:
    BandTool(CanvasScene& scene, const Pointer& press);

    void drag(const Pointer& pointer) override;
    void finish() override {}
    void cancel() override;

private:
    CanvasScene& scene_;
    Pointer press_;
    std::vector<ObjectId> before_;
};

}  // namespace sojourn
