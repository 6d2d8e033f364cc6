#include "engine/runtime/rare/routes.h"

#include "engine/runtime/downtime/interruptions.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/measuring/meters.h"

namespace sojourn {
namespace {

double* routeMemory(RunState& run, Entity& entity) {
    return &memoryOf(run, entity, run.program->hidden.route);
}

int pickStation(RunState& run, const RouteAction& action) {
    int best = kNone;
    double bestScore = 0;
    for (const RouteAction::Candidate& candidate : action.candidates) {
        const double value = valueOf(run, candidate.station);
        const int station = blaming(run, candidate.station.site, [&] { return run.program->stationFrom(value); });
        const double score = numberOf(run, candidate.value) + (action.countsEnRoute ? run.enRoute[station] : 0) +
                             (candidate.queue != kNone ? run.queues[candidate.queue].length.value() : 0) +
                             (candidate.resource != kNone ? run.resources[candidate.resource].busy : 0);
        if (best == kNone || (action.wantsHighest ? score > bestScore : score < bestScore)) {
            best = station;
            bestScore = score;
        }
    }
    return best;
}

[[noreturn]] void failNoStepLeft(const RunState& run, const double* memory, SiteId site) {
    if (memory[StationInfo::Sequence] == 0) {
        fail(run, site,
             {"no_sequence",
              QT_TRANSLATE_NOOP("Engine", "The entity has no sequence. Assign one to Entity.Sequence first.")});
    }
    fail(run, site,
         {"no_sequence",
          {QT_TRANSLATE_NOOP("Engine",
                             "The sequence \"%1\" has no step left. End it at a station where entities leave, or "
                             "connect the exit Done."),
           {run.program->printed(memory[StationInfo::Sequence], SymbolKind::Sequence)}}});
}

}  // namespace

const SequenceInfo::Visit* plannedVisit(const RunState& run, const Entity& entity) {
    const int route = run.program->hidden.route;
    const int sequence = route != kNone ? idIn(run, entity, route + StationInfo::Sequence) - 1 : kNone;
    if (sequence == kNone) {
        return nullptr;
    }
    const std::vector<SequenceInfo::Visit>& visits = run.program->sequences[sequence].visits;
    const double done = run.entities.attributes(entity)[route + StationInfo::Jobstep];
    return done < static_cast<double>(visits.size()) ? &visits[static_cast<std::size_t>(done)] : nullptr;
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const RouteAction& action) {
    double* const memory = routeMemory(run, mover);
    if (!action.candidates.empty()) {
        memory[StationInfo::Destination] = pickStation(run, action) + 1;
    } else if (const SequenceInfo::Visit* visit = plannedVisit(run, mover)) {
        memory[StationInfo::Jobstep] += 1;
        memory[StationInfo::Destination] = visit->station + 1;
        for (const Operand& assignment : visit->assignments) {
            interpret(run, assignment);
        }
    } else if (action.done && memory[StationInfo::Sequence] != 0) {
        return &run.program->steps[*action.done].next;
    } else {
        failNoStepLeft(run, memory, action.site);
    }
    const double ticks = evaluateTicks(run, action.travel.time);
    memory[StationInfo::Current] = 0;
    memory[StationInfo::Departure] = run.now;
    memory[StationInfo::Arrival] = run.now + ticks;
    run.enRoute[static_cast<std::size_t>(memory[StationInfo::Destination]) - 1] += 1;
    run.watchers.noteChange(Watched::Other, 0);
    return beginDelay(run, mover, step, {.category = action.travel.category, .whole = ticks}) ? nullptr : &step.next;
}

const Link* perform(RunState& run, Entity& mover, const Step& /*step*/, const ArriveAction& /*action*/) {
    const auto station = static_cast<std::size_t>(routeMemory(run, mover)[StationInfo::Destination]) - 1;
    run.enRoute[station] -= 1;
    run.watchers.noteChange(Watched::Other, 0);
    leaveMeter(run, mover);
    return &run.program->stations[station].entry;
}

const Link* perform(RunState& run, Entity& mover, const Step& step, const StationAction& action) {
    double* const memory = routeMemory(run, mover);
    memory[StationInfo::Destination] = memory[StationInfo::Current] = action.station + 1;
    return &step.next;
}

}  // namespace sojourn
