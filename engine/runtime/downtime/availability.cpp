#include "engine/runtime/downtime/availability.h"

#include "engine/runtime/downtime/schedules.h"
#include "engine/runtime/requests.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/seizing.h"

namespace sojourn {
namespace {

/// A resource that nothing uses is sure to offer this many units some time, unless a repair needs others.
double unitsSureToCome(const RunState& run, const ResourceState& resource) {
    const Program& program = *run.program;
    const ResourceInfo& info = program.resources[resource.id];
    const auto needsCrew = [&](int failure) { return program.failures[failure].crew.has_value(); };
    if (!resource.needsCare || resource.busy > 0 || std::ranges::any_of(info.failures, needsCrew)) {
        return 0;
    }
    if (info.follower == kNone) {
        return resource.capacity;
    }
    const Follower& follower = program.followers[info.follower];
    return follower.cycle > 0 ? follower.largestValue.value_or(0) : 0;
}

}  // namespace

void startDowntime(RunState& run) {
    for (ResourceState& resource : run.resources) {
        if (const ResourceInfo& info = run.program->resources[resource.id]; info.needsCare()) {
            resource.needsCare = true;
            run.downtime.care[resource.id].units.resize(info.units);
            setCapacity(run, resource, resource.capacity, info.capacity.site);
        }
    }
    for (int follower = 0; follower < std::ssize(run.downtime.followers); ++follower) {
        enterNextRow(run, follower);
    }
    for (int failure = 0; failure < std::ssize(run.downtime.failures); ++failure) {
        startUpTime(run, failure);
    }
    handOver(run);
}

void applyCalendar(RunState& run) {
    DowntimeState& downtime = run.downtime;
    while (downtime.calendar.nextTime() <= run.now) {
        const int slot = downtime.calendar.nextSlot();
        downtime.calendar.set(slot, kInfinity);
        run.mover = kNoEntity;
        if (const int failure = slot - downtime.slotOfFailure(0); failure >= 0) {
            advanceFailure(run, failure);
        } else {
            enterNextRow(run, slot);
        }
    }
    handOver(run);
}

void setCalendar(RunState& run, int slot, double time) {
    run.downtime.calendar.set(slot, time);
    if (time <= run.horizon && time != kInfinity) {
        run.horizon = std::nextafter(time, -kInfinity);
    }
}

void setCapacity(RunState& run, ResourceState& resource, double capacity, SiteId site) {
    resource.usable = resource.capacity = capacity;
    touch(run, resource);
    if (!resource.needsCare) {
        return;
    }
    if (const ResourceInfo& info = run.program->resources[resource.id]; info.units > 0 && capacity > info.units) {
        fail(run, site,
             {"out_of_range",
              {QT_TRANSLATE_NOOP("Engine", "The units of \"%1\" are told apart, so its capacity cannot rise above %2."),
               {info.name, info.units}}});
    }
    double& stopAbove = run.downtime.care[resource.id].stopAbove;
    stopAbove = std::max(stopAbove, capacity);
    refreshAvailability(run, resource);
}

void refreshAvailability(RunState& run, ResourceState& resource) {
    const ResourceCare& care = run.downtime.care[resource.id];
    int cause = care.due.empty() ? kNone : care.due.front();
    resource.usable = care.due.empty() ? resource.capacity : 0;
    for (std::size_t i = 0; care.due.empty() && i < care.units.size() && static_cast<double>(i) < resource.capacity;
         ++i) {
        // One that is still at work counts among the busy.
        if (const UnitState& unit = care.units[i]; !unit.due.empty() && unit.holding == kNoHolding) {
            resource.usable -= 1;
            cause = cause != kNone ? cause : unit.due.front();
        }
    }
    resource.isDown = cause != kNone && resource.usable == 0;
    resource.failedState = resource.isDown ? run.program->failures[cause].state : kNone;
}

void followUp(RunState& run, ResourceState& resource) {
    const ResourceInfo& info = run.program->resources[resource.id];
    const EntityId mover = std::exchange(run.mover, kNoEntity);
    if (info.follower != kNone) {
        endOverrun(run, info.follower);
    }
    if (info.units > 0) {
        settleUnits(run, resource);
    }
    if (!info.failures.empty()) {
        followFailures(run, resource);
    }
    run.mover = mover;
}

bool anyoneAwaitsCalendar(const RunState& run) {
    for (std::size_t queue = 0; queue < run.queues.size(); ++queue) {
        if (run.queues[queue].length.value() > 0 && !run.program->queues[queue].isForRepairs) {
            return true;
        }
    }
    return run.downtime.interruptedCount > 0 || run.watchers.count() > 0 ||
           std::ranges::any_of(run.downtime.followers,
                               [](const FollowerState& state) { return state.untilArrival.has_value(); });
}

bool calendarSurelyFrees(const RunState& run) {
    for (std::size_t i = 0; i < run.downtime.followers.size(); ++i) {
        if (const Follower& follower = run.program->followers[i];
            run.downtime.followers[i].untilArrival && follower.cycle > 0 && follower.largestValue > 0) {
            return true;
        }
    }
    return std::ranges::any_of(run.resources, [&](const ResourceState& resource) {
        const double units = unitsSureToCome(run, resource);
        if (units == 0) {
            return false;
        }
        if (const std::set<Interrupted>& interrupted = run.downtime.care[resource.id].interrupted;
            !interrupted.empty()) {
            const Entity& first = run.entities[interrupted.begin()->entity];
            return interrupted.begin()->units <= units && first.type != kNone &&
                   run.downtime.work[idIn(run, first, run.program->hidden.work)].lostResources == 1;
        }
        return std::ranges::any_of(resource.lanes, [&](LaneId id) {
            const Lane& lane = run.lanes[id];
            return !lane.waiters.isEmpty() && !lane.sharesQueue && lane.seize->lines.size() == 1 &&
                   lane.units <= units && !run.program->queues[lane.queue].isForRepairs;
        });
    });
}

}  // namespace sojourn
