#pragma once

#include "engine/model/model.h"

#include <unordered_map>

namespace sojourn {

using Positions = std::unordered_map<ObjectId, QPointF>;

/// Positions for the nodes that have none, clear of the others: each flow from left to right, flows one below
/// another, resources and methods below their users, and the other methods in rows at the bottom. Flows that are joined
/// by jumps stay together, in the order in which entities reach them. Each submodel has a plane of its own.
Positions missingPositions(const Model& model);

/// The same for all nodes of one flowchart, as if none had a position.
Positions tidyPositions(const Model& model, ObjectId submodel = ObjectId::None);

/// The module that an exit leads to, or null.
const Object* targetOf(const Model& model, const ModuleExit& exit);

}  // namespace sojourn
