#include "engine/runtime/chains.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/contests.h"
#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"
#include "engine/runtime/holds.h"
#include "engine/runtime/method_support.h"
#include "engine/runtime/timers.h"

namespace sojourn {
namespace {

/// A chain comes back to the scheduler this often, so that a run can be paused inside a long loop.
constexpr std::int64_t kLapsAtOnce = 200;
/// A method's step takes about as long as this many of an entity.
constexpr double kWeightOfSharedStep = 5;
/// A chain takes the memory of about this many entities.
constexpr double kEntitiesPerChain = 4;

SiteId siteOf(const RunState& run, const Chain& chain) {
    return run.program->scripts.siteAt(chain.stack.at);
}

void countSteps(RunState& run, Chain& chain, double steps) {
    chain.steps += steps;
    const double limit = run.program->settings.maxSteps;
    if (chain.steps > limit || !run.loopWatch.allowsSideWork(chain.steps, chain.sideWorkBefore, limit) ||
        (chain.takesTurns && !run.loopWatch.allowsTurns(run.now, steps * kWeightOfSharedStep, limit))) {
        fail(run, siteOf(run, chain),
             clockStands(*run.program,
                         QT_TRANSLATE_NOOP("Engine", "the method goes on and on without letting time pass.")));
    }
}

ChainId newChain(RunState& run, int method, Parameters arguments) {
    ScriptState& scripts = run.scripts;
    const ChainId id = scripts.chains.allocate();
    Chain& chain = scripts.chains[id];
    chain = {.stack = std::move(chain.stack), .phase = Chain::Phase::Scheduled, .serial = ++scripts.chainSerials};
    prepareCall(*run.program, chain.stack, method, arguments);
    return id;
}

void suspend(RunState& run, Chain& chain, Chain::Phase phase) {
    if (run.scripts.isEnding && run.scripts.agenda.size() == 1) {
        fail(run, siteOf(run, chain),
             {"wrong_scope",
              QT_TRANSLATE_NOOP("Engine", "endSim runs when the replication is over, so it cannot wait.")});
    }
    chain.phase = phase;
    chain.since = run.now;
    run.scripts.agenda.pop_back();
    if (chain.entity != kNoEntity && phase != Chain::Phase::Seizing) {
        const Scripts& scripts = run.program->scripts;
        const Step& step = chain.call != nullptr ? *chain.call : run.program->steps[scripts.resumeStep];
        const Category category =
            chain.call != nullptr ? std::get_if<CallStep>(&step.action)->category : scripts.ownCategory;
        beginActivity(run, run.entities[chain.entity], step, Activity::Delayed, category);
    }
}

void setChainTimer(RunState& run, ChainId id, double ticks, Timer::Purpose purpose) {
    Chain& chain = run.scripts.chains[id];
    chain.wakeTime = run.now + ticks;
    chain.timer = setTimer(run, chain.wakeTime, {purpose, id});
}

void endChain(RunState& run, ChainId id) {
    ScriptState& scripts = run.scripts;
    Chain& chain = scripts.chains[id];
    scripts.agenda.pop_back();
    if (chain.call != nullptr) {
        run.entities[chain.entity].step = chain.call;
        // Outside a wave, the entity is the one that was moving.
        if (const ReadyList::Entry move = {chain.entity, chain.call->next.step}; scripts.agenda.empty()) {
            scripts.interrupted = move;
            scripts.hasLeftItsStep = false;
        } else {
            run.ready.push(move);
        }
    } else if (chain.entity != kNoEntity) {
        disposeStandIn(run, run.entities[chain.entity]);
    }
    chain.phase = Chain::Phase::Unused;
    scripts.chains.free(id);
}

void testOrWatch(RunState& run, ChainId id, const SuspensionInfo& suspension) {
    Chain& chain = run.scripts.chains[id];
    chain.suspension = &suspension;
    chain.watcher = run.watchers.open(suspension.condition, id, kNone, ++run.tickets);
    if (testCondition(run, chain.watcher)) {
        closeWatcher(run, chain.watcher);
        chain.stack.next = suspension.after;
        chain.stack.waitExpired = false;
    }
}

void schedule(RunState& run, ChainId parentId, const ScheduleInfo& call, Parameters values) {
    const double ticks = checkedTicks(run, call.time, values[0]);
    // A copy, because a new chain may move the stack that the values are on.
    run.request.assign(values.begin() + 1, values.end());
    const ChainId id = newChain(run, call.method, run.request);
    setChainTimer(run, id, ticks, Timer::Purpose::Resume);
    Chain& chain = run.scripts.chains[id];
    const Chain& parent = run.scripts.chains[parentId];
    chain.wasScheduledAtOnce = ticks == 0;
    if (chain.wasScheduledAtOnce && parent.wasScheduledAtOnce) {
        // A method that schedules itself for ever is as stuck as one that loops.
        chain.instant = run.now;
        chain.steps = parent.steps;
        chain.sideWorkBefore = parent.sideWorkBefore;
    }
    const double limit = std::floor(run.program->settings.maxEntities / kEntitiesPerChain);
    if (static_cast<double>(run.scripts.chains.inUse()) > limit + static_cast<double>(run.entities.size())) {
        fail(run, siteOf(run, parent),
             {"too_many_entities",
              {QT_TRANSLATE_NOOP("Engine",
                                 "More calls are scheduled or suspended than the limit of %1. If that is meant, raise "
                                 "max_entities in the run set-up."),
               {limit}}});
    }
}

void create(RunState& run, const Chain& chain, const CreationInfo& creation, Parameters values) {
    const Program& program = *run.program;
    const SiteId site = siteOf(run, chain);
    const int type = blaming(run, site, [&] { return program.entityTypeFrom(values[0]); });
    const Step& step = program.steps[creation.step];
    Entity& entity = createEntity(run, type, step, site);
    for (std::size_t i = 0; i < creation.attributes.size(); ++i) {
        run.entities.attributes(entity)[creation.attributes[i]] = values[i + 1];
    }
    run.watchers.noteChange(Watched::EntityType, type);
    run.ready.push({entity.id, step.next.step});
    run.loopWatch.noteCreatedByMethod(run.now, entity.serial);
}

void useResource(RunState& run, ChainId id, const Step& step, Parameters values) {
    Chain& chain = run.scripts.chains[id];
    if (chain.entity == kNoEntity) {
        run.mover = chain.entity = createStandIn(run, step, siteOf(run, chain)).id;
    }
    Entity& entity = run.entities[chain.entity];
    double* memory = run.entities.attributes(entity) + run.program->scripts.memory;
    std::ranges::copy(values, memory);
    memory[Scripts::OwnChain] = id;
    if (carryOut(run, entity, step) == nullptr) {
        suspend(run, chain, Chain::Phase::Seizing);
    }
}

void carryOutAction(RunState& run, ChainId id, const Instruction& action) {
    const Program& program = *run.program;
    const Scripts& scripts = program.scripts;
    Chain& chain = run.scripts.chains[id];
    chain.stack.top -= action.count;
    const Parameters values(chain.stack.values.data() + chain.stack.top + 1, action.count);
    switch (action.op) {
    case Op::Return:
        endChain(run, id);
        break;
    case Op::Wait:
        setChainTimer(run, id, checkedTicks(run, scripts.waits[action.index], values[0]), Timer::Purpose::Resume);
        suspend(run, chain, Chain::Phase::Timed);
        break;
    case Op::Test:
        testOrWatch(run, id, scripts.suspensions[action.index]);
        break;
    case Op::Suspend:
        if (const std::optional<TimeField>& timeout = chain.suspension->timeout) {
            setChainTimer(run, id, checkedTicks(run, *timeout, values[0]), Timer::Purpose::Timeout);
        }
        suspend(run, chain, Chain::Phase::Conditional);
        break;
    case Op::Schedule:
        schedule(run, id, scripts.schedules[action.index], values);
        break;
    case Op::Create:
        create(run, chain, scripts.creations[action.index], values);
        break;
    case Op::Signal:
        sendSignal(run, values[0], values[1] == kInfinity ? kInfinity : asCount(run, siteOf(run, chain), values[1]));
        break;
    case Op::UseResource:
        useResource(run, id, program.steps[action.index], values);
        break;
    case Op::ReleaseHeld:
        releaseHeld(run, *std::get_if<HoldStep>(&program.steps[action.index].action), values[0], siteOf(run, chain));
        break;
    default:
        break;
    }
}

}  // namespace

[[gnu::noinline]] void startChain(RunState& run, int method, const Step* call) {
    const ChainId id = newChain(run, method, {});
    if (call != nullptr) {
        Chain& chain = run.scripts.chains[id];
        Entity& entity = run.entities[run.mover];
        chain.entity = entity.id;
        chain.call = entity.step = call;
        // An entity that a method has just created may be part of an endless round, like one in a loop.
        chain.instant =
            isGoingRound(run, entity) || run.loopWatch.mayBeCreatedByMethod(run.now, entity.serial) ? run.now : -1;
        chain.sideWorkBefore = run.loopWatch.sideWork();
    }
    resumeChain(run, id);
}

[[gnu::noinline]] void resumeChain(RunState& run, ChainId id) {
    Chain& chain = run.scripts.chains[id];
    chain.takesTurns = std::exchange(chain.instant, run.now) == run.now;
    if (!chain.takesTurns) {
        chain.steps = 0;
        chain.sideWorkBefore = run.loopWatch.sideWork();
        chain.wasScheduledAtOnce &= chain.phase == Chain::Phase::Scheduled;
    }
    chain.phase = Chain::Phase::Running;
    chain.wakeTime = kInfinity;
    cancelTimer(run, chain.timer);
    if (chain.entity != kNoEntity && run.entities[chain.entity].activity != Activity::Moving) {
        endActivity(run, run.entities[chain.entity]);
    }
    run.scripts.agenda.push_back(id);
    run.ready.openGroup();
}

void wakeChain(RunState& run, ChainId id, bool hasTimedOut) {
    Chain& chain = run.scripts.chains[id];
    closeWatcher(run, chain.watcher);
    chain.stack.next = chain.suspension->after;
    chain.stack.waitExpired = hasTimedOut;
    resumeChain(run, id);
}

ChainId chainOf(const RunState& run, const Entity& entity) {
    return static_cast<ChainId>(run.entities.attributes(entity)[run.program->scripts.memory + Scripts::OwnChain]);
}

bool continueChain(RunState& run) {
    const ChainId id = run.scripts.agenda.back();
    Chain& chain = run.scripts.chains[id];
    run.mover = chain.entity;
    chain.stack.lapsLeft = kLapsAtOnce;
    const Instruction& stop = interpretChain(run, chain.stack);
    countSteps(run, chain, static_cast<double>(kLapsAtOnce - chain.stack.lapsLeft));
    carryOutAction(run, id, stop);
    return stop.op != Op::Statement;
}

}  // namespace sojourn
