#include "editor/layout/geometry.h"

#include <algorithm>
#include <cmath>

namespace sojourn {

NodeShape shapeOf(const Object& node) {
    constexpr double kResourceHeight = 40;
    constexpr double kModuleHeight = 60;
    constexpr double kMethodHeight = 70;
    if (node.kind != Kind::Module) {
        return {.size = {kNodeWidth, node.kind == Kind::Method ? kMethodHeight : kResourceHeight}};
    }
    const std::vector<ModuleExit> exits = exitsOf(node);
    NodeShape shape{{kNodeWidth, kModuleHeight}, {0, kModuleHeight / 2}, node.spec().hasEntry};
    shape.labelsExits =
        std::ranges::any_of(exits, [](const ModuleExit& exit) { return exit.path != FieldPath{"next"}; });
    double y = shape.entry.y();
    if (shape.labelsExits && node.uses("next")) {
        y = kModuleHeight + kGrid;  // Below the settings.
    } else if (shape.labelsExits) {
        y += kGrid;  // The labels are the settings.
        shape.entry.setY(y);
    }
    for (std::size_t i = 0; i < exits.size(); ++i, y += kExitPitch) {
        shape.exits.emplace_back(kNodeWidth, y);
    }
    shape.size.setHeight(std::max(kModuleHeight, y));
    return shape;
}

std::optional<QPointF> positionOf(const Object& node) {
    const std::optional<QPointF> at = node.position();
    if (!at) {
        return std::nullopt;
    }
    return QPointF(std::clamp(at->x(), -kReach, kReach), std::clamp(at->y(), -kReach, kReach));
}

QPointF snapped(QPointF point) {
    // Adding zero turns a negative zero, which a file would show, into a plain one.
    return {std::round(point.x() / kGrid) * kGrid + 0.0, std::round(point.y() / kGrid) * kGrid + 0.0};
}

}  // namespace sojourn
