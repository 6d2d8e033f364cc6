#pragma once

#include "engine/compile/field_compiler.h"

namespace sojourn {

HoldStep compileHold(FieldCompiler& fields, const FieldRef& module);

}  // namespace sojourn
