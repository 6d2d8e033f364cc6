#include "editor/layout/geometry.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

/// The exit "Next", or the only one of a use of a submodel.
bool beginsWithPlainExit(const Object& module, const std::vector<ModuleExit>& exits) {
    if (exits.empty() || module.uses("exits")) {
        return exits.size() == 1;
    }
    return exits.front().path == FieldPath{"next"} && module.fieldAt({"next"})->label.english() == u"Next";
}

}  // namespace

bool hasLimitedQueue(const Model& model, const Object& node) {
    const QString name = model.objects(Kind::Queue).empty() ? QString() : queueNameOf(node);
    const Object* queue = name.isEmpty() ? nullptr : model.find(Kind::Queue, name);
    return queue != nullptr && queue->fields.contains(u"capacity");
}

std::vector<ModuleExit> shownExits(const Model& model, const Object& node) {
    std::vector<ModuleExit> exits = exitsOf(node);
    while (!exits.empty() && exits.back().target.isEmpty() && node.fieldAt(exits.back().path)->advanced &&
           !hasLimitedQueue(model, node)) {
        exits.pop_back();
    }
    return exits;
}

NodeShape shapeOf(const Model& model, const Object& node) {
    constexpr double kResourceHeight = 40;
    constexpr double kMethodHeight = 70;
    if (node.kind == Kind::Method) {
        return {.size = {kNodeWidth, kMethodHeight}};
    }
    if (node.kind != Kind::Module) {
        const bool canFail = !node.fields.value(u"failures").toArray().isEmpty();
        return {.size = {kNodeWidth, canFail ? kResourceHeight + kGrid : kResourceHeight}};
    }
    const std::vector<ModuleExit> exits = shownExits(model, node);
    NodeShape shape{{kNodeWidth, kModuleHeight}, {0, kModuleHeight / 2}, node.spec().hasEntry};
    shape.showsSettings = exits.empty() || !(node.uses("branches") || node.uses("partners") || node.uses("clones"));
    double y = shape.showsSettings ? kModuleHeight + kGrid : shape.entry.y() + kGrid;
    if (beginsWithPlainExit(node, exits)) {
        shape.firstLabelledExit = 1;
        shape.exits.emplace_back(kNodeWidth, shape.entry.y());
    } else if (!shape.showsSettings || exits.size() > 1) {
        shape.entry.setY(y);  // In line with the first exit, so that a flow runs straight through.
    }
    for (; shape.exits.size() < exits.size(); y += kExitPitch) {
        shape.exits.emplace_back(kNodeWidth, y);
        shape.size.setHeight(std::max(kModuleHeight, y + kExitPitch));
    }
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
