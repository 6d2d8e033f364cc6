#pragma once

#include "tests/support/runs.h"

namespace sojourn::testing {

/// A valid model with costs, made from the seed: several flows that share resources, sets and queues, with whole and
/// random times, so that ties are common.
Sketch randomSketch(std::uint64_t seed, const QString& runKeys);

}  // namespace sojourn::testing
