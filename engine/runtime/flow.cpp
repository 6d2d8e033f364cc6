#include "engine/runtime/flow.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/chains.h"
#include "engine/runtime/data/rows.h"
#include "engine/runtime/downtime/schedules.h"
#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/holds.h"
#include "engine/runtime/measuring/observations.h"
#include "engine/runtime/rare/rare_steps.h"
#include "engine/runtime/seizing.h"

namespace sojourn {
namespace {

[[noreturn, gnu::noinline]] void failClockStands(const RunState& run, SiteId site, const char* cause) {
    fail(run, site, clockStands(*run.program, cause));
}

[[gnu::noinline]] double guardedInterval(RunState& run, SourceState& state, const TimeField& interval) {
    const double ticks = evaluateTicks(run, interval);
    state.arrivalsAtOnce = std::exchange(state.instant, run.now) == run.now ? state.arrivalsAtOnce + 1 : 0;
    if (state.arrivalsAtOnce > run.program->settings.maxSteps) {
        failClockStands(run, interval.value.site,
                        QT_TRANSLATE_NOOP("Engine", "the time between arrivals is always 0."));
    }
    return ticks;
}

void scheduleNextArrival(RunState& run, std::uint32_t index, const TimeField& interval, double limit) {
    SourceState& state = run.sources[index];
    state.arrivals += 1;
    if (state.arrivals >= limit) [[unlikely]] {
        if (run.program->rules.drawsAfterLastArrival) {
            valueOf(run, interval.value);
        }
        return;
    }
    const double time = run.now + (hasTicksAtHand(run, interval) ? takeTicksAtHand(run, interval)
                                                                 : guardedInterval(run, state, interval));
    run.events.push({time, index, Event::kArrival});
}

ReadyList::Entry createAt(RunState& run, const Source& source) {
    const Step& step = run.program->steps[source.step];
    return {createEntity(run, source.entityType, step, source.perArrival.site).id, step.next.step};
}

[[gnu::noinline]] void arriveAsEvaluated(RunState& run, std::uint32_t index, const Source& source) {
    // A limit that reads a variable may have fallen since this arrival was scheduled.
    const double limit = source.drawsMaxArrivals ? run.sources[index].drawnLimit : countOf(run, source.maxArrivals);
    if (run.sources[index].arrivals >= limit) {
        return;
    }
    const double count = countOf(run, source.perArrival);
    if (source.log != kNone) {
        arriveFromLog(run, index, count, limit);
        return;
    }
    if (source.repeats) {
        scheduleNextArrival(run, index, source.interval, limit);
    } else if (source.follower != kNone) {
        run.sources[index].arrivals += 1;
        planArrival(run, source, run.sources[index].arrivals < limit);
    }
    std::size_t made = 0;
    for (; static_cast<double>(made) < count; ++made) {
        run.ready.push(createAt(run, source));
    }
    run.ready.keepOrderOfLast(made);
}

// One `act` for each kind of step.

const Link* act(RunState& /*run*/, Entity& /*mover*/, const Step& step, const WayStep& /*way*/) {
    return &step.next;
}

const Link* act(RunState& run, Entity& mover, const Step& step, const std::derived_from<SeizeStep> auto& seizing) {
    return seize(run, mover, step, seizing);
}

template <class Release>
    requires std::same_as<Release, ReleaseStep> || std::same_as<Release, PlainReleaseStep>
const Link* act(RunState& run, Entity& mover, const Step& step, const Release& releasing) {
    release(run, mover, releasing);
    return &step.next;
}

const Link* act(RunState& run, Entity& mover, const Step& /*step*/, const DisposeStep& dispose) {
    disposeEntity(run, mover, dispose.observes);
    return nullptr;
}

const Link* act(RunState& run, Entity& /*mover*/, const Step& step, const AssignStep& assign) {
    for (const Operand& row : assign.rows) {
        interpret(run, row);
    }
    return &step.next;
}

const Link* act(RunState& run, Entity& mover, const Step& step, const DelayStep& delay) {
    double ticks = 0;
    if (hasTicksAtHand(run, delay.time)) [[likely]] {
        ticks = takeTicksAtHand(run, delay.time);
    } else if (ticks = evaluateTicks(run, delay.time); ticks == 0 && !run.program->rules.zeroDelayIsEvent) {
        return &step.next;
    }
    beginActivity(run, mover, step, Activity::Delayed, delay.category);
    run.events.push({run.now + ticks, mover.id, step.next.step});
    return nullptr;
}

[[noreturn, gnu::noinline]] void failChances(const RunState& run, const DecideStep& decide, double total) {
    fail(
        run, decide.site,
        {"out_of_range",
         {QT_TRANSLATE_NOOP(
              "Engine",
              "The chances add up to %1. None may be negative, and the sum must be 100, or less if Else is connected."),
          {total}}});
}

const Link* chooseByChance(RunState& run, const Step& step, const DecideStep& decide) {
    const double drawn = 100 * run.random.uniform(decide.stream);
    std::size_t passed = 0;
    double total = 0;
    bool anyNegative = false;
    for (const DecideStep::Branch& branch : decide.branches) {
        const double chance = numberOf(run, branch.test);
        anyNegative |= chance < 0;
        total += chance;
        passed += drawn > total ? 1 : 0;
    }
    if (anyNegative || total > 100 + kChanceTolerance || (!decide.hasElse && total < 100 - kChanceTolerance))
        [[unlikely]] {
        failChances(run, decide, total);
    }
    if (passed < decide.branches.size()) {
        return &decide.branches[passed].link;
    }
    return decide.hasElse ? &step.next : &decide.branches.back().link;
}

[[gnu::noinline]] const Link* act(RunState& run, Entity& /*mover*/, const Step& step, const DecideStep& decide) {
    if (decide.byChance) {
        return chooseByChance(run, step, decide);
    }
    for (const DecideStep::Branch& branch : decide.branches) {
        if (holds(run, branch.test)) {
            return &branch.link;
        }
    }
    return &step.next;
}

[[gnu::noinline]] const Link* act(RunState& run, Entity& /*mover*/, const Step& step, const RecordStep& recording) {
    RecordState& record = run.records[recording.record];
    const Program& program = *run.program;
    const double value = numberOf(run, recording.value);
    switch (recording.what) {
    case RecordStep::What::Value:
        observe(run, recording.record, value);
        break;
    case RecordStep::What::Since:
        // In ticks, so that 0.3 - 0.1 is 0.2.
        observe(run, recording.record, program.clock.inUnits(run.now - program.clock.nearestTick(value)));
        break;
    case RecordStep::What::Between:
        if (const double last = std::exchange(record.lastPassed, run.now); !std::isnan(last)) {
            observe(run, recording.record, program.clock.inUnits(run.now - last));
        }
        break;
    case RecordStep::What::Count:
        record.count += program.rules.truncatesSilently ? std::trunc(value) : value;
        run.watchers.noteChange(Watched::Record, recording.record);
        break;
    }
    return &step.next;
}

const Link* act(RunState& run, Entity& mover, const Step& step, const LoopGuardStep& guard) {
    double* memory = run.entities.attributes(mover) + run.program->hidden.loop;
    double& instant = memory[0];
    double& steps = memory[1];
    double& takesTurns = memory[2];
    double& sideWorkBefore = memory[3];
    LoopWatch& watch = run.loopWatch;
    const bool followsAnother = watch.followsAnother(mover.serial);
    if (std::exchange(instant, run.now) != run.now) [[likely]] {
        steps = takesTurns = 0;
        sideWorkBefore = watch.sideWork();
        return &step.next;
    }
    steps += guard.modulesInLap;
    takesTurns = followsAnother ? 1 : takesTurns;
    const double limit = run.program->settings.maxSteps;
    if (steps > limit || !watch.allowsSideWork(steps, sideWorkBefore, limit)) {
        failClockStands(
            run, guard.site,
            QT_TRANSLATE_NOOP("Engine", "an entity goes round a loop through this module that takes no time."));
    }
    if (!watch.allowsTurns(run.now, takesTurns * guard.modulesInLap, limit)) {
        failClockStands(run, guard.site,
                        QT_TRANSLATE_NOOP("Engine",
                                          "many entities take turns in a loop through this module that takes no time. "
                                          "Together they may take 15 times the steps of one."));
    }
    return &step.next;
}

const Link* act(RunState& run, Entity& mover, const Step& step, const HoldStep& hold) {
    return passOrHold(run, mover, step, hold) ? &step.next : nullptr;
}

[[gnu::noinline]] const Link* act(RunState& run, Entity& /*mover*/, const Step& step, const SignalStep& signal) {
    const double value = valueOf(run, signal.value);
    sendSignal(run, value, countOf(run, signal.limit));
    return &step.next;
}

const Link* act(RunState& run, Entity& /*mover*/, const Step& step, const CallStep& call) {
    startChain(run, call.method, &step);
    return nullptr;
}

const Link* act(RunState& run, Entity& mover, const Step& /*step*/, const ResumeStep& /*resume*/) {
    resumeChain(run, chainOf(run, mover));
    return nullptr;
}

const Link* act(RunState& run, Entity& mover, const Step& step, const RareStep& rare) {
    return performRare(run, mover, step, run.program->rareActions[rare.action]);
}

/// std::visit, without its test for an empty variant, and with the commonest steps first.
template <std::size_t Index = 0>
const Link* actOn(RunState& run, Entity& mover, const Step& step) {
    if (step.action.index() == Index) [[likely]] {
        return act(run, mover, step, *std::get_if<Index>(&step.action));
    }
    if constexpr (Index + 1 < std::variant_size_v<decltype(Step::action)>) {
        return actOn<Index + 1>(run, mover, step);
    }
    return nullptr;
}

}  // namespace

void scheduleFirstArrival(RunState& run, std::uint32_t index) {
    const Source& source = run.program->sources[index];
    run.sources[index].drawnLimit = countOf(run, source.maxArrivals);
    if (run.sources[index].drawnLimit == 0) {
        return;
    }
    if (source.follower != kNone) {
        planArrival(run, source, true);
    } else if (source.log != kNone) {
        planLoggedArrival(run, index);
    } else {
        run.events.push({evaluateTicks(run, source.first), index, Event::kArrival});
    }
}

ReadyList::Entry arrive(RunState& run, std::uint32_t index) {
    const Source& source = run.program->sources[index];
    run.mover = kNoEntity;
    if (source.isPlain) [[likely]] {
        scheduleNextArrival(run, index, source.interval, source.maxArrivals.constant);
        return createAt(run, source);
    }
    arriveAsEvaluated(run, index, source);
    return {kNoEntity, 0};
}

void continueWith(RunState& run, Entity& entity, const Step& from) {
    entity.step = &from;
    if (const ReadyList::Entry move = {entity.id, from.next.step}; run.program->scripts.areUsed()) {
        run.scripts.interrupted = move;
        run.scripts.hasLeftItsStep = false;
    } else {
        run.ready.push(move);
    }
}

bool isGoingRound(const RunState& run, const Entity& entity) {
    return run.program->hidden.loop != kNone && run.entities.attributes(entity)[run.program->hidden.loop] == run.now;
}

const Link* carryOut(RunState& run, Entity& mover, const Step& step) {
    return actOn(run, mover, step);
}

}  // namespace sojourn
