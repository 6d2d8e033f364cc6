#pragma once

#include "engine/runtime/run_state.h"

// The interpreter's rarer instructions and its errors. All but `failInCode` throw a Fault where they fail.
namespace sojourn {

/// Ends the run at the innermost statement on the stack, or at `site` if no method is on it.
[[noreturn]] void failInCode(const RunState& run, const CallStack& stack, SiteId site, Fault fault);
[[noreturn]] void throwCallsTooDeep(const Program& program, const MethodInfo& method);
[[noreturn]] bool throwNeverSuspends(const Program& program);

void requireResult(const Program& program, std::uint32_t method, double value);
void requireEntity(const RunState& run);
/// The value, if it has the type that the instruction asks for.
double asType(const Program& program, const CallStack& stack, const Instruction& check, double value);
void print(RunState& run, std::uint32_t statement, Parameters values);

/// True from the tick nearest to the time, where a delay would end. A condition asks to be woken then.
bool hasClockReached(RunState& run, double time, bool isCondition);

}  // namespace sojourn
