#pragma once

#include "engine/runtime/run_state.h"

// Runs of methods: starting, suspending, resuming and ending them, and carrying out their actions.
namespace sojourn {

/// Puts a new chain on the agenda. `call` is the Call step at which RunState::mover stands, if an entity calls it.
void startChain(RunState& run, int method, const Step* call = nullptr);
/// Puts a suspended chain on the agenda.
void resumeChain(RunState& run, ChainId id);
/// The same for one whose condition holds, or whose timeout has come.
void wakeChain(RunState& run, ChainId id, bool hasTimedOut);

/// The chain whose `seize` an entity is in.
ChainId chainOf(const RunState& run, const Entity& entity);

/// Runs the innermost chain on the agenda for a while. False if the debugger has halted it.
bool continueChain(RunState& run);

}  // namespace sojourn
