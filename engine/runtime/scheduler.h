#pragma once

#include "engine/runtime/run_state.h"

// Decides what goes next within one instant, in a model with methods or Holds: waves, then the methods that are
// running, then the entity that was moving, those who are ready, and last the Holds.
namespace sojourn {

/// Whether a wave is due or a method is running.
inline bool methodsHaveWork(const RunState& run) {
    return run.watchers.hasStale() || !run.scripts.agenda.empty();
}

/// Does one piece of that work. False if the debugger has halted it.
bool continueMethods(RunState& run);

/// Moves one entity, or lets a Hold act. False if there is nothing to do.
bool continueEntities(RunState& run);

void fireSchedulerTimer(RunState& run, const Timer& timer);
/// `move` is what an event has set going; its entity may be kNoEntity.
void beginMove(RunState& run, const Event& event, ReadyList::Entry move);

}  // namespace sojourn
