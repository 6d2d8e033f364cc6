#pragma once

#include "tests/support/recipe.h"

#include <functional>

namespace sojourn {
struct RunState;
}

namespace sojourn::testing {

/// Something that a model can use, in a form that can meet any other on the same resources and entities.
struct Feature {
    QString name;
    std::function<void(Recipe&)> addTo;
    /// Whether a state between two events shows that it has had an effect.
    std::function<bool(const RunState&)> shows;
    /// It sums or shares out the times of entities, and changes their number.
    bool mixesEntities = false;
};

/// Schedules and failures.
std::vector<Feature> downtimeFeatures();
/// The ways of seizing, and the run's settings.
std::vector<Feature> seizingFeatures();
/// Modules that hold, group, copy, take and move entities.
std::vector<Feature> flowFeatures();

}  // namespace sojourn::testing
