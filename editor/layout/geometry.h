#pragma once

#include "engine/model/model.h"

#include <QRectF>

// The sizes of nodes and the places of their ports. A node's position is its top left corner.
namespace sojourn {

inline constexpr double kGrid = 10;
inline constexpr double kNodeWidth = 160;
/// Without labelled exits.
inline constexpr double kModuleHeight = 60;
inline constexpr double kColumnGap = 50;
inline constexpr double kColumnPitch = kNodeWidth + kColumnGap;
/// Leaves room for a queue above each module, and a connector above that.
inline constexpr double kRowGap = 50;
inline constexpr double kExitPitch = 20;
/// How far from the origin a node can be shown.
inline constexpr double kReach = 1e7;

/// The kinds of object that are on the canvas, from back to front.
inline constexpr std::array kNodeKinds = {Kind::Module, Kind::Resource, Kind::Method};

/// Ports are relative to the node's position.
struct NodeShape {
    QSizeF size;
    QPointF entry;  ///< Where a connector ends, even if it should not lead here.
    bool hasEntry = false;
    std::vector<QPointF> exits;  ///< As in shownExits.
    int firstLabelledExit = 0;   ///< The usual way on needs no label.
    bool showsSettings = true;   ///< Not where the labels say it all.

    bool operator==(const NodeShape&) const = default;
};

/// Whether entities may find the module's queue full.
bool hasLimitedQueue(const Model& model, const Object& node);
/// As exitsOf, but without the advanced exits at the end that are neither connected nor needed.
std::vector<ModuleExit> shownExits(const Model& model, const Object& node);
NodeShape shapeOf(const Model& model, const Object& node);
/// The node's position, brought within the canvas's reach.
std::optional<QPointF> positionOf(const Object& node);
QPointF snapped(QPointF point);

}  // namespace sojourn
