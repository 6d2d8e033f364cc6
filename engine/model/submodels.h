#pragma once

#include "engine/model/model.h"

namespace sojourn {

/// The submodel, folded, that the object of this name is in; empty for the main model. A module's own queue is where
/// the module is.
QString scopeOfName(const Model& model, Kind kind, const QString& name);

/// Such a statistic is where that Record is. Any other is shared by all uses of a submodel.
bool isNamedAfterRecord(const Model& model, const QString& statistic);

/// A model with the contents of each submodel copied for each use. A use inside a submodel gets its copies too, which
/// are then in that submodel. The copies have their names and references, but still the originals' expressions.
struct CopiedSubmodels {
    static constexpr std::size_t kMostCopies = 100'000;

    struct Copy {
        ObjectId id = ObjectId::None;
        ObjectId from = ObjectId::None;  ///< May be a copy itself, which then comes earlier.
        std::vector<ObjectId> chain;     ///< The uses, from the outermost in, and last the original.
    };

    explicit CopiedSubmodels(const Model& source);

    Model model;
    std::vector<Copy> copies;
    std::vector<ObjectId> circularUses;  ///< Of a submodel inside itself. They have no copies.
    ObjectId tooManyAt = ObjectId::None;
};

/// The name of the copy that a use has of an object.
QString copyName(const QString& use, const QString& name);

struct CopyRenaming {
    Kind kind = Kind::Module;
    QString from;
    QString to;
};

/// How the names of copies, such as "Cell A.Machine", and of their own queues change with a rename. Call it before.
std::vector<CopyRenaming> copyRenamings(const Model& model, const Object& renamed, const QString& newName);

}  // namespace sojourn
