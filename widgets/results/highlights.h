#pragma once

#include "engine/results/results.h"

// Which of a run's many figures come first, and which can be left out.
namespace sojourn {

struct Headline {
    QString title;   ///< "Time in system"
    QString value;   ///< "12.35 minutes"
    QString detail;  ///< The half width and the object, where there are any: "± 0.42 · Part".
};

/// Entities out, time in system, total cost and the busiest resource, as far as the model has them.
std::vector<Headline> headlinesOf(const Results& results);

/// A time or cost that the model never used. A queue's wait of zero or a user's own statistic is a finding, not this.
bool isUnusedTimeOrCost(const Statistic& row);

QStringList warningsOf(const Results& results);

}  // namespace sojourn
