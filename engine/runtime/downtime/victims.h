#pragma once

#include "engine/runtime/run_state.h"

// Whose work is interrupted.
namespace sojourn {

/// All that one entity in a delay holds of one resource.
struct Victim {
    EntityId entity = 0;
    ResourceId resource = 0;
    double units = 0;
    double priority = kInfinity;
    std::uint64_t firstTicket = ~std::uint64_t{0};
    std::uint64_t lastTicket = 0;
    bool hasTimeLeft = false;
};

inline Work& workOf(RunState& run, const Entity& entity) {
    return run.downtime.work[idIn(run, entity, run.program->hidden.work)];
}

template <class Visit>
void forEachHolding(RunState& run, const Entity& entity, ResourceId resource, Visit visit) {
    for (HoldingId id = entity.newestHolding; id != kNoHolding; id = run.holdings[id].olderOfHolder) {
        if (run.holdings[id].resource == resource) {
            visit(id, run.holdings[id]);
        }
    }
}

/// Whether its holder is in a delay that can be interrupted, and has not lost it.
bool isOfWorker(const RunState& run, const Holding& holding);
Victim victimOf(RunState& run, const Entity& entity, ResourceId resource);

struct StopChoice {
    std::vector<Victim> victims;
    bool countsOnEndingWork = false;  ///< Some are spared because work ends at this instant, and may free its units.
};

/// Who must stop for no more than `limit` units to be busy.
StopChoice victimsAbove(RunState& run, const ResourceState& resource, double limit);
/// Who must stop for a newcomer to be served. None if that cannot be done.
std::vector<Victim> victimsFor(RunState& run, const Lane& lane, const Waiter& waiter);

}  // namespace sojourn
