#pragma once

#include "engine/compile/line_compiler.h"

namespace sojourn {

/// Gives the resources their schedules and failures.
void compileDowntime(FieldCompiler& fields, LineCompiler& lines);
/// Once all expressions and modules are compiled.
void finishDowntime(FieldCompiler& fields);

/// A follower of the schedule that a field names, with streams of its own. kNone if the field is faulty.
int addFollower(FieldCompiler& fields, const FieldRef& field, Follower follower);
/// Makes the run tell the units of a resource apart. If their number is not known it does nothing, and blames any
/// `user`.
void tellUnitsApart(CompileContext& context, ResourceId resource, const FieldRef* user);

}  // namespace sojourn
