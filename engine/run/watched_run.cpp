#include "engine/run/watched_run.h"

namespace sojourn {
namespace {

constexpr std::size_t kMostMovesInSnapshot = 20'000;
constexpr std::size_t kMostWaitersShown = 12;

}  // namespace

Replication::Stop WatchedRun::advance(double time, std::uint64_t& moves) {
    while (true) {
        const double sampleTime = recorder_.nextTime();
        const Replication::Stop stop = replication_.advance(std::min(time, sampleTime), moves);
        if (stop != Replication::Stop::ReachedTime) {
            return stop;
        }
        reached_ = std::max(reached_, std::min(time, sampleTime));
        if (sampleTime > time) {
            return stop;
        }
        recorder_.sample(replication_);
    }
}

void WatchedRun::step() {
    const std::uint64_t before = replication_.eventCount();
    while (!replication_.isFinished() && (replication_.eventCount() == before || !replication_.isBetweenEvents())) {
        std::uint64_t oneMove = 1;
        advance(kInfinity, oneMove);
    }
}

void WatchedRun::setAnimated(bool animated) {
    replication_.setObserver(animated ? this : nullptr);
}

void WatchedRun::moved(const Entity& entity, const Step& from, Link link) {
    if (link.exit != kNone && moves_.size() < kMostMovesInSnapshot) {
        const std::vector<Object>& modules = program_.model.objects(Kind::Module);
        moves_.push_back({entity.serial, entity.type, modules[from.module].id, link.exit,
                          modules[program_.steps[link.step].module].id});
    }
}

Snapshot WatchedRun::takeSnapshot() {
    const RunState& run = replication_.state();
    const Clock& clock = program_.clock;
    Snapshot snapshot{.time = clock.inUnits(time()),
                      .units = clock.units,
                      .events = replication_.eventCount(),
                      .moves = std::exchange(moves_, {})};
    if (program_.settings.length != kInfinity) {
        snapshot.length = clock.inUnits(program_.settings.length);
    }
    for (const EntityTypeInfo& type : program_.entityTypes) {
        snapshot.entityTypes.append(type.name);
    }
    for (std::size_t id = 0; id < run.resources.size(); ++id) {
        const ResourceState& resource = run.resources[id];
        const ResourceInfo& info = program_.resources[id];
        snapshot.resources.push_back(
            {info.id, info.states[resource.states.state()].name, resource.busy, resource.capacity});
    }
    describeModules(snapshot);
    return snapshot;
}

void WatchedRun::describeModules(Snapshot& snapshot) const {
    const RunState& run = replication_.state();
    for (const Object& module : program_.model.objects(Kind::Module)) {
        snapshot.modules.push_back({module.id});
    }
    run.entities.forEachAlive([&](const Entity& entity) {
        Snapshot::Module& module = snapshot.modules[entity.step->module];
        module.delayed += entity.activity == Activity::Delayed ? 1 : 0;
        module.waiting += entity.activity == Activity::Waiting ? 1 : 0;
    });
    std::map<int, std::vector<Waiter>> headsByModule;
    for (const Lane& lane : run.lanes) {
        if (!lane.waiters.isEmpty()) {
            std::ranges::copy(lane.waiters.firstFew(kMostWaitersShown),
                              std::back_inserter(headsByModule[lane.step->module]));
        }
    }
    for (auto& [module, heads] : headsByModule) {
        std::ranges::sort(heads, &Waiter::isAheadOf);
        for (const Waiter& waiter : std::span(heads).first(std::min(heads.size(), kMostWaitersShown))) {
            snapshot.modules[module].waitingTypes.push_back(run.entities[waiter.entity].type);
        }
    }
}

}  // namespace sojourn
