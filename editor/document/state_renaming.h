#pragma once

#include "engine/model/model.h"

namespace sojourn {

/// Whether `path` leads to the name of a state in a state set.
bool isStateName(const Object& object, const FieldPath& path);

/// Renames the state at `path`. The resource lines, set-ups, failures and expressions that named it follow, unless
/// another state still has the old name. Throws a Failure for a name that is empty, or taken in this set.
void renameState(Model& model, ObjectId stateSet, const FieldPath& path, const QString& name);

}  // namespace sojourn
