#include "engine/runtime/downtime/failures.h"

#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/resources.h"

namespace sojourn {
namespace {

using FailurePhase = FailureState::Phase;

std::vector<int>& repairLine(RunState& run, const FailureInfo& info) {
    ResourceCare& care = run.downtime.care[info.resource];
    return info.unit != kNone ? care.units[info.unit].due : care.due;
}

void setFailureTime(RunState& run, int failure, double time) {
    setCalendar(run, run.downtime.slotOfFailure(failure), time);
}

void comeDue(RunState& run, int failure) {
    const FailureInfo& info = run.program->failures[failure];
    FailureState& state = run.downtime.failures[failure];
    ResourceState& resource = run.resources[info.resource];
    state.timesAtOnce = std::exchange(state.instant, run.now) == run.now ? state.timesAtOnce + 1 : 0;
    if (state.timesAtOnce > run.program->settings.maxSteps) {
        fail(run, info.site,
             clockStands(*run.program, QT_TRANSLATE_NOOP("Engine", "the up time and the down time are always 0.")));
    }
    state.phase = FailurePhase::Due;
    if (info.rule == StopRule::Ignore && !info.crew) {
        state.left = evaluateTicks(run, info.down);
    }
    repairLine(run, info).push_back(failure);
    run.downtime.care[info.resource].failures += 1;
    refreshAvailability(run, resource);
    touch(run, resource);
}

void startRepairIfAble(RunState& run, int failure) {
    const FailureInfo& info = run.program->failures[failure];
    FailureState& state = run.downtime.failures[failure];
    const bool isAtWork = info.unit != kNone ? run.downtime.care[info.resource].units[info.unit].holding != kNoHolding
                                             : run.resources[info.resource].busy > 0;
    if (repairLine(run, info).front() != failure || (info.rule == StopRule::Wait && isAtWork)) {
        return;
    }
    // The crew is called from the calendar, because no entity can be made in the middle of another's step.
    state.phase = info.crew ? FailurePhase::CallingCrew : FailurePhase::InRepair;
    const double down = info.crew ? 0 : info.rule == StopRule::Ignore ? state.left : evaluateTicks(run, info.down);
    setFailureTime(run, failure, run.now + down);
}

void callCrew(RunState& run, int failure, const Step& start) {
    Entity& standIn = createStandIn(run, start, run.program->failures[failure].site);
    standIn.serial = failure;
    run.downtime.failures[failure].phase = FailurePhase::WithCrew;
    run.downtime.failures[failure].standIn = standIn.id;
    makeReady(run, standIn, start);
}

void dismissCrew(RunState& run, int failure) {
    Entity& standIn =
        endWork(run, idIn(run, run.entities[run.downtime.failures[failure].standIn], run.program->hidden.work));
    while (standIn.newestHolding != kNoHolding) {
        const Holding holding = run.holdings[standIn.newestHolding];
        giveBackUnits<false>(run, standIn, run.resources[holding.resource], holding.units,
                             run.program->failures[failure].site);
    }
    disposeStandIn(run, standIn);
}

void endRepair(RunState& run, int failure) {
    const FailureInfo& info = run.program->failures[failure];
    std::erase(repairLine(run, info), failure);
    refreshAvailability(run, run.resources[info.resource]);
    touch(run, run.resources[info.resource]);
    startUpTime(run, failure);
}

void followUpClock(RunState& run, int failure) {
    const FailureInfo& info = run.program->failures[failure];
    const ResourceState& resource = run.resources[info.resource];
    const StateRole role =
        info.unit != kNone ? static_cast<StateRole>(run.downtime.care[info.resource].units[info.unit].states.state())
                           : resource.automaticState;
    const bool shouldRun = info.upRole ? role == info.upRole : resource.states.state() == info.upState;
    const double due = run.downtime.calendar.timeOf(run.downtime.slotOfFailure(failure));
    double& left = run.downtime.failures[failure].left;
    if (shouldRun && due == kInfinity) {
        setFailureTime(run, failure, run.now + left);
    } else if (!shouldRun && due != kInfinity) {
        left = due - run.now;
        setFailureTime(run, failure, kInfinity);
    }
}

bool runsInStateOnly(const FailureInfo& info) {
    return info.upRole || info.upState != kNone;
}

}  // namespace

void startUpTime(RunState& run, int failure) {
    const FailureInfo& info = run.program->failures[failure];
    FailureState& state = run.downtime.failures[failure];
    state.phase = FailurePhase::Up;
    state.left = info.up ? evaluateTicks(run, *info.up) : countOf(run, info.count);
    if (info.up && !runsInStateOnly(info)) {
        setFailureTime(run, failure, run.now + state.left);
    }
}

void advanceFailure(RunState& run, int failure) {
    const FailureInfo& info = run.program->failures[failure];
    const FailurePhase phase = run.downtime.failures[failure].phase;
    if (phase == FailurePhase::Up) {
        comeDue(run, failure);
        stopWork(run, run.resources[info.resource]);
    } else if (phase == FailurePhase::CallingCrew && info.crew) {
        callCrew(run, failure, run.program->steps[*info.crew]);
    } else {
        if (phase == FailurePhase::WithCrew) {
            dismissCrew(run, failure);
        }
        endRepair(run, failure);
    }
}

void countRelease(RunState& run, ResourceState& resource, int unit) {
    const EntityId mover = std::exchange(run.mover, kNoEntity);
    for (const int failure : run.program->resources[resource.id].failures) {
        const FailureInfo& info = run.program->failures[failure];
        FailureState& state = run.downtime.failures[failure];
        if (info.up || info.unit != unit || state.phase != FailurePhase::Up) {
            continue;
        }
        state.left -= 1;
        if (state.left <= 0) {
            comeDue(run, failure);
            run.downtime.toStop.push_back(resource.id);
        }
    }
    run.mover = mover;
}

void followFailures(RunState& run, ResourceState& resource) {
    for (const int failure : run.program->resources[resource.id].failures) {
        const FailurePhase phase = run.downtime.failures[failure].phase;
        if (phase == FailurePhase::Due) {
            startRepairIfAble(run, failure);
        } else if (phase == FailurePhase::Up && runsInStateOnly(run.program->failures[failure])) {
            followUpClock(run, failure);
        }
    }
    ResourceCare& care = run.downtime.care[resource.id];
    const double units = resource.capacity == kInfinity ? resource.busy + 1 : resource.capacity;
    care.failed.update(run.now, !care.due.empty()    ? std::max(0.0, units - resource.busy)
                                : care.units.empty() ? 0
                                                     : units - resource.usable);
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const RepairAction& /*action*/) {
    const auto failure = static_cast<int>(mover.serial);
    const double down = evaluateTicks(run, run.program->failures[failure].down);
    const auto category = static_cast<Category>(run.program->categoryOf(Allocation::Other));
    beginWork(run, mover, step, {.category = category, .whole = down, .failure = failure});
    return nullptr;
}

}  // namespace sojourn
