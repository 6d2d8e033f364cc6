#pragma once

#include "engine/model/model.h"

#include <unordered_map>

namespace sojourn {

using Positions = std::unordered_map<ObjectId, QPointF>;

/// Positions for the nodes that have none, clear of the others: each flow from left to right, flows one below
/// another, resources and methods below their users, and the other methods in rows at the bottom.
Positions missingPositions(const Model& model);

/// The same for all nodes, as if none had a position.
Positions tidyPositions(const Model& model);

/// The module that an exit leads to, or null.
const Object* targetOf(const Model& model, const ModuleExit& exit);

}  // namespace sojourn
