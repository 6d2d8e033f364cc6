#include "engine/run/state_description.h"

#include "engine/runtime/chains.h"
#include "engine/runtime/grouping/groups.h"
#include "engine/runtime/queues/queue_contents.h"

namespace sojourn {
namespace {

constexpr std::size_t kMostWaitersShown = 12;
constexpr std::size_t kMostTravelsShown = 2000;

/// An entity whose method waits in a `seize` stands at its Call. kNone for a stand-in.
int moduleOf(const RunState& run, const Entity& entity) {
    if (entity.type == kNone) {
        return kNone;
    }
    return entity.step->module != kNone ? entity.step->module : run.scripts.chains[chainOf(run, entity)].call->module;
}

Snapshot::Travel travelOf(const RunState& run, const Entity& entity, double time) {
    const Program& program = *run.program;
    const double* memory = run.entities.attributes(entity) + program.hidden.route;
    double left = memory[StationInfo::Arrival] - time;
    if (const int id = idIn(run, entity, program.hidden.work); id != kNone) {
        const Work& work = run.downtime.work[id];
        left = work.lostResources > 0 ? work.left : work.end - time;
    }
    const double whole = memory[StationInfo::Arrival] - memory[StationInfo::Departure];
    const ModuleInfo& from = program.modules[entity.step->module];
    const ModuleInfo& to =
        program.modules[program.stations[program.stationFrom(memory[StationInfo::Destination])].module];
    return {entity.serial,
            entity.type,
            from.id,
            to.id,
            from.instance,
            to.instance,
            whole > 0 ? 1 - left / whole : 1,
            memberCount(run, entity)};
}

void describeEntity(const RunState& run, const Entity& entity, double time, Snapshot& snapshot) {
    const int index = entity.isInActivity() ? moduleOf(run, entity) : kNone;
    if (index == kNone) {
        return;
    }
    Snapshot::Module& module = snapshot.modules[index];
    const bool hasWork = idIn(run, entity, run.program->hidden.work) != kNone;
    ++(entity.activity == Activity::Delayed ? module.delayed : hasWork ? module.interrupted : module.waiting);
    if (snapshot.travels.size() < kMostTravelsShown && run.program->rareAction<RouteAction>(*entity.step) != nullptr) {
        snapshot.travels.push_back(travelOf(run, entity, time));
    }
}

}  // namespace

void describeState(const RunState& run, double time, Snapshot& snapshot) {
    const Program& program = *run.program;
    for (const ResourceState& resource : run.resources) {
        const ResourceInfo& info = program.resources[resource.id];
        snapshot.resources.push_back({info.id, info.states[resource.states.state()].name, resource.busy,
                                      resource.capacity, info.instance,
                                      resource.needsCare ? run.downtime.care[resource.id].failed.value() : 0});
    }
    for (const ModuleInfo& module : program.modules) {
        snapshot.modules.push_back({.id = module.id, .instance = module.instance});
        if (module.storage != kNone) {
            snapshot.modules.back().stored = run.storages[module.storage].inside.value();
        }
    }
    run.entities.forEachAlive([&](const Entity& entity) { describeEntity(run, entity, time, snapshot); });
    for (int queue = 0; queue < std::ssize(run.queues); ++queue) {
        if (run.queues[queue].length.value() == 0) {
            continue;
        }
        for (const QueueEntry& entry : frontOfQueue(run, queue, kMostWaitersShown)) {
            const Entity& entity = run.entities[entry.entity];
            if (const int module = moduleOf(run, entity); module != kNone) {
                snapshot.modules[module].waitingTypes.push_back(entity.type);
            }
        }
    }
}

}  // namespace sojourn
