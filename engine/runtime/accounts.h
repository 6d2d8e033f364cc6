#pragma once

#include "engine/runtime/run_state.h"

// An entity's time and cost are booked when an activity ends or its rate changes. What has accrued since then is added
// only when the system's costs are read.
namespace sojourn {

inline void beginActivity(RunState& run, Entity& entity, Activity activity, Category category) {
    entity.activity = activity;
    entity.category = category;
    entity.since = run.now;
}

/// Brings the accounts of a Delayed or Waiting entity up to now.
inline void bookTime(RunState& run, EntityId id) {
    Entity& entity = run.entities[id];
    Account& account = run.entities.accounts(id)[entity.category];
    const double elapsed = run.now - entity.since;
    account.time += elapsed;
    account.cost += elapsed * entity.rate;
    run.bookedCosts[entity.category] += (run.now - std::max(entity.since, run.statisticsStart)) * entity.rate;
    entity.since = run.now;
}

inline void endActivity(RunState& run, EntityId id) {
    bookTime(run, id);
    run.entities[id].activity = Activity::Moving;
}

inline void bookCost(RunState& run, EntityId id, Category category, double cost) {
    run.entities.accounts(id)[category].cost += cost;
    run.bookedCosts[category] += cost;
}

struct ResourceCosts {
    double busy = 0;
    double idle = 0;
    double usage = 0;
};

/// In money, from the warm-up to a time between the last event and the next. The second looks at every entity.
ResourceCosts resourceCostsAt(const RunState& run, ResourceId id, double time);
Costs costsAt(const RunState& run, double time);

}  // namespace sojourn
