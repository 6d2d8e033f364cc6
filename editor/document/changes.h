#pragma once

#include "engine/model/model.h"

#include <optional>
#include <vector>

namespace sojourn {

/// What one edit did to one object. A side is empty where the object does not exist.
struct Change {
    struct Side {
        Object object;
        int index = 0;  ///< Among the objects of its kind.
    };

    std::optional<Side> before;
    std::optional<Side> after;
};

using Changes = std::vector<Change>;

/// The objects that both models have must be in the same order in both.
Changes changesBetween(const Model& before, const Model& after);
Changes inverted(Changes changes);
void applyChanges(const Changes& changes, Model& model);

/// Extends `earlier` by `later` if both only alter the same objects, and says whether it did.
bool mergeChanges(Changes& earlier, const Changes& later);

}  // namespace sojourn
