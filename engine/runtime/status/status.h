#pragma once

#include "engine/runtime/run_state.h"

// What expressions can read of a run and write to it, beyond variables and attributes. Both throw a Fault.
namespace sojourn {

double readStatus(const RunState& run, const Function& function, Parameters arguments);
/// Tells the watchers that ScriptState::reader has read this.
void noteStatusRead(RunState& run, Status status, Parameters arguments);
void writeStatus(RunState& run, Status status, Parameters arguments, double value, SiteId site);

}  // namespace sojourn
