#include "engine/runtime/downtime/schedules.h"

#include "engine/runtime/downtime/availability.h"
#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/evaluation.h"

namespace sojourn {
namespace {

/// Schedules the arrival if it falls in this row, and otherwise uses up what the rest of the row expects.
void spendOnRow(RunState& run, int index) {
    FollowerState& state = run.downtime.followers[index];
    const Clock& clock = run.program->clock;
    if (!state.untilArrival || state.value == 0) {
        return;
    }
    const double time = run.now + clock.rounded(*state.untilArrival / state.value * clock.ticksPerHour);
    if (time < state.rowEnd) {
        state.untilArrival.reset();
        run.events.push({time, static_cast<std::uint32_t>(run.program->followers[index].owner), Event::kArrival});
    } else {
        state.untilArrival =
            std::max(0.0, *state.untilArrival - state.value * (state.rowEnd - run.now) / clock.ticksPerHour);
    }
}

void followCapacityRow(RunState& run, int index, SiteId site) {
    const Follower& follower = run.program->followers[index];
    FollowerState& state = run.downtime.followers[index];
    ResourceState& resource = run.resources[follower.owner];
    const bool isOverrun = state.value < resource.capacity && state.value < resource.busy;
    setCapacity(run, resource, state.value, site);
    if (stopsWork(follower.rule)) {
        run.downtime.care[resource.id].stopAbove = state.value;
        stopWork(run, resource);
    } else if (follower.rule == StopRule::Wait && isOverrun) {
        state.lengthAfterWork = state.rowEnd - run.now;
        setCalendar(run, index, kInfinity);
    }
}

}  // namespace

void enterNextRow(RunState& run, int index) {
    constexpr std::size_t kMostEmptyCycles = 1000;
    const Follower& follower = run.program->followers[index];
    FollowerState& state = run.downtime.followers[index];
    const Follower::Row* row = nullptr;
    for (std::size_t emptyRows = 0; row == nullptr || state.rowEnd <= run.now;) {
        row = &follower.rows[state.nextRow];
        state.nextRow = (state.nextRow + 1) % follower.rows.size();
        const double start = std::exchange(
            state.rowEnd, state.rowEnd + (row->duration ? evaluateTicks(run, *row->duration) : kInfinity));
        emptyRows = state.rowEnd > start ? 0 : emptyRows + 1;
        if (emptyRows > kMostEmptyCycles * follower.rows.size()) {
            fail(run, follower.site,
                 {"clock_stands_still",
                  QT_TRANSLATE_NOOP("Engine", "The clock cannot advance: all rows of the schedule take no time.")});
        }
    }
    setCalendar(run, index, state.rowEnd);
    state.value = follower.role == Follower::Role::Capacity ? countOf(run, row->value) : numberOf(run, row->value);
    if (follower.role == Follower::Role::Capacity) {
        followCapacityRow(run, index, row->value.site);
    } else if (follower.role == Follower::Role::Value) {
        run.watchers.noteChange(Watched::Other, 0);
    } else if (state.value >= 0) {
        spendOnRow(run, index);
    } else {
        fail(run, row->value.site,
             {"out_of_range", {QT_TRANSLATE_NOOP("Engine", "The arrival rate %1 is negative."), {state.value}}});
    }
}

void endOverrun(RunState& run, int index) {
    FollowerState& state = run.downtime.followers[index];
    const ResourceState& resource = run.resources[run.program->followers[index].owner];
    if (state.lengthAfterWork && resource.busy <= resource.capacity) {
        const double end = run.now + *state.lengthAfterWork;
        state.lengthAfterWork.reset();
        state.rowEnd = run.program->rules.schedulesDrift ? end : state.rowEnd;
        setCalendar(run, index, end);
    }
}

void planArrival(RunState& run, const Source& source, bool isWanted) {
    if (!isWanted && !run.program->rules.drawsAfterLastArrival) {
        return;
    }
    const double expected = run.random.with(source.stream, [](auto& stream) { return stream.exponential(); });
    if (isWanted) {
        run.downtime.followers[source.follower].untilArrival = expected;
        spendOnRow(run, source.follower);
    }
}

double timeUntilExpected(const RunState& run, int index, double expected) {
    const Follower& follower = run.program->followers[index];
    const Clock& clock = run.program->clock;
    const auto lengthOf = [&](const Follower::Row& row) {
        return row.duration ? clock.ticksFrom(row.duration->value.constant, row.duration->ticksPerValue) : kInfinity;
    };
    double left = expected * clock.ticksPerHour;
    double ticks = 0;
    double inCycle = 0;
    for (const Follower::Row& row : follower.rows) {
        inCycle += follower.cycle > 0 ? row.value.constant * lengthOf(row) : 0;
    }
    if (inCycle > 0) {
        const double cycles = std::floor(left / inCycle);
        ticks = cycles * follower.cycle;
        left -= cycles * inCycle;
    }
    const FollowerState& state = run.downtime.followers[index];
    double rate = state.value;
    double length = state.rowEnd - run.now;
    for (std::size_t next = state.nextRow; rate == 0 || rate * length < left;
         next = (next + 1) % follower.rows.size()) {
        if (length == kInfinity || (follower.cycle > 0 && inCycle == 0)) {
            throw Fault(
                "out_of_range",
                QT_TRANSLATE_NOOP(
                    "Engine",
                    "The schedule has no further arrivals. A Create with that schedule can stop; NSEXPO cannot."));
        }
        ticks += length;
        left -= rate * length;
        rate = follower.rows[next].value.constant;
        length = lengthOf(follower.rows[next]);
    }
    return clock.inUnits(ticks + left / rate);
}

}  // namespace sojourn
