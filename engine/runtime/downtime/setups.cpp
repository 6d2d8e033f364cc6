#include "engine/runtime/downtime/setups.h"

#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/requests.h"
#include "engine/runtime/resources.h"

namespace sojourn {
namespace {

/// Gives the time that it takes; nothing if the unit is set up for that family already.
std::optional<double> setUpUnit(RunState& run, const Holding& holding, const SetupOfHolding& setup) {
    ResourceCare& care = run.downtime.care[holding.resource];
    const std::optional<double> before = std::exchange(care.units[holding.unit].family, setup.family);
    care.family = setup.family;
    run.watchers.noteChange(Watched::Resource, holding.resource);
    if (before && sameValue(*before, setup.family)) {
        return std::nullopt;
    }
    run.downtime.setupFrom = before.value_or(0);
    run.downtime.setupTo = setup.family;
    return evaluateTicks(run, before ? setup.action->time : setup.action->first);
}

/// Sets the units that the mover has just seized up for the family, and gives the longest time that one of them takes.
double changeFamily(RunState& run, const Entity& mover, const SetupAction& action, Claim claim, double family) {
    std::vector<SetupOfHolding>& setups = run.downtime.setups;
    double ticks = 0;
    for (HoldingId id = mover.newestHolding; id != kNoHolding && claim.units > 0; id = run.holdings[id].olderOfHolder) {
        if (const Holding& holding = run.holdings[id]; holding.resource == claim.resource) {
            claim.units -= 1;
            setups.resize(std::max<std::size_t>(setups.size(), id + 1));
            setups[id] = {holding.ticket, &action, family};
            ticks = std::max(ticks, setUpUnit(run, holding, setups[id]).value_or(0));
        }
    }
    return ticks;
}

void showSetupState(RunState& run, ResourceState& resource, const SetupAction& action, Work& work) {
    if (action.state != 0) {
        setState(run, resource, action.state, action.family.site);
        work.setupResource = resource.id;
        work.setupState = resource.setState;
    }
}

}  // namespace

void setUpAgain(RunState& run, Entity& entity, Work& work) {
    const std::vector<SetupOfHolding>& setups = run.downtime.setups;
    const EntityId mover = std::exchange(run.mover, entity.id);
    std::optional<double> longest;
    HoldingId slowest = kNoHolding;
    for (HoldingId id = entity.newestHolding; id != kNoHolding; id = run.holdings[id].olderOfHolder) {
        const bool hasSetup = id < setups.size() && setups[id].ticket == run.holdings[id].ticket;
        if (const auto ticks = hasSetup ? setUpUnit(run, run.holdings[id], setups[id]) : std::nullopt;
            ticks > longest) {
            longest = ticks;
            slowest = id;
        }
    }
    run.mover = mover;
    if (!longest || (*longest == 0 && !work.isSetup)) {
        return;
    }
    if (!std::exchange(work.isSetup, true)) {
        work.rest = {work.category, work.whole, work.left};
    }
    work.category = setups[slowest].action->category;
    work.whole = work.left = *longest;
    showSetupState(run, run.resources[run.holdings[slowest].resource], *setups[slowest].action, work);
    touch(run, run.resources[run.holdings[slowest].resource]);
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const SetupAction& action) {
    const Link* const afterSetup = &run.program->steps[step.next.step].next;
    const Claim claim = claimOf(run, action.line, mover);
    if (claim.units == 0) {
        return afterSetup;
    }
    if (const ResourceInfo& info = run.program->resources[claim.resource]; info.units == 0) {
        fail(run, action.family.site,
             {"wrong_value",
              {QT_TRANSLATE_NOOP("Engine",
                                 "\"%1\" cannot be set up, because its largest capacity is not known before the run."),
               {info.name}}});
    }
    Work work{.category = action.category,
              .whole = changeFamily(run, mover, action, claim, valueOf(run, action.family))};
    if (work.whole == 0) {
        return afterSetup;
    }
    work.isSetup = true;
    showSetupState(run, run.resources[claim.resource], action, work);
    settle<false>(run, run.resources[claim.resource]);
    beginDelay(run, mover, step, work);
    return nullptr;
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const EndSetupAction& action) {
    if (action.hasSetState) {
        ResourceState& resource = run.resources[claimOf(run, action.line, mover).resource];
        resource.setState = kNone;
        if (action.line.state > 0) {
            setState(run, resource, action.line.state, action.line.site);
        }
        settle<false>(run, resource);
    }
    return &step.next;
}

}  // namespace sojourn
