#pragma once

#include "engine/program/program.h"

namespace sojourn {

/// Marks the Seize and Release steps that can run without the checks for sets, states, shared queues and capacity
/// changes. It never changes a result.
void specialize(Program& program);

}  // namespace sojourn
