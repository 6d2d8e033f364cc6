#pragma once

#include "engine/compile/field_compiler.h"

namespace sojourn {

void compileStatistics(FieldCompiler& fields);
/// Adds the percentiles, threshold, histogram and periods that the object asks for. kNone if it asks for none.
int compileDetail(FieldCompiler& fields, const FieldRef& object, DetailInfo detail);

}  // namespace sojourn
