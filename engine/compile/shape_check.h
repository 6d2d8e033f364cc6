#pragma once

#include "engine/compile/context.h"

namespace sojourn {

/// Holds every object against its description: known keys, the right kinds of value, and names that are unique.
void checkShapes(CompileContext& context);

}  // namespace sojourn
