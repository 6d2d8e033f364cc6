#pragma once

#include "engine/runtime/run_state.h"

// How many units of a resource can be used, by its schedule and its failures together.
namespace sojourn {

void startDowntime(RunState& run);
/// Applies all that the calendar has for now, and only then hands units over.
void applyCalendar(RunState& run);
void setCalendar(RunState& run, int slot, double time);

/// The caller hands over.
void setCapacity(RunState& run, ResourceState& resource, double capacity, SiteId site);
/// Works out again what is usable and whether the resource is down, after a change to its capacity, failures or units.
void refreshAvailability(RunState& run, ResourceState& resource);
/// Whatever waits for the work of a settled resource to end, or for it to be in some state.
void followUp(RunState& run, ResourceState& resource);

/// Whether anyone waits who might be freed by what the calendar holds.
bool anyoneAwaitsCalendar(const RunState& run);
/// Whether the calendar is plainly bound to set an entity going.
bool calendarSurelyFrees(const RunState& run);

}  // namespace sojourn
