#pragma once

#include "engine/compile/context.h"
#include "engine/model/submodels.h"

namespace sojourn {

/// Checks where objects are, and that each use fits its submodel. The context's model has no copies.
void checkSubmodels(CompileContext& context, const CopiedSubmodels& copied);

}  // namespace sojourn
