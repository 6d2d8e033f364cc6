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

/// A time or cost that the model never used, a state that was never entered, or a mishap that never came.
/// A zero as the total time, as a queue's wait or in a user's own statistic is a finding, and does not count.
bool isUnused(const Statistic& row);

/// All but the routine ones.
QStringList warningsOf(const Results& results);
/// One sentence on where methods were still suspended at the end; empty if none was.
QString suspendedNoteOf(const Results& results);

}  // namespace sojourn
