#include "engine/runtime/downtime/interruptions.h"

#include "engine/runtime/evaluation.h"
#include "engine/runtime/matching.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/seizing.h"
#include "engine/runtime/timers.h"

#include <ranges>

namespace sojourn {
namespace {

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

Work& workOf(RunState& run, const Entity& entity) {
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

Victim victimOf(RunState& run, const Entity& entity, ResourceId resource) {
    const Work& work = workOf(run, entity);
    Victim victim{
        .entity = entity.id, .resource = resource, .hasTimeLeft = work.lostResources > 0 || work.end > run.now};
    forEachHolding(run, entity, resource, [&](HoldingId /*id*/, const Holding& holding) {
        victim.units += holding.units;
        victim.priority = std::min(victim.priority, holding.priority);
        victim.firstTicket = std::min(victim.firstTicket, holding.ticket);
        victim.lastTicket = std::max(victim.lastTicket, holding.ticket);
    });
    return victim;
}

bool isOfWorker(const RunState& run, const Holding& holding) {
    return !holding.isLost && holding.holder != kNoEntity &&
           idIn(run, run.entities[holding.holder], run.program->hidden.work) != kNone;
}

/// The latest seizer first.
void addWorkers(RunState& run, ResourceId resource, std::vector<Victim>& victims) {
    const auto anchor = static_cast<HoldingId>(resource);
    for (HoldingId id = run.holdings[anchor].older; id != anchor; id = run.holdings[id].older) {
        if (const Holding& holding = run.holdings[id]; isOfWorker(run, holding)) {
            if (const Victim victim = victimOf(run, run.entities[holding.holder], resource);
                victim.lastTicket == holding.ticket) {
                victims.push_back(victim);
            }
        }
    }
}

/// The units that a waiter could use once the victim is gone. One that is due to fail is not among them.
double unitsFreedBy(RunState& run, const Victim& victim) {
    double units = 0;
    forEachHolding(run, run.entities[victim.entity], victim.resource, [&](HoldingId /*id*/, const Holding& holding) {
        units += holding.unit == kNone || run.downtime.care[victim.resource].units[holding.unit].due.empty()
                     ? holding.units
                     : 0;
    });
    return units;
}

/// Keeps the first few that are enough together, less those who are not needed after all. If all are not enough, it
/// keeps them all and gives false. While `isEnough` is called, the chosen ones' units do not count as busy.
bool keepJustEnough(RunState& run, std::vector<Victim>& victims, auto unitsOf, auto isEnough) {
    const auto setFree = [&](const Victim& victim, bool isFree) {
        run.resources[victim.resource].busy += isFree ? -unitsOf(victim) : unitsOf(victim);
    };
    std::size_t count = 0;
    while (!isEnough() && count < victims.size()) {
        setFree(victims[count++], true);
    }
    victims.resize(count);
    const bool areEnough = isEnough();
    for (std::size_t i = count; areEnough && i-- > 0;) {
        setFree(victims[i], false);
        if (isEnough()) {
            victims.erase(victims.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            setFree(victims[i], true);
        }
    }
    for (const Victim& victim : victims) {
        setFree(victim, false);
    }
    return areEnough;
}

void scheduleEnd(RunState& run, Entity& entity, double ticks) {
    Work& work = workOf(run, entity);
    work.end = run.now + ticks;
    beginActivity(run, entity, *entity.step, Activity::Delayed, work.category);
    if (work.failure != kNone) {
        setCalendar(run, run.downtime.slotOfFailure(work.failure), work.end);
    } else {
        work.timer = setTimer(
            run, work.end,
            {Timer::Purpose::EndOfWork, static_cast<std::uint32_t>(idIn(run, entity, run.program->hidden.work))});
    }
}

void noteInterrupted(RunState& run, ResourceState& resource) {
    const std::set<Interrupted>& interrupted = run.downtime.care[resource.id].interrupted;
    resource.closedFrom = interrupted.empty() ? kInfinity : interrupted.begin()->priority;
}

void interrupt(RunState& run, const Victim& victim, bool restarts) {
    Entity& entity = run.entities[victim.entity];
    ResourceState& resource = run.resources[victim.resource];
    Work& work = workOf(run, entity);
    if (work.lostResources++ == 0) {
        work.left = work.end - run.now;
        cancelTimer(run, work.timer);
        if (work.failure != kNone) {
            setCalendar(run, run.downtime.slotOfFailure(work.failure), kInfinity);
        }
    }
    work.left = restarts ? work.whole : work.left;
    bookTime(run, entity);
    beginActivity(run, entity, *entity.step, Activity::Waiting, run.program->waitCategory);
    forEachHolding(run, entity, resource.id, [&](HoldingId /*id*/, Holding& holding) {
        holding.isLost = true;
        if (holding.unit != kNone) {
            vacateUnit(run, holding);
        }
    });
    entity.rate = summedRate(run, entity);
    resource.busy -= victim.units;
    resource.setState = kNone;
    run.downtime.care[resource.id].interrupted.insert({victim.priority, victim.firstTicket, entity.id, victim.units});
    ++run.downtime.interruptedCount;
    noteInterrupted(run, resource);
    touch(run, resource);
}

void restoreFirst(RunState& run, ResourceState& resource) {
    std::set<Interrupted>& interrupted = run.downtime.care[resource.id].interrupted;
    const Interrupted first = interrupted.extract(interrupted.begin()).value();
    --run.downtime.interruptedCount;
    noteInterrupted(run, resource);
    Entity& entity = run.entities[first.entity];
    bookTime(run, entity);
    entity.since = run.now;
    forEachHolding(run, entity, resource.id, [&](HoldingId id, Holding& holding) {
        holding.isLost = false;
        if (holding.unit != kNone) {
            assignUnit(run, id);
        }
    });
    entity.rate = summedRate(run, entity);
    becomeBusy(resource);
    resource.busy += first.units;
    Work& work = workOf(run, entity);
    resource.setState = work.setupResource == resource.id ? work.setupState : resource.setState;
    if (--work.lostResources == 0) {
        scheduleEnd(run, entity, work.left);
    }
}

/// The hardest rule among these failures.
StopRule hardestRule(const RunState& run, const std::vector<int>& failures) {
    StopRule rule = StopRule::Wait;
    for (const int failure : failures) {
        rule = std::max(rule, run.program->failures[failure].rule);
    }
    return rule;
}

void stopWorkAbove(RunState& run, ResourceState& resource, double limit, StopRule rule) {
    if (resource.busy <= limit || !stopsWork(rule)) {
        return;
    }
    std::vector<Victim> victims;
    addWorkers(run, resource.id, victims);
    // Work that ends at this instant may be about to free its units.
    double ending = 0;
    for (const Victim& victim : victims) {
        ending += victim.hasTimeLeft ? 0 : victim.units;
    }
    std::erase_if(victims, [](const Victim& victim) { return !victim.hasTimeLeft; });
    const std::size_t candidates = victims.size();
    keepJustEnough(
        run, victims, [](const Victim& victim) { return victim.units; },
        [&] { return resource.busy <= limit + ending; });
    if (ending > 0 && victims.size() < candidates) {
        // If it keeps them after all, those who were spared for it have to stop.
        setTimer(run, run.now, {Timer::Purpose::StopWork, static_cast<std::uint32_t>(resource.id)});
    }
    for (const Victim& victim : victims) {
        interrupt(run, victim, rule == StopRule::Restart);
    }
}

bool holdsInterruptible(const RunState& run, const Entity& entity) {
    HoldingId id = entity.newestHolding;
    while (id != kNoHolding && !run.program->resources[run.holdings[id].resource].isInterruptible) {
        id = run.holdings[id].olderOfHolder;
    }
    return id != kNoHolding;
}

}  // namespace

bool beginDelay(RunState& run, Entity& mover, const Step& step, const Work& work) {
    if (work.whole == 0 && !run.program->rules.zeroDelayIsEvent) {
        return false;
    }
    if (holdsInterruptible(run, mover)) {
        beginWork(run, mover, step, work);
    } else {
        beginActivity(run, mover, step, Activity::Delayed, work.category);
        run.events.push({run.now + work.whole, mover.id, step.next.step});
    }
    return true;
}

void beginWork(RunState& run, Entity& mover, const Step& step, Work work) {
    const std::uint32_t id = run.downtime.work.allocate();
    work.entity = mover.id;
    run.downtime.work[id] = work;
    memoryOf(run, mover, run.program->hidden.work) = id;
    mover.step = &step;
    scheduleEnd(run, mover, work.whole);
    // A break or a failure may have come while it was not in a delay.
    for (HoldingId held = mover.newestHolding; held != kNoHolding; held = run.holdings[held].olderOfHolder) {
        if (ResourceState& resource = run.resources[run.holdings[held].resource]; resource.needsCare) {
            stopWork(run, resource);
        }
    }
    if (!run.touched.empty()) {
        handOver(run);
    }
}

Entity& endWork(RunState& run, std::uint32_t work) {
    Entity& entity = run.entities[run.downtime.work[work].entity];
    run.downtime.work.free(work);
    memoryOf(run, entity, run.program->hidden.work) = kNone;
    endActivity(run, entity);
    return entity;
}

void stopWork(RunState& run, ResourceState& resource) {
    const ResourceInfo& info = run.program->resources[resource.id];
    const ResourceCare& care = run.downtime.care[resource.id];
    if (!info.isInterruptible) {
        return;
    }
    for (const UnitState& unit : care.units) {
        const StopRule rule = hardestRule(run, unit.due);
        if (stopsWork(rule) && unit.holding != kNoHolding && isOfWorker(run, run.holdings[unit.holding])) {
            if (const Victim victim = victimOf(run, run.entities[run.holdings[unit.holding].holder], resource.id);
                victim.hasTimeLeft) {
                interrupt(run, victim, rule == StopRule::Restart);
            }
        }
    }
    stopWorkAbove(run, resource, 0, hardestRule(run, care.due));
    if (info.follower != kNone) {
        stopWorkAbove(run, resource, care.stopAbove, run.program->followers[info.follower].rule);
    }
}

void stopListedWork(RunState& run) {
    for (const ResourceId resource : run.downtime.toStop) {
        stopWork(run, run.resources[resource]);
    }
    run.downtime.toStop.clear();
}

bool preemptFor(RunState& run, const Lane& lane, const Waiter& waiter) {
    std::vector<Victim> victims;
    for (const ResourceId resource : lane.wants) {
        addWorkers(run, resource, victims);
    }
    std::erase_if(victims,
                  [&](const Victim& victim) { return !victim.hasTimeLeft || victim.priority <= waiter.priority; });
    std::ranges::sort(victims, std::greater(),
                      [](const Victim& victim) { return std::pair(victim.priority, victim.lastTicket); });
    const auto unitsOf = [&](const Victim& victim) { return unitsFreedBy(run, victim); };
    if (!keepJustEnough(run, victims, unitsOf, [&] { return Matcher(run, lane, waiter).canBeServed(); })) {
        return false;
    }
    for (const Victim& victim : victims) {
        interrupt(run, victim, false);
    }
    return true;
}

bool restoreOne(RunState& run, double largestPriority) {
    ResourceState* best = nullptr;
    for (const ResourceId id : run.touched) {
        ResourceState& resource = run.resources[id];
        const bool isFirst = best != nullptr
                                 ? resource.closedFrom < best->closedFrom
                                 : resource.closedFrom <= largestPriority && resource.closedFrom != kInfinity;
        best = isFirst && resource.busy + run.downtime.care[id].interrupted.begin()->units <= resource.usable
                   ? &resource
                   : best;
    }
    if (best != nullptr) {
        restoreFirst(run, *best);
    }
    return best != nullptr;
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const WorkAction& action) {
    return beginDelay(run, mover, step, {.category = action.category, .whole = evaluateTicks(run, action.time)})
               ? nullptr
               : &step.next;
}

}  // namespace sojourn
