#include "engine/run/watched_run.h"

#include "engine/run/method_viewer.h"
#include "engine/run/state_description.h"
#include "engine/runtime/grouping/groups.h"

namespace sojourn {
namespace {

constexpr std::size_t kMostMovesInSnapshot = 20'000;

}  // namespace

WatchedRun::WatchedRun(const Program& program, OutputFiles* files)
    : program_(program), replication_(program, 1), recorder_(program) {
    replication_.setOutput(&output_);
    replication_.setFiles(files);
}

Replication::Stop WatchedRun::advance(double time, std::uint64_t& moves) {
    // A step whose method has ended stops as soon as no other is running, rather than run on with no end in sight.
    for (; debugger_.isStepping() && moves > 0; --moves) {
        if (debugger_.hasLostItsChain(replication_.state()) && replication_.isBetweenEvents()) {
            debugger_.cancelStep();
            return Replication::Stop::Halted;
        }
        std::uint64_t oneMove = 1;
        if (const Replication::Stop stop = advanceAndRecord(time, oneMove); stop != Replication::Stop::OutOfMoves) {
            return stop;
        }
    }
    return advanceAndRecord(time, moves);
}

Replication::Stop WatchedRun::advanceAndRecord(double time, std::uint64_t& moves) {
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
    // Halted inside an event, it completes that one.
    const std::uint64_t before = replication_.eventCount() - (replication_.state().scripts.agenda.empty() ? 0 : 1);
    while (!replication_.isFinished() && (replication_.eventCount() == before || !replication_.isBetweenEvents())) {
        if (std::uint64_t oneMove = 1; advance(kInfinity, oneMove) == Replication::Stop::Halted) {
            return;
        }
    }
}

void WatchedRun::setBreakpoints(Breakpoints breakpoints) {
    debugger_.setBreakpoints(std::move(breakpoints));
    replication_.setDebugger(&debugger_);
}

void WatchedRun::beginDebugStep(DebugStep step) {
    debugger_.beginStep(replication_.state(), step);
    replication_.setDebugger(&debugger_);
}

MethodView WatchedRun::methods() {
    return replication_.inspect([this](RunState& run) { return viewMethods(run, time()); });
}

void WatchedRun::setAnimated(bool animated) {
    replication_.setObserver(animated ? this : nullptr);
}

void WatchedRun::moved(const Entity& entity, const Step& from, Link link) {
    if (link.exit != kNone && moves_.size() < kMostMovesInSnapshot) {
        const ModuleInfo& module = program_.modules[from.module];
        moves_.push_back({entity.serial, entity.type, module.id, link.exit,
                          program_.modules[program_.steps[link.step].module].id, module.instance,
                          memberCount(replication_.state(), entity)});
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
    const std::vector<OutputLine>& lines = output_.lines();
    snapshot.output.assign(lines.data() + std::exchange(outputTaken_, lines.size()), lines.data() + lines.size());
    describeState(run, time(), snapshot);
    return snapshot;
}

}  // namespace sojourn
