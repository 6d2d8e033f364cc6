#include "engine/runtime/downtime/interruptions.h"

#include "engine/runtime/downtime/setups.h"
#include "engine/runtime/downtime/victims.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/seizing.h"
#include "engine/runtime/timers.h"

#include <ranges>

namespace sojourn {
namespace {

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

void restart(RunState& run, const Entity& entity, Work& work, ResourceId id) {
    constexpr int kMostRestarts = 1'000'000;
    work.left = work.whole;
    if (work.rest) {
        work.rest->left = work.rest->whole;
    }
    const RunSettings& settings = run.program->settings;
    if (settings.length == kInfinity && !settings.until && ++work.restarts > kMostRestarts) {
        run.mover = entity.id;
        fail(run, run.program->resources[id].site,
             {"endless_run",
              {QT_TRANSLATE_NOOP("Engine",
                                 "Work of %1 %2 has been restarted a million times, so the run cannot end. It needs "
                                 "longer shifts or up times, or the rule preempt."),
               {run.program->clock.inUnits(work.whole), run.program->clock.unitsLabel}}});
    }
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
    if (restarts) {
        restart(run, entity, work, resource.id);
    }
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
        setUpAgain(run, entity, work);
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
    const StopChoice choice = victimsAbove(run, resource, limit);
    if (choice.countsOnEndingWork) {
        // If it keeps its units after all, those who were spared for it have to stop.
        setTimer(run, run.now, {Timer::Purpose::StopWork, static_cast<std::uint32_t>(resource.id)});
    }
    for (const Victim& victim : choice.victims) {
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

bool goOnAfterSetup(RunState& run, std::uint32_t id) {
    Work& work = run.downtime.work[id];
    const std::optional<Work::Rest> rest = std::exchange(work.rest, std::nullopt);
    if (!rest) {
        return false;
    }
    Entity& entity = run.entities[work.entity];
    bookTime(run, entity);
    work.category = rest->category;
    work.whole = rest->whole;
    work.isSetup = false;
    scheduleEnd(run, entity, rest->left);
    if (const ResourceId resource = std::exchange(work.setupResource, kNone); resource != kNone) {
        run.resources[resource].setState = kNone;
        settle<false>(run, run.resources[resource]);
    }
    return true;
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
    const std::vector<Victim> victims = victimsFor(run, lane, waiter);
    for (const Victim& victim : victims) {
        interrupt(run, victim, false);
    }
    return !victims.empty();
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
