#include "engine/runtime/status/status.h"

#include "engine/expression/operators.h"
#include "engine/runtime/downtime/schedules.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/measuring/gauge_readings.h"
#include "engine/runtime/queues/queue_contents.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/seizing.h"
#include "engine/runtime/status/entity_status.h"
#include "engine/runtime/status/statistic_status.h"

namespace sojourn {
namespace {

/// The compiler has checked the arguments that can only be names.
int namedIn(Parameters arguments, std::size_t place = 0) {
    return static_cast<int>(arguments[place]) - 1;
}

double fixedStatus(const RunState& run, Status status, Parameters arguments) {
    const Program& program = *run.program;
    switch (status) {
    case Status::Now:
        return program.clock.inUnits(run.now);
    case Status::Length:
        return program.clock.inUnits(program.settings.length);
    case Status::Replication:
        return run.replication;
    default:
        return program.constantStatus(status, arguments);
    }
}

const Entity& entityAtRank(const RunState& run, int queue, double rank) {
    const double length = run.queues[queue].length.value();
    if (!(rank >= 1 && rank <= length) || rank != std::floor(rank)) {
        throw Fault("bad_index",
                    {QT_TRANSLATE_NOOP("Engine", "There is no entity of rank %1 in \"%2\", whose length is %3."),
                     {run.program->describe(rank), run.program->queues[queue].name, length}});
    }
    return run.entities[frontOfQueue(run, queue, static_cast<std::size_t>(rank)).back().entity];
}

int queueIn(Status status, Parameters arguments) {
    return namedIn(arguments, status == Status::AtRank ? 1 : 0);
}

double queueStatus(const RunState& run, Status status, Parameters arguments) {
    const int queue = queueIn(status, arguments);
    const double length = run.queues[queue].length.value();
    switch (status) {
    case Status::QueueLength:
        return length;
    case Status::QueuedAttribute:
        return run.entities.attributes(entityAtRank(run, queue, arguments[1]))[namedIn(arguments, 2)];
    case Status::QueuedSum: {
        double sum = 0;
        for (const QueueEntry& entry : frontOfQueue(run, queue, kWholeQueue)) {
            sum += asNumber(run.entities.attributes(run.entities[entry.entity])[namedIn(arguments, 1)]);
        }
        return sum;
    }
    case Status::AtRank:
        return static_cast<double>(entityAtRank(run, queue, arguments[0]).serial);
    default:
        return length > 0
                   ? static_cast<double>(entityAtRank(run, queue, status == Status::FirstInQueue ? 1 : length).serial)
                   : 0;
    }
}

double resourceStatus(const RunState& run, Status status, ResourceId id) {
    const ResourceState& resource = run.resources[id];
    const ResourceInfo::State& state = run.program->resources[id].states[resource.states.state()];
    switch (status) {
    case Status::Busy:
        return resource.busy;
    case Status::Capacity:
        return resource.capacity;
    case Status::State:
        return state.value;
    case Status::AutomaticState:
        return state.name.role == StateRole::Failed ? kFailedState : state.value;
    case Status::Utilization:
        return utilizationOf(resource);
    case Status::IsFailed:
        return resource.automaticState == StateRole::Failed ? 1 : 0;
    case Status::LastFamily:
        return resource.needsCare ? run.downtime.care[id].family : 0;
    default:
        return resource.seized;
    }
}

double typeStatus(const EntityTypeState& type, Status status) {
    return status == Status::TypeIn    ? type.in()
           : status == Status::TypeOut ? static_cast<double>(type.out)
                                       : type.inside.value();
}

double otherStatus(const RunState& run, Status status, Parameters arguments) {
    const Program& program = *run.program;
    switch (status) {
    case Status::Replications:
        return run.plannedReplications;
    case Status::Found:
        return run.found;
    case Status::EnRoute:
        return run.enRoute[program.stationFrom(arguments[0])];
    case Status::Stored:
        return run.storages[namedIn(arguments)].inside.value();
    case Status::ScheduleValue:
        return run.downtime.followers[namedIn(arguments)].value;
    case Status::TimeToArrival:
        return timeUntilExpected(run, namedIn(arguments), arguments[1]);
    case Status::ModuleCount: {
        const GaugeRef ref = program.levels[namedIn(arguments)].gauge;
        return ref.gauge->measure == Measure::Final ? finalValueOf(run, ref) : levelOf(run, ref).value();
    }
    case Status::SetupFrom:
        return run.downtime.setupFrom;
    case Status::SetupTo:
        return run.downtime.setupTo;
    default:
        return program.columns[namedIn(arguments)].cells[run.row];
    }
}

std::pair<Watched, int> watchedFor(const Program& program, const LevelRef& level) {
    if (level.gauge.gauge == nullptr) {
        return level.average != kNone
                   ? std::pair(Watched::Average, level.average)
                   : std::pair(Watched::Cell, static_cast<int>(program.variables[level.variable].firstCell));
    }
    switch (level.gauge.gauge->owner) {
    case Gauge::Owner::Queue:
        return {Watched::Queue, level.gauge.object};
    case Gauge::Owner::Resource:
        return {Watched::Resource, level.gauge.object};
    case Gauge::Owner::Entity:
        return {Watched::EntityType, level.gauge.object};
    default:
        return {Watched::Other, 0};
    }
}

}  // namespace

double readStatus(const RunState& run, const Function& function, Parameters arguments) {
    using enum Status;
    const Status status = function.status;
    if (status < QueueLength) {
        return fixedStatus(run, status, arguments);
    }
    if (status <= AtRank) {
        return queueStatus(run, status, arguments);
    }
    if (status <= Seizes) {
        return resourceStatus(run, status, run.program->resourceFrom(arguments[0]));
    }
    if (status <= TypeInside) {
        return typeStatus(run.entityTypes[run.program->entityTypeFrom(arguments[0])], status);
    }
    if (status <= SystemCost || status == OutputValue || status == OutputHalfWidth) {
        return statisticStatus(run, function, arguments);
    }
    return needsEntity(status) ? entityStatus(run, function, arguments) : otherStatus(run, status, arguments);
}

void noteStatusRead(RunState& run, Status status, Parameters arguments) {
    using enum Status;
    const Program& program = *run.program;
    const auto note = [&](Watched what, int index) { run.watchers.noteRead(run.scripts.reader, what, index); };
    if (movesWithClock(status)) {
        note(Watched::Clock, 0);
    } else if (isAmong(status, QueueLength, AtRank)) {
        note(Watched::Queue, queueIn(status, arguments));
    } else if (isAmong(status, Busy, Seizes)) {
        note(Watched::Resource, program.resourceFrom(arguments[0]));
    } else if (isAmong(status, TypeIn, TypeInside)) {
        note(Watched::EntityType, program.entityTypeFrom(arguments[0]));
    } else if (isAmong(status, TallyMean, Counter)) {
        note(Watched::Record, namedIn(arguments));
    } else if (isAmong(status, LevelMin, LevelValue)) {
        std::apply(note, watchedFor(program, program.levels[namedIn(arguments)]));
        note(Watched::Other, 0);  // The end of the warm-up changes the extremes.
    } else if (isAmong(status, Replications, ModuleCount)) {
        note(Watched::Other, 0);
    }
}

void writeStatus(RunState& run, Status status, Parameters arguments, double value, SiteId site) {
    if (needsEntity(status)) {
        writeEntityStatus(run, status, value, site);
        return;
    }
    if (status == Status::Found || status == Status::Replications) {
        (status == Status::Found ? run.found : run.plannedReplications) =
            status == Status::Found ? value : std::min(asCount(run, site, value), kMostReplications);
        run.watchers.noteChange(Watched::Other, 0);
        return;
    }
    ResourceState& resource = run.resources[run.program->resourceFrom(arguments[0])];
    if (status == Status::State) {
        setState(run, resource, value, site);
    } else if (resource.capacityVaries) {
        setCapacity(run, resource, asCount(run, site, value), site);
    } else {
        throw Fault("out_of_range",
                    {QT_TRANSLATE_NOOP("Engine", "The capacity of \"%1\" is infinite, and cannot be set."),
                     {run.program->resources[resource.id].name}});
    }
    touch(run, resource);
    handOver(run);
}

}  // namespace sojourn
