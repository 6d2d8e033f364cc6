#pragma once

#include "engine/model/model.h"

namespace sojourn {

/// The name without spaces around it. Throws a Failure if that is empty, or if `isTaken`.
QString usableName(const QString& name, bool isTaken);

/// Renames an object so that the model gives the same results: whatever named it follows, and it keeps its stream
/// key. Throws a Failure for a name that is empty or taken.
void renameObject(Model& model, ObjectId id, const QString& name);

/// Throws a Failure if renaming that object has changed what a method does: if the new name is read as a local or a
/// keyword there, or if the method has come to share a queue.
void checkMethodsAfterRename(const Model& before, const Model& after, ObjectId renamed);

struct Renaming {
    Kind kind = Kind::Module;
    QString from;
    QString to;
};

/// Rewrites the exits and references, but not the expressions, for many new names in one pass.
void redirect(Model& model, const std::vector<Renaming>& renamings);

}  // namespace sojourn
