#pragma once

#include "engine/runtime/run_state.h"

// An entity's time and cost are booked when an activity ends or its rate changes. What has accrued since then is added
// only when the system's costs are read.
namespace sojourn {

inline void beginActivity(RunState& run, Entity& entity, const Step& step, Activity activity, Category category) {
    entity.step = &step;
    entity.activity = activity;
    entity.category = category;
    entity.since = run.now;
}

/// Brings the accounts of a Delayed or Waiting entity up to now.
inline void bookTime(RunState& run, Entity& entity) {
    const double elapsed = run.now - entity.since;
    Account& account = entity.accounts()[entity.category];
    const double cost = elapsed * entity.rate;
    account.time += elapsed;
    account.cost += cost;
    run.bookedCosts[entity.category] += cost;
}

inline void endActivity(RunState& run, Entity& entity) {
    bookTime(run, entity);
    entity.activity = Activity::Moving;
}

inline void bookCost(RunState& run, Entity& entity, Category category, double cost) {
    entity.accounts()[category].cost += cost;
    run.bookedCosts[category] += cost;
}

// The system's holding cost counts each live entity's rate from its creation. These make up for one whose rate counts
// only until now, or only from now.
inline void stopHoldingCost(RunState& run, const Entity& entity) {
    run.bookedHoldingCost += entity.holdingRate * (run.now - entity.born);
}

inline void startHoldingCost(RunState& run, const Entity& entity) {
    run.bookedHoldingCost -= entity.holdingRate * (run.now - entity.born);
}

/// Makes the system's costs start from 0 now.
void clearCosts(RunState& run);

struct ResourceCosts {
    double busy = 0;
    double idle = 0;
    double usage = 0;
};

/// In money, from the warm-up to a time between the last event and the next. The second looks at every entity.
ResourceCosts resourceCostsAt(const RunState& run, ResourceId id, double time);
Costs costsAt(const RunState& run, double time);

}  // namespace sojourn
