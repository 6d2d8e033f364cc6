#pragma once

#include "engine/compile/field_compiler.h"

namespace sojourn {

/// Turns the modules into sources and steps, and links them.
void compileFlowchart(FieldCompiler& fields);

}  // namespace sojourn
