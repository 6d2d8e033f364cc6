#include "engine/runtime/status.h"

#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/queue_contents.h"
#include "engine/runtime/resources.h"
#include "engine/runtime/seizing.h"

namespace sojourn {
namespace {

double resourceStatus(const RunState& run, Status status, ResourceId id) {
    const ResourceState& resource = run.resources[id];
    switch (status) {
    case Status::Busy:
        return resource.busy;
    case Status::Capacity:
        return resource.capacity;
    case Status::State:
        return run.program->resources[id].states[resource.states.state()].value;
    case Status::Utilization:
        return utilizationOf(resource);
    default:
        return resource.seized;
    }
}

/// With no observation each is 0, as in Arena.
double tallyStatus(const Tally& tally, Status status) {
    const auto count = static_cast<double>(tally.count());
    if (status == Status::TallyCount || count == 0) {
        return count;
    }
    return status == Status::TallyMean ? tally.sum() / count : status == Status::TallyMin ? tally.min() : tally.max();
}

double levelStatus(const RunState& run, const Level& level, Status status) {
    if (status != Status::LevelMean) {
        return status == Status::LevelMin ? level.min() : level.max();
    }
    return run.now > run.statisticsStart ? level.areaAt(run.now) / (run.now - run.statisticsStart) : level.value();
}

double costStatus(const RunState& run, const Function& function) {
    const Costs costs = costsAt(run, run.now);
    switch (function.status) {
    case Status::CategoryCost:
        return costs.category[static_cast<std::size_t>(function.constant)];
    case Status::EntityCost:
        return costs.holding + costs.busy + costs.usage;
    case Status::BusyCost:
        return costs.busy;
    case Status::IdleCost:
        return costs.idle;
    case Status::UsageCost:
        return costs.usage;
    case Status::ResourceCost:
        return costs.busy + costs.idle + costs.usage;
    default:
        return costs.total();
    }
}

double entityStatus(const RunState& run, const Function& function) {
    const Entity& entity = run.entities[run.mover];
    const Clock& clock = run.program->clock;
    switch (function.status) {
    case Status::OwnType:
        return entity.type + 1;
    case Status::OwnSerial:
        return static_cast<double>(entity.serial);
    case Status::OwnCreateTime:
        return clock.inUnits(entity.born);
    case Status::OwnHoldingRate:
        return entity.holdingRate;
    default:
        break;
    }
    const int category = run.program->categoryOf(static_cast<Allocation>(function.constant));
    Account account = category != kNone ? entity.accounts()[category] : Account();
    // A priority is evaluated while the entity waits.
    if (entity.activity != Activity::Moving && entity.category == category) {
        account.time += run.now - entity.since;
        account.cost += (run.now - entity.since) * entity.rate;
    }
    return function.status == Status::OwnTime ? clock.inUnits(account.time) : account.cost / clock.ticksPerHour;
}

double queuedAttribute(const RunState& run, int queue, double rank, int attribute) {
    const double length = run.queues[queue].length.value();
    if (!(rank >= 1 && rank <= length) || rank != std::floor(rank)) {
        throw Fault("bad_index",
                    {QT_TRANSLATE_NOOP("Engine", "There is no entity of rank %1 in \"%2\", whose length is %3."),
                     {run.program->describe(rank), run.program->queues[queue].name, length}});
    }
    const Entity& entity = run.entities[frontOfQueue(run, queue, static_cast<std::size_t>(rank)).back().entity];
    return run.entities.attributes(entity)[attribute];
}

}  // namespace

[[gnu::noinline]] double readStatus(const RunState& run, const Function& function, Parameters arguments) {
    using enum Status;
    const Program& program = *run.program;
    // The compiler has checked the arguments that can only be names.
    const auto named = [&] { return static_cast<int>(arguments[0]) - 1; };
    const auto type = [&]() -> const EntityTypeState& { return run.entityTypes[program.entityTypeFrom(arguments[0])]; };
    switch (const Status status = function.status) {
    case Now:
        return program.clock.inUnits(run.now);
    case Length:
        return program.clock.inUnits(program.settings.length);
    case Replication:
        return run.replication;
    case Replications:
        return program.settings.replications;
    case QueueLength:
        return run.queues[named()].length.value();
    case QueuedAttribute:
        return queuedAttribute(run, named(), arguments[1], static_cast<int>(arguments[2]) - 1);
    case Busy:
    case Capacity:
    case State:
    case Utilization:
    case Seizes:
        return resourceStatus(run, status, program.resourceFrom(arguments[0]));
    case Member:
        return program.memberAt(named(), arguments[1]) + 1;
    case MemberIndex:
        return program.resources[program.resourceFrom(arguments[1])].indexInSet(named()) + 1;
    case MemberCount:
        return static_cast<double>(program.sets[named()].members.size());
    case TypeIn:
        return type().in();
    case TypeOut:
        return static_cast<double>(type().out);
    case TypeInside:
        return type().inside.value();
    case TallyMean:
    case TallyMin:
    case TallyMax:
    case TallyCount:
        return tallyStatus(run.records[named()].observations, status);
    case Counter:
        return run.records[named()].count;
    case LevelMean:
    case LevelMin:
    case LevelMax:
        return levelStatus(run, run.averages[program.statistics[named()].average], status);
    default:
        return needsEntity(status) ? entityStatus(run, function) : costStatus(run, function);
    }
}

[[gnu::noinline]] void noteStatusRead(RunState& run, Status status, Parameters arguments) {
    using enum Status;
    const Program& program = *run.program;
    const auto note = [&](Watched what, int index) { run.watchers.noteRead(run.scripts.reader, what, index); };
    const auto named = [&] { return static_cast<int>(arguments[0]) - 1; };
    if (movesWithClock(status)) {
        note(Watched::Clock, 0);
    } else if (status == QueueLength || status == QueuedAttribute) {
        note(Watched::Queue, named());
    } else if (status >= Busy && status <= Seizes) {
        note(Watched::Resource, program.resourceFrom(arguments[0]));
    } else if (status >= TypeIn && status <= TypeInside) {
        note(Watched::EntityType, program.entityTypeFrom(arguments[0]));
    } else if (status >= TallyMean && status <= Counter) {
        note(Watched::Record, named());
    } else if (status == LevelMin || status == LevelMax) {
        note(Watched::Average, program.statistics[named()].average);
    }
}

[[gnu::noinline]] void writeStatus(RunState& run, Status status, Parameters arguments, double value, SiteId site) {
    if (status == Status::OwnType) {
        changeType(run, run.entities[run.mover], run.program->entityTypeFrom(value));
        return;
    }
    const ResourceId id = run.program->resourceFrom(arguments[0]);
    if (status == Status::State) {
        setState(run, run.resources[id], value, site);
    } else if (run.resources[id].capacityVaries) {
        run.resources[id].capacity = asCount(run, site, value);
    } else {
        throw Fault("out_of_range",
                    {QT_TRANSLATE_NOOP("Engine", "The capacity of \"%1\" is infinite, and cannot be set."),
                     {run.program->resources[id].name}});
    }
    touch(run, run.resources[id]);
    handOver(run);
}

}  // namespace sojourn
