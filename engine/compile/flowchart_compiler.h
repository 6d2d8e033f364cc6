#pragma once

#include "engine/compile/field_compiler.h"

namespace sojourn {

/// Turns the modules into sources and steps, and links them.
/// `isWhole` is false if a faulty submodel has left gaps.
void compileFlowchart(FieldCompiler& fields, bool isWhole);

}  // namespace sojourn
