#pragma once

#include "engine/model/model.h"

namespace sojourn {

/// Renames an object so that the model gives the same results: whatever named it follows, and it keeps its stream
/// key. Throws a Failure for a name that is empty or taken.
void renameObject(Model& model, ObjectId id, const QString& name);

struct Renaming {
    Kind kind = Kind::Module;
    QString from;
    QString to;
};

/// Rewrites the exits and references, but not the expressions, for many new names in one pass.
void redirect(Model& model, const std::vector<Renaming>& renamings);

}  // namespace sojourn
