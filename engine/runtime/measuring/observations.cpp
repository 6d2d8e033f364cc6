#include "engine/runtime/measuring/observations.h"

#include "engine/runtime/measuring/details.h"

namespace sojourn {

void observe(RunState& run, int record, double value) {
    RecordState& state = run.records[record];
    state.first = state.observations.count() == 0 ? value : state.first;
    state.last = value;
    state.squares += (value - state.first) * (value - state.first);
    state.observations.observe(value);
    if (const int detail = run.program->records[record].detail; detail != kNone) {
        addToSpread(run, detail, value, 1);
    }
    run.watchers.noteChange(Watched::Record, record);
}

void tapWait(RunState& run, const std::vector<Tap>& taps, double wait) {
    for (const Tap& tap : taps) {
        observe(run, tap.record, run.program->clock.inUnits(wait));
    }
}

void observeWait(RunState& run, int queue, double wait) {
    run.queues[queue].waits.observe(wait);
    tapWait(run, run.program->queues[queue].taps, wait);
}

void tapDisposal(RunState& run, const Entity& entity) {
    const Program& program = *run.program;
    for (const auto& [gauge, record] : program.entityTypes[entity.type].taps) {
        const bool isTotal = gauge->what == Gauge::What::TotalTime || gauge->what == Gauge::What::TotalCost;
        Account sum;
        for (std::size_t category = 0; category < program.categories.size(); ++category) {
            if (isTotal || program.categories[category] == gauge->allocation) {
                sum = {sum.time + entity.accounts()[category].time, sum.cost + entity.accounts()[category].cost};
            }
        }
        const double time = isTotal ? run.now - entity.born : sum.time;
        observe(
            run, record,
            gauge->dimension == Dimension::Time ? program.clock.inUnits(time) : sum.cost / program.clock.ticksPerHour);
    }
}

}  // namespace sojourn
