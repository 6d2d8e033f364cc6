#pragma once

#include "engine/compile/field_compiler.h"

namespace sojourn {

/// Fills in what needs no expression and what expressions need: sets, states, and the kinds of records and statistics.
void declareData(CompileContext& context);

void compileClock(FieldCompiler& fields);
void compileRunSettings(FieldCompiler& fields);

/// Variables, named expressions, attributes, entity types, resources, queues and statistics.
void compileData(FieldCompiler& fields);

}  // namespace sojourn
