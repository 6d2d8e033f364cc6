#pragma once

#include "engine/runtime/run_state.h"

// Rows that a run reads from tables and writes to files.
namespace sojourn {

/// Schedules the source's next row, if one is left.
void planLoggedArrival(RunState& run, std::uint32_t source);
/// Makes the entities of the source's next row ready. `limit` is on its arrivals.
void arriveFromLog(RunState& run, std::uint32_t source, double perArrival, double limit);

const Link* perform(RunState& run, Entity& mover, const Step& step, const ReadAction& action);
const Link* perform(RunState& run, Entity& mover, const Step& step, const WriteAction& action);

}  // namespace sojourn
