#include "engine/runtime/scheduler.h"

#include "engine/runtime/chains.h"
#include "engine/runtime/contests.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/holds.h"
#include "engine/runtime/timers.h"

namespace sojourn {
namespace {

/// Hands each stale watcher to its Hold, to the wave that has claimed it, or else to the next wave.
void routeStaleWatchers(RunState& run) {
    ScriptState& scripts = run.scripts;
    for (const StaleWatcher stale : run.watchers.stale()) {
        const Watcher& watcher = run.watchers[stale.id];
        if (!run.watchers.isOpen(stale)) {
            continue;
        }
        if (watcher.hold != kNone) {
            scripts.holds[watcher.hold].contest.stale.push_back(stale);
            scripts.holdsToTest.insert(watcher.hold);
        } else {
            scripts.waves[watcher.isClaimed ? watcher.wave : scripts.waveCount].stale.push_back(stale);
        }
    }
    run.watchers.stale().clear();
}

/// An outermost wave is one step for the entities that it makes ready, and so is a method's stretch between two.
void beginStepOfReady(RunState& run) {
    if (run.scripts.waveCount == 0) {
        run.ready.closeGroup();
        run.ready.openGroup();
    }
}

void startWave(RunState& run) {
    ScriptState& scripts = run.scripts;
    scripts.waves.resize(std::max<std::size_t>(scripts.waves.size(), scripts.waveCount + 1));
    Contest& wave = scripts.waves[scripts.waveCount];
    routeStaleWatchers(run);
    review(run, wave, scripts.waveCount);
    if (wave.claims.empty()) {
        return;
    }
    // It claims all whose condition holds, so also those whose time has come and whose own event has not.
    noteClockReached(run);
    routeStaleWatchers(run);
    review(run, wave, scripts.waveCount);
    beginStepOfReady(run);
    ++scripts.waveCount;
    scripts.agenda.push_back(ScriptState::kWave);
}

void continueWave(RunState& run) {
    ScriptState& scripts = run.scripts;
    Contest& wave = scripts.waves[scripts.waveCount - 1];
    review(run, wave, scripts.waveCount - 1);
    if (const WatcherId winner = takeWinner(run, wave); winner != kNoId) {
        wakeChain(run, run.watchers[winner].owner, false);
    } else {
        --scripts.waveCount;
        scripts.agenda.pop_back();
        beginStepOfReady(run);
    }
}

/// Like moveOn, but it breaks off after a step that a wave has to follow.
void moveUntilWave(RunState& run, ReadyList::Entry move, bool hasLeftItsStep) {
    Entity& entity = run.entities[move.entity];
    run.mover = move.entity;
    if (run.observer != nullptr && !hasLeftItsStep) {
        run.observer->moved(entity, *entity.step, entity.step->next);
    }
    for (StepId next = move.target;;) {
        const Step& step = run.program->steps[next];
        const int type = entity.type;
        const Link* link = carryOut(run, entity, step);
        if (std::holds_alternative<DisposeStep>(step.action)) {
            run.watchers.noteChange(Watched::EntityType, type);
        }
        if (link == nullptr) {
            return;
        }
        if (run.observer != nullptr) {
            run.observer->moved(entity, step, *link);
        }
        next = link->step;
        if (run.watchers.hasStale()) {
            entity.step = &step;
            run.scripts.interrupted = {move.entity, next};
            run.scripts.hasLeftItsStep = true;
            return;
        }
    }
}

}  // namespace

bool continueMethods(RunState& run) {
    if (run.watchers.hasStale()) {
        startWave(run);
    } else if (run.scripts.agenda.back() == ScriptState::kWave) {
        continueWave(run);
    } else {
        return continueChain(run);
    }
    return true;
}

bool continueEntities(RunState& run) {
    run.ready.closeGroup();
    if (const std::optional<ReadyList::Entry> move = std::exchange(run.scripts.interrupted, std::nullopt)) {
        moveUntilWave(run, *move, run.scripts.hasLeftItsStep);
    } else if (!run.ready.isEmpty()) {
        moveUntilWave(run, run.ready.take(), false);
    } else {
        return testHolds(run);
    }
    return true;
}

void fireSchedulerTimer(RunState& run, const Timer& timer) {
    ScriptState& scripts = run.scripts;

    if (timer.purpose == Timer::Purpose::Clock) {
        run.watchers[timer.owner].wakeTimer = kNoId;
        noteClockReached(run);
        return;
    }
    Chain& chain = scripts.chains[timer.owner];
    chain.timer = kNoId;
    if (timer.purpose == Timer::Purpose::Resume) {
        resumeChain(run, timer.owner);
    } else if (run.watchers[chain.watcher].wakeTime > run.now) {
        wakeChain(run, timer.owner, true);
    } else {
        // The time that its condition waits for comes first, whichever of the two was scheduled first.
        noteClockReached(run);
        chain.timer = setTimer(run, run.now, timer);
    }
}

void beginMove(RunState& run, const Event& event, ReadyList::Entry move) {
    if (event.target == Event::kArrival && run.program->sources[event.subject].log == kNone) {
        run.watchers.noteChange(Watched::EntityType, run.program->sources[event.subject].entityType);
    }
    if (move.entity != kNoEntity || (event.target == Event::kArrival && !run.ready.isEmpty())) {
        run.scripts.interrupted = move.entity != kNoEntity ? move : run.ready.take();
        run.scripts.hasLeftItsStep = false;
    }
}

}  // namespace sojourn
