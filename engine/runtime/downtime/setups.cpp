#include "engine/runtime/downtime/setups.h"

#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/requests.h"
#include "engine/runtime/resources.h"

namespace sojourn {
namespace {

/// Sets the units that the mover has just seized up for the family, and gives the longest time that one of them takes.
double changeFamily(RunState& run, const Entity& mover, const SetupAction& action, Claim claim, double family) {
    DowntimeState& downtime = run.downtime;
    double ticks = 0;
    for (HoldingId id = mover.newestHolding; id != kNoHolding && claim.units > 0; id = run.holdings[id].olderOfHolder) {
        if (run.holdings[id].resource != claim.resource) {
            continue;
        }
        claim.units -= 1;
        const std::optional<double> before =
            std::exchange(downtime.care[claim.resource].units[run.holdings[id].unit].family, family);
        if (!before || !sameValue(*before, family)) {
            downtime.setupFrom = before.value_or(0);
            downtime.setupTo = family;
            ticks = std::max(ticks, evaluateTicks(run, before ? action.time : action.first));
        }
    }
    downtime.care[claim.resource].family = family;
    run.watchers.noteChange(Watched::Resource, claim.resource);
    return ticks;
}

}  // namespace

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
    if (action.state != 0) {
        ResourceState& resource = run.resources[claim.resource];
        setState(run, resource, action.state, action.family.site);
        settle<false>(run, resource);
        work.setupResource = resource.id;
        work.setupState = resource.setState;
    }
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
