#include "engine/runtime/run_state.h"

namespace sojourn {

RunState::RunState(const Program& compiled, int number)
    : program(&compiled),
      random(compiled.rules.generator, compiled.streamKeys, compiled.settings.seed, number),
      draws(compiled.fixedDraws.size()),
      entities(compiled.categories.size(), compiled.initialAttributes.size()),
      holdings(compiled.resources.size()),
      cells(compiled.initialCells),
      sources(compiled.sources.size()),
      resources(compiled.resources.size()),
      lastChosenOfSet(compiled.sets.size(), kNone),
      lanes(compiled.fixedLanes),
      queues(compiled.queues.size()),
      entityTypes(compiled.entityTypes.size()),
      records(compiled.records.size()),
      averages(compiled.averageNames.size()),
      replication(number),
      watchers(compiled),
      downtime(compiled),
      gatherings(compiled.gatherings.size()),
      enRoute(compiled.stations.size()),
      rowsRead(compiled.tables.size()),
      details(compiled.details.size()),
      meters(compiled.meters.size()),
      storages(compiled.storages.size()),
      outputs(compiled.statistics.size()),
      plannedReplications(compiled.settings.replications) {
    for (const FrequencyInfo& frequency : compiled.frequencies) {
        frequencies.emplace_back(frequency.categories.size() + 1);
    }
    fieldStack.values.resize(compiled.longestExpression + 1);
    scripts.holds.resize(compiled.scripts.holds.size());
}

[[gnu::noinline]] void fail(const RunState& run, SiteId site, const Fault& fault) {
    const Program& program = *run.program;
    Message when(QT_TRANSLATE_NOOP("Engine", "replication %1, time %2 %3"),
                 {run.replication, program.clock.inUnits(run.now), program.clock.unitsLabel});
    if (run.mover != kNoEntity && run.entities[run.mover].type != kNone) {
        const Entity& entity = run.entities[run.mover];
        when = {QT_TRANSLATE_NOOP("Engine", "%1, entity %2 number %3"),
                {when, program.entityTypes[entity.type].name, entity.serial}};
    }
    throw Failure({Severity::Error, fault.code, program.sites[site], {"%1 (%2)", {fault.message, when}}});
}

[[gnu::noinline]] Fault clockStands(const Program& program, const char* cause) {
    return {
        "clock_stands_still",
        {QT_TRANSLATE_NOOP(
             "Engine", "The clock cannot advance: %1 If that is meant, raise max_steps (now %2) in the run set-up."),
         {cause, program.settings.maxSteps}}};
}

}  // namespace sojourn
