#pragma once

#include "engine/compile/data_flow.h"

namespace sojourn {

/// For a run with no length and no condition: reports a method that surely keeps it going for ever, by a loop with no
/// way out or by scheduling itself again and again.
void checkMethodsEnd(CompileContext& context, const DataFlow& flow);

}  // namespace sojourn
