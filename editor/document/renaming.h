#pragma once

#include "engine/model/model.h"

#include <map>

namespace sojourn {

/// The name without spaces around it. Throws a Failure if that is empty, or if `isTaken`.
QString usableName(const QString& name, bool isTaken);

/// Renames an object so that the model gives the same results: whatever named it follows, and it keeps its stream
/// key. Throws a Failure for a name that is empty or taken.
void renameObject(Model& model, ObjectId id, const QString& name);

/// The same for many objects and names that are free, much faster. It does not keep their stream keys.
void renameObjects(Model& model, const std::map<ObjectId, QString>& names);

/// Throws a Failure if renaming that object has changed what the model means: if a method reads the new name as a
/// local or a keyword, a state reads it as an automatic state, or a method or failure has come to share a queue.
void checkMeaningAfterRename(const Model& before, const Model& after, ObjectId renamed);

/// By kind and folded old name.
using NewNames = std::map<std::pair<Kind, QString>, QString>;

}  // namespace sojourn
