#pragma once

#include "engine/compile/context.h"
#include "engine/compile/data_flow.h"
#include "engine/expression/syntax.h"

namespace sojourn {

/// Checks a status function whose arguments are folded, turns the names among them into what the run reads, and folds
/// it if it is a constant. False if it is faulty. It may throw a Fault.
bool foldStatus(CompileContext& context, const DataFlow& flow, const FieldRef& field, Node& node);

}  // namespace sojourn
