#include "engine/runtime/measuring/meters.h"

#include "engine/runtime/measuring/observations.h"

namespace sojourn {
namespace {

double costSoFar(const RunState& run, const Entity& entity) {
    double cost = 0;
    for (std::size_t category = 0; category < run.entities.categories(); ++category) {
        cost += entity.accounts()[category].cost;
    }
    return cost;
}

double waitSoFar(const RunState& run, const Entity& entity) {
    const int category = run.program->categoryOf(Allocation::Wait);
    return category != kNone ? entity.accounts()[category].time : 0;
}

}  // namespace

void leaveMeter(RunState& run, Entity& entity) {
    const Program& program = *run.program;
    const int index = idIn(run, entity, program.hidden.meter);
    if (index == kNone) {
        return;
    }
    double* const memory = &memoryOf(run, entity, program.hidden.meter);
    memory[MeterInfo::Meter] = kNone;
    const std::array values = {program.clock.inUnits(run.now - memory[MeterInfo::Since]),
                               program.clock.inUnits(waitSoFar(run, entity) - memory[MeterInfo::Wait]),
                               (costSoFar(run, entity) - memory[MeterInfo::Cost]) / program.clock.ticksPerHour};
    MeterState& meter = run.meters[index];
    for (std::size_t i = 0; i < values.size(); ++i) {
        meter.passages.put(i, {values[i]});
    }
    meter.passages.commit();
    meter.inside.fall(run.now, 1);
    meter.out += 1;
    run.watchers.noteChange(Watched::Other, 0);
    for (const auto& [gauge, record] : program.meters[index].taps) {
        observe(run, record, values[MeterState::quantityOf(gauge->what)]);
    }
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const MeterAction& action) {
    if (action.meter == kNone) {
        leaveMeter(run, mover);
        return &step.next;
    }
    double* const memory = &memoryOf(run, mover, run.program->hidden.meter);
    memory[MeterInfo::Meter] = action.meter;
    memory[MeterInfo::Since] = run.now;
    memory[MeterInfo::Wait] = waitSoFar(run, mover);
    memory[MeterInfo::Cost] = costSoFar(run, mover);
    run.meters[action.meter].inside.rise(run.now, 1);
    run.watchers.noteChange(Watched::Other, 0);
    return &step.next;
}

}  // namespace sojourn
