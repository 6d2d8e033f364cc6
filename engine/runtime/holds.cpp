#include "engine/runtime/holds.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/contests.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/measuring/observations.h"
#include "engine/runtime/queues/ranking.h"
#include "engine/runtime/requests.h"

#include <bit>

namespace sojourn {
namespace {

const HoldStep& holdOf(const Step& step) {
    return *std::get_if<HoldStep>(&step.action);
}

/// It will be tested when no entity is left to move.
void watch(RunState& run, const HoldStep& hold, HeldId id) {
    Held& held = run.scripts.held[id];
    if (held.watcher == kNoId) {
        held.watcher = run.watchers.open(hold.condition, id, hold.hold, held.place.second);
        run.watchers.markStale(held.watcher);
    }
}

Entity& takeOut(RunState& run, HeldId id) {
    ScriptState& scripts = run.scripts;
    Held& held = scripts.held[id];
    Entity& entity = run.entities[held.entity];
    const HoldStep& hold = holdOf(*entity.step);
    auto& members = scripts.holds[hold.hold].members;
    members.erase(held.place);
    if (hold.until == HoldStep::Until::Signal) {
        scripts.awaitingSignal.erase({held.signal, held.place});
    }
    closeWatcher(run, held.watcher);
    if (hold.watchesOnlyHead && !members.empty()) {
        watch(run, hold, members.begin()->second);
    }
    QueueState& queue = run.queues[hold.queue];
    queue.length.fall(run.now, 1);
    observeWait(run, hold.queue, run.now - held.joined);
    run.watchers.noteChange(Watched::Queue, hold.queue);
    endActivity(run, entity);
    scripts.held.free(id);
    return entity;
}

void letGo(RunState& run, HeldId id) {
    const Entity& entity = takeOut(run, id);
    run.ready.push({entity.id, entity.step->next.step});
}

/// Lets go whom one test of this Hold allows, and says how many.
std::size_t testHold(RunState& run, const HoldStep& hold) {
    HoldState& state = run.scripts.holds[hold.hold];
    review(run, state.contest, kNone);
    std::size_t count = 0;
    while (count == 0 || !hold.condition.isTestedAgain) {
        const WatcherId winner = takeWinner(run, state.contest);
        if (winner == kNoId) {
            break;
        }
        letGo(run, run.watchers[winner].owner);
        ++count;
    }
    // What held for the head of a `stopuntil` held for all.
    for (; count > 0 && hold.watchesOnlyHead && !hold.condition.isTestedAgain && !state.members.empty(); ++count) {
        letGo(run, state.members.begin()->second);
    }
    run.ready.keepOrderOfLast(count);
    return count;
}

}  // namespace

[[gnu::noinline]] bool passOrHold(RunState& run, Entity& mover, const Step& step, const HoldStep& hold) {
    ScriptState& scripts = run.scripts;
    auto& members = scripts.holds[hold.hold].members;
    QueueState& queue = run.queues[hold.queue];
    const WakeCondition& condition = hold.condition;
    if (hold.until == HoldStep::Until::Condition && members.empty() &&
        requireFinite(run, condition.site, interpretTest(run, run.fieldStack, condition.test, condition.site)) != 0) {
        observeWait(run, hold.queue, 0);
        return true;
    }
    const std::uint64_t ticket = ++run.tickets;
    const Held held = {
        mover.id, {rankUnder(run, hold.order, hold.queue, 0), ticket}, run.now, keyOf(valueOf(run, hold.signal))};
    const HeldId id = scripts.held.allocate();
    scripts.held[id] = held;
    const auto member = members.emplace_hint(members.end(), held.place, id);
    if (hold.until == HoldStep::Until::Signal) {
        scripts.awaitingSignal.emplace(std::pair(held.signal, held.place), id);
    } else if (hold.until == HoldStep::Until::Condition && (!hold.watchesOnlyHead || member == members.begin())) {
        watch(run, hold, id);
        if (hold.watchesOnlyHead && members.size() > 1) {
            closeWatcher(run, scripts.held[std::next(member)->second].watcher);
        }
    }
    queue.length.rise(run.now, 1);
    run.watchers.noteChange(Watched::Queue, hold.queue);
    beginActivity(run, mover, step, Activity::Waiting, hold.waitCategory);
    return false;
}

[[gnu::noinline]] void sendSignal(RunState& run, double value, double limit) {
    const auto& awaiting = run.scripts.awaitingSignal;
    const std::uint64_t key = keyOf(value);
    std::size_t count = 0;
    for (auto next = awaiting.lower_bound({key, {-kInfinity, 0}});
         next != awaiting.end() && next->first.first == key && static_cast<double>(count) < limit; ++count) {
        letGo(run, next++->second);
    }
    run.ready.keepOrderOfLast(count);
}

void takeOutOfHold(RunState& run, HeldId id) {
    takeOut(run, id);
}

void releaseHeld(RunState& run, const HoldStep& hold, double rank, SiteId site) {
    rankAfresh(run, hold.queue);
    const auto& members = run.scripts.holds[hold.hold].members;
    if (!(rank >= 1 && rank <= static_cast<double>(members.size())) || rank != std::floor(rank)) {
        fail(run, site,
             {"bad_index",
              {QT_TRANSLATE_NOOP("Engine", "There is no entity of rank %1 to release: the Hold has %2."),
               {run.program->describe(rank), members.size()}}});
    }
    const auto ahead = static_cast<std::ptrdiff_t>(rank) - 1;
    const bool isNearFront = 2 * ahead < std::ssize(members);
    letGo(run, (isNearFront ? std::next(members.begin(), ahead) : std::prev(members.end(), std::ssize(members) - ahead))
                   ->second);
}

// In Arena's mode one pass tests every Hold, and those whom it frees move in the reverse order of their Holds.
bool testHolds(RunState& run) {
    const Program& program = *run.program;
    std::set<int>& toTest = run.scripts.holdsToTest;
    bool hasLetGo = false;
    for (auto next = toTest.begin(); next != toTest.end() && (!hasLetGo || program.rules.onlyHeadsCompete);) {
        const bool letsGo = testHold(run, holdOf(program.steps[program.scripts.holds[*next]])) > 0;
        hasLetGo |= letsGo;
        next = letsGo ? std::next(next) : toTest.erase(next);
    }
    return hasLetGo;
}

}  // namespace sojourn
