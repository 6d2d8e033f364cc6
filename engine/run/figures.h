#pragma once

#include "engine/results/results.h"
#include "engine/runtime/replication.h"

namespace sojourn {

/// What one replication gives for one row of the results.
struct RowFigure {
    double value = 0;
    double min = kNoValue;
    double max = kNoValue;
    std::int64_t count = 0;
    double halfWidth = kNoValue;  ///< From batch means, where the replication keeps them.
};

/// The figures of a finished replication. Every replication of a program has the same rows in the same order;
/// `names`, if given, receives them.
std::vector<RowFigure> figuresOf(const Replication& replication, std::vector<RowName>* names = nullptr);

}  // namespace sojourn
