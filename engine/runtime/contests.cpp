#include "engine/runtime/contests.h"

#include "engine/runtime/evaluation.h"
#include "engine/runtime/timers.h"

namespace sojourn {
namespace {

double evaluateFor(RunState& run, WatcherId id, CodeAddress code, SiteId site) {
    ScriptState& scripts = run.scripts;
    const Watcher& watcher = run.watchers[id];
    const bool isChain = watcher.hold == kNone;
    const EntityId mover =
        std::exchange(run.mover, isChain ? scripts.chains[watcher.owner].entity : scripts.held[watcher.owner].entity);
    scripts.reader = id;
    const double value = requireFinite(
        run, site, interpretTest(run, isChain ? scripts.chains[watcher.owner].stack : run.fieldStack, code, site));
    scripts.reader = kNoId;
    run.mover = mover;
    return value;
}

void setWakeTime(RunState& run, WatcherId id, double time) {
    Watcher& watcher = run.watchers[id];
    if (watcher.wakeTime == time) {
        return;
    }
    run.scripts.awaitingClock.erase({std::exchange(watcher.wakeTime, time), id});
    cancelTimer(run, watcher.wakeTimer);
    if (time != kInfinity) {
        run.scripts.awaitingClock.emplace(time, id);
        watcher.wakeTimer = setTimer(run, time, {Timer::Purpose::Clock, id});
    }
}

void reviewOne(RunState& run, Contest& contest, WatcherId id, int wave) {
    Watcher& watcher = run.watchers[id];
    // A method's `stopuntil` that has been claimed is never tested again; only its priority can change.
    const bool isSettled = watcher.hold == kNone && !watcher.condition->isTestedAgain;
    if (!(isSettled && watcher.isClaimed) && !testCondition(run, id)) {
        watcher.isClaimed = false;
        watcher.wave = kNone;
        ++watcher.claim;
        return;
    }
    if (isSettled) {
        run.watchers.forgetReads(id);
    }
    const double priority = evaluateFor(run, id, watcher.condition->priority, watcher.condition->prioritySite);
    if (!watcher.isClaimed || priority != watcher.priority) {
        watcher.isClaimed = true;
        watcher.wave = wave;
        watcher.priority = priority;
        contest.claims.push_back({priority, watcher.ticket, id, ++watcher.claim});
        std::push_heap(contest.claims.begin(), contest.claims.end());
    }
}

}  // namespace

bool testCondition(RunState& run, WatcherId id) {
    const Watcher& watcher = run.watchers[id];
    run.watchers.forgetReads(id);
    run.scripts.earliestWake = kInfinity;
    const bool holds = evaluateFor(run, id, watcher.condition->test, watcher.condition->site) != 0;
    const bool isOnlyPolled = run.program->rules.conditionsPollClock && watcher.hold != kNone;
    if (!holds && !isOnlyPolled) {
        setWakeTime(run, id, run.scripts.earliestWake);
    }
    return holds;
}

void closeWatcher(RunState& run, WatcherId& id) {
    if (id != kNoId) {
        setWakeTime(run, id, kInfinity);
        run.watchers.close(std::exchange(id, kNoId));
    }
}

void review(RunState& run, Contest& contest, int wave) {
    for (const StaleWatcher stale : contest.stale) {
        if (run.watchers.isOpen(stale)) {
            reviewOne(run, contest, stale.id, wave);
        }
    }
    contest.stale.clear();
    // Priorities that change at every turn would leave outdated claims without number.
    constexpr std::size_t kFewClaims = 1000;
    if (contest.claims.size() > kFewClaims + 2 * run.watchers.count()) {
        std::erase_if(contest.claims,
                      [&](const Contest::Claim& claim) { return run.watchers[claim.watcher].claim != claim.number; });
        std::make_heap(contest.claims.begin(), contest.claims.end());
    }
}

WatcherId takeWinner(RunState& run, Contest& contest) {
    while (!contest.claims.empty()) {
        std::pop_heap(contest.claims.begin(), contest.claims.end());
        const Contest::Claim claim = contest.claims.back();
        contest.claims.pop_back();
        if (run.watchers[claim.watcher].claim == claim.number) {
            return claim.watcher;
        }
    }
    return kNoId;
}

void noteClockReached(RunState& run) {
    const auto& awaiting = run.scripts.awaitingClock;
    while (!awaiting.empty() && awaiting.begin()->first <= run.now) {
        const WatcherId id = awaiting.begin()->second;
        setWakeTime(run, id, kInfinity);
        run.watchers.markStale(id);
    }
}

}  // namespace sojourn
