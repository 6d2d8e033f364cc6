#include "engine/runtime/status/entity_status.h"

#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/rare/routes.h"

namespace sojourn {
namespace {

StationInfo::Memory routeSlotOf(Status status) {
    return status == Status::OwnStation          ? StationInfo::Destination
           : status == Status::OwnCurrentStation ? StationInfo::Current
           : status == Status::OwnSequence       ? StationInfo::Sequence
                                                 : StationInfo::Jobstep;
}

double accountStatus(const RunState& run, const Entity& entity, const Function& function) {
    const int category = run.program->categoryOf(static_cast<Allocation>(function.constant));
    Account account = category != kNone ? wholeAccount(run, entity, static_cast<Category>(category)) : Account();
    // A priority is evaluated while the entity waits.
    if (entity.isInActivity() && entity.category == category) {
        account.time += run.now - entity.since;
        account.cost += (run.now - entity.since) * entity.rate;
    }
    const Clock& clock = run.program->clock;
    return function.status == Status::OwnTime ? clock.inUnits(account.time) : account.cost / clock.ticksPerHour;
}

double memberStatus(const RunState& run, const Entity& entity, Parameters arguments) {
    const int count = memberCount(run, entity);
    if (arguments.empty()) {
        return count;
    }
    const double rank = arguments[0];
    if (!(rank >= 1 && rank <= count) || rank != std::floor(rank)) {
        throw Fault("bad_index", {QT_TRANSLATE_NOOP("Engine", "There is no member of rank %1: the entity has %2."),
                                  {run.program->describe(rank), count}});
    }
    const Entity& member = run.entities[groupOf(run, entity)->members[static_cast<std::size_t>(rank) - 1].entity];
    return run.entities.attributes(member)[static_cast<int>(arguments[1]) - 1];
}

}  // namespace

double entityStatus(const RunState& run, const Function& function, Parameters arguments) {
    using enum Status;
    const Program& program = *run.program;
    const Entity& entity = run.entities[run.mover];
    switch (function.status) {
    case OwnType:
        return entity.type + 1;
    case OwnSerial:
        return static_cast<double>(entity.serial);
    case OwnCreateTime:
        return program.clock.inUnits(entity.born);
    case OwnStartTime:
        return program.clock.inUnits(entity.isInActivity() ? entity.since : run.now);
    case OwnHoldingRate:
        return entity.holdingRate;
    case OwnTime:
    case OwnCost:
        return accountStatus(run, entity, function);
    case OwnMemberCount:
    case OwnMemberAttribute:
        return memberStatus(run, entity, arguments);
    case OwnPlannedStation: {
        const SequenceInfo::Visit* visit = plannedVisit(run, entity);
        return visit != nullptr ? visit->station + 1 : 0;
    }
    case SearcherAttribute:
        if (run.searcher == kNoEntity) {
            throw Fault("wrong_scope", QT_TRANSLATE_NOOP("Engine", "Searcher can be read only by a Search."));
        }
        return run.entities.attributes(run.entities[run.searcher])[static_cast<int>(arguments[0]) - 1];
    default:
        return run.entities.attributes(entity)[program.hidden.route + routeSlotOf(function.status)];
    }
}

void writeEntityStatus(RunState& run, Status status, double value, SiteId site) {
    const Program& program = *run.program;
    Entity& entity = run.entities[run.mover];
    if (status == Status::OwnType) {
        changeType(run, entity, program.entityTypeFrom(value));
    } else if (status == Status::OwnHoldingRate) {
        setHoldingRate(run, entity, requireFinite(run, site, value));
    } else if (double* const memory = &memoryOf(run, entity, program.hidden.route); status == Status::OwnStation) {
        memory[StationInfo::Destination] = program.stationFrom(value) + 1;
    } else if (status == Status::OwnJobstep) {
        memory[StationInfo::Jobstep] = asCount(run, site, value);
    } else {
        memory[StationInfo::Sequence] = value != 0 ? program.sequenceFrom(value) + 1 : 0;
        memory[StationInfo::Jobstep] = program.rules.jobstepOutlivesSequence ? memory[StationInfo::Jobstep] : 0;
    }
}

}  // namespace sojourn
