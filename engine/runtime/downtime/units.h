#pragma once

#include "engine/runtime/run_state.h"

// Resources whose units are told apart. The units on duty are the first, up to the capacity.
namespace sojourn {

void holdEachUnit(RunState& run, Entity& entity, ResourceState& resource, double units, double priority);
/// Gives a holding one of the free units.
void assignUnit(RunState& run, HoldingId holding);
/// Frees the unit of a holding that is lost.
void vacateUnit(RunState& run, const Holding& holding);
/// The same for one that ends.
void releaseUnit(RunState& run, const Holding& holding);
void settleUnits(RunState& run, const ResourceState& resource);

}  // namespace sojourn
