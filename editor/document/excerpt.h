#pragma once

#include "editor/layout/layout.h"

#include <QRectF>

// An excerpt is what the clipboard holds: a small model of the copied nodes, with their positions, and of the data
// that they name, without. A submodel among that data comes with all that is in it.
namespace sojourn {

/// Only the connections among the nodes are kept.
Model excerptOf(const Model& model, const Positions& nodes);

/// Adds copies of the excerpt's nodes, with unused names and random numbers of their own, and the data that the model
/// lacks. `place` gives the new top left corner for the rectangle around the nodes. Returns the new nodes, which
/// belong to the submodel `scope`. The main model takes no ports.
std::vector<ObjectId> insertExcerpt(Model& model, Model excerpt, const std::function<QPointF(const QRectF&)>& place,
                                    ObjectId scope = ObjectId::None);

}  // namespace sojourn
