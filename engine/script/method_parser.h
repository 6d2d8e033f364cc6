#pragma once

#include "engine/script/syntax.h"

namespace sojourn {

/// Reads as much as it can: a line with a mistake is noted and left out.
MethodSyntax parseMethod(const Object& method, const SymbolTable& symbols);

}  // namespace sojourn
