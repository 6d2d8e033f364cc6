#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// The rings of entities that wait for each other's resources at the end of a replication, each as a warning. Those
/// that patience, a Remove or a rise in capacity may yet free count only if `nothingIsLeft` to happen.
std::vector<Problem> deadlocksOf(const RunState& run, bool nothingIsLeft);

}  // namespace sojourn
