#pragma once

#include "engine/model/model.h"

#include <map>
#include <unordered_set>

namespace sojourn {

/// The name without spaces around it. Throws a Failure if that is empty, or if `isTaken`.
QString usableName(const QString& name, bool isTaken);

/// Writes out a Record's statistic if, by following the module's new name, it would part from another Record's or join
/// one.
void keepSharedStatistic(Model& model, const Object& record, const QString& name);

/// Renames an object so that the model gives the same results: whatever named it follows, and it keeps its stream
/// key. Throws a Failure for a name that is empty or taken.
void renameObject(Model& model, ObjectId id, const QString& name);

/// The same for many objects and names that are free, much faster. It does not keep their stream keys. The
/// expressions of the `ignored` objects may be left as they are.
void renameObjects(Model& model, const std::map<ObjectId, QString>& names,
                   const std::unordered_set<ObjectId>& ignored = {});

/// Throws a Failure if renaming that object has changed what the model means: if a method reads the new name as a
/// local or a keyword, a state reads it as an automatic state, a method or failure has come to share a queue, or a
/// failure has lost its own.
void checkMeaningAfterRename(const Model& before, const Model& after, ObjectId renamed);

/// By kind and folded old name.
using Renamings = std::map<std::pair<Kind, QString>, QString>;

}  // namespace sojourn
