#pragma once

#include "engine/runtime/run_state.h"

// One interpreter runs fields, conditions and methods. Attributes are those of RunState::mover. An error ends the run.
namespace sojourn {

/// Runs the code of an operand whose form is Code.
double interpret(RunState& run, const Operand& operand);

/// Evaluates a condition or a priority, on top of that stack and with its locals. If ScriptState::reader is set, what
/// it reads is noted.
double interpretTest(RunState& run, CallStack& stack, CodeAddress code, SiteId site);

/// Makes an empty stack ready to run a method.
void prepareCall(const Program& program, CallStack& stack, int method, Parameters arguments);

/// Runs a chain until it ends or meets something that is the scheduler's to do, and gives that instruction.
/// Its arguments are still on the stack.
const Instruction& interpretChain(RunState& run, CallStack& stack);

}  // namespace sojourn
