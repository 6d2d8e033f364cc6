#include "engine/runtime/matching.h"
#include "engine/runtime/queues/queue_contents.h"
#include "tests/support/laws.h"

namespace sojourn::testing {
namespace {

std::vector<Holding> holdingsOf(const RunState& run, ResourceId resource) {
    std::vector<Holding> holdings;
    for (HoldingId id = run.holdings.oldestOf(resource); id != static_cast<HoldingId>(resource);
         id = run.holdings[id].newer) {
        holdings.push_back(run.holdings[id]);
    }
    return holdings;
}

double unitsWhere(const std::vector<Holding>& holdings, auto test) {
    double units = 0;
    for (const Holding& holding : holdings) {
        units += test(holding) ? holding.units : 0;
    }
    return units;
}

/// Null unless the units are busy for a holder that is in a delay.
const Work* workWith(const RunState& run, const Holding& holding) {
    const int work = holding.isLost || holding.holder == kNoEntity
                         ? kNone
                         : idIn(run, run.entities[holding.holder], run.program->hidden.work);
    return work != kNone ? &run.downtime.work[work] : nullptr;
}

bool couldBeStopped(const RunState& run, const Holding& holding) {
    const Work* work = workWith(run, holding);
    return work != nullptr && (work->lostResources > 0 || work->end > run.now);
}

void checkRepairLine(const RunState& run, const std::vector<int>& due, bool isAtWork) {
    for (const int failure : due) {
        const bool mustWait =
            failure != due.front() || (isAtWork && run.program->failures[failure].rule == StopRule::Wait);
        require(mustWait == (run.downtime.failures[failure].phase == FailureState::Phase::Due),
                "A repair starts as soon as it can, and no sooner.");
    }
}

void checkStops(RunState& run, const ResourceState& resource, const std::vector<Holding>& holdings) {
    const ResourceCare& care = run.downtime.care[resource.id];
    const auto stops = [&](const std::vector<int>& due) {
        return std::ranges::any_of(due, [&](int failure) { return stopsWork(run.program->failures[failure].rule); });
    };
    // Until the instant is over, work that ends in it may yet free enough.
    const bool isInstantOver = run.events.isEmpty() || run.events.front().time > run.now;
    const int follower = run.program->resources[resource.id].follower;
    // An assignment that lowers the capacity lets work finish.
    const double limit = run.program->resources[resource.id].capacityIsAssigned ? care.stopAbove : resource.capacity;
    const bool isOverShift = follower != kNone && stopsWork(run.program->followers[follower].rule) &&
                             resource.busy > limit && isInstantOver && run.downtime.calendar.nextTime() > run.now;
    for (const Holding& holding : holdings) {
        if (couldBeStopped(run, holding)) {
            require(!isOverShift, "A schedule stops the work that it should.");
            require(!stops(care.due) && (holding.unit == kNone || !stops(care.units[holding.unit].due)),
                    "A failure stops the work that it should.");
        }
    }
}

void checkCare(RunState& run, const ResourceState& resource, const std::vector<Holding>& holdings) {
    const ResourceCare& care = run.downtime.care[resource.id];
    double awaited = 0;
    for (const Interrupted& interrupted : care.interrupted) {
        awaited += interrupted.units;
    }
    require(awaited == unitsWhere(holdings, std::mem_fn(&Holding::isLost)), "Each lost unit is waited for.");
    require(care.interrupted.empty() || resource.busy + care.interrupted.begin()->units > resource.usable,
            "No interrupted entity could have its units back.");

    double usable = resource.capacity;
    double held = 0;
    for (int i = 0; i < std::ssize(care.units); ++i) {
        const UnitState& unit = care.units[i];
        const bool isHeld = unit.holding != kNoHolding;
        require(!isHeld || (run.holdings[unit.holding].unit == i && !run.holdings[unit.holding].isLost),
                "A busy unit has a holder.");
        checkRepairLine(run, unit.due, isHeld);
        held += isHeld ? 1 : 0;
        usable -= i < resource.capacity && !isHeld && !unit.due.empty() ? 1 : 0;
    }
    require(care.units.empty() || held == resource.busy, "The number busy is that of the busy units.");
    require(resource.usable == (care.due.empty() ? usable : 0), "Usable units are those on duty and not failed.");
    checkRepairLine(run, care.due, resource.busy > 0);
    checkStops(run, resource, holdings);
}

}  // namespace

void checkUnits(RunState& run) {
    for (const ResourceState& resource : run.resources) {
        const std::vector<Holding> holdings = holdingsOf(run, resource.id);
        require(resource.isOnlyLent ||
                    resource.busy == unitsWhere(holdings, [](const Holding& held) { return !held.isLost; }),
                "The number busy is the units that are held.");
        require(resource.abandoned.value() ==
                    unitsWhere(holdings, [](const Holding& held) { return held.holder == kNoEntity; }),
                "The units that have no holder are counted.");
        require(resource.busyLevel.value() == resource.busy &&
                    (resource.automaticState == StateRole::Busy) == (resource.busy > 0),
                "The statistics follow the number busy.");
        if (resource.needsCare) {
            checkCare(run, resource, holdings);
        }
    }
    for (const Lane& lane : run.lanes) {
        WaitLine line = lane.waiters;
        for (const Waiter& waiter : lane.waiters.firstFew(kWholeQueue)) {
            require(line.take().ticket == waiter.ticket, "Waiters are served in the order of their queue.");
            line.skipRemoved();
        }
        require(lane.waiters.isEmpty() || !Matcher(run, lane, lane.waiters.front()).canBeServed(),
                "Nobody waits who could be served.");
    }
}

void ChangeCheck::check(const RunState& run) {
    require(std::exchange(time_, run.now) <= run.now, "The clock never goes back.");
    const bool wasCleared = std::exchange(statisticsStart_, run.statisticsStart) != run.statisticsStart;
    resources_.resize(run.resources.size());
    for (const ResourceState& resource : run.resources) {
        const double failures = resource.needsCare ? run.downtime.care[resource.id].failures : 0;
        const Counts before = std::exchange(resources_[resource.id], {resource.busy, resource.seized, failures});
        // A failure by count can come due after a seize of the same event.
        const double limit = wasCleared || failures != before.failures ? resource.capacity : resource.usable;
        require(resource.busy <= limit || (resource.busy <= before.busy && resource.seized <= before.seized),
                "No unit is taken above what is usable.");
    }
}

}  // namespace sojourn::testing
