// The event loop of a model with methods or Holds.
#include "engine/runtime/chains.h"
#include "engine/runtime/replication.h"
#include "engine/runtime/scheduler.h"
#include "engine/runtime/timers.h"

namespace sojourn {

bool Replication::runScripts(std::uint64_t& moves) {
    for (; moves > 0 && !isFinished_; --moves) {
        if (methodsHaveWork(run_)) {
            scriptPhase_ = scriptPhase_ == ScriptPhase::BetweenEvents ? ScriptPhase::AfterPolling : scriptPhase_;
            if (!continueMethods(run_)) {
                isHalted_ = true;
                return false;
            }
        } else if (const std::vector<int>& last = run_.program->scripts.atEnd;
                   run_.scripts.isEnding && endedMethods_ < last.size()) {
            startChain(run_, last[endedMethods_++]);
        } else if (run_.scripts.isEnding) {
            finish();
        } else if (scriptPhase_ == ScriptPhase::Starting) {
            continueStart();
        } else if (scriptPhase_ != ScriptPhase::BetweenEvents) {
            if (!continueEntities(run_)) {
                endScriptedEvent();
            }
        } else if (skipCancelledTimers(run_); run_.events.isEmpty() || run_.events.front().time > run_.horizon) {
            return true;
        } else {
            scriptPhase_ = ScriptPhase::InEvent;
            const Event event = run_.events.front();
            beginMove(run_, event, beginEvent(event));
        }
    }
    return false;
}

void Replication::continueStart() {
    const std::vector<int>& methods = run_.program->scripts.atStart;
    if (startedMethods_ < methods.size()) {
        eventCount_ = 1;
        startChain(run_, methods[startedMethods_++]);
    } else {
        scheduleFirstArrivals();
        scriptPhase_ = ScriptPhase::AfterStart;
    }
}

void Replication::endScriptedEvent() {
    const ScriptPhase phase = std::exchange(scriptPhase_, ScriptPhase::BetweenEvents);
    if (phase == ScriptPhase::InEvent && run_.program->rules.conditionsPollClock) {
        run_.watchers.noteChange(Watched::Clock, 0);
        scriptPhase_ = ScriptPhase::AfterPolling;
    } else if (phase == ScriptPhase::AfterStart) {
        updateTimeAverages();
    } else if (watchesEvents_) {
        afterEvent();
    }
}

}  // namespace sojourn
