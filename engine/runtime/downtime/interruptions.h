#pragma once

#include "engine/runtime/run_state.h"

namespace sojourn {

/// Lets time pass for the mover, in a way that can be interrupted if it holds anything that may be taken from it.
/// False if it goes on at once.
bool beginDelay(RunState& run, Entity& mover, const Step& step, const Work& work);
/// The same, always with a Work.
void beginWork(RunState& run, Entity& mover, const Step& step, Work work);
/// For a Work whose time is up. True if that was a set-up after an interruption, so that the rest of it now begins.
bool goOnAfterSetup(RunState& run, std::uint32_t work);
Entity& endWork(RunState& run, std::uint32_t work);

// A hand-over follows each of these.
/// Interrupts the work that a schedule or a failure of the resource does not allow.
void stopWork(RunState& run, ResourceState& resource);
/// The same for DowntimeState::toStop.
void stopListedWork(RunState& run);
/// Interrupts just enough holders for a newcomer to be served. False if that cannot be done.
bool preemptFor(RunState& run, const Lane& lane, const Waiter& waiter);

/// Gives one interrupted entity its units of a touched resource back, if one with at most this number can have them.
bool restoreOne(RunState& run, double largestPriority);

const Link* perform(RunState& run, Entity& mover, const Step& step, const WorkAction& action);

}  // namespace sojourn
