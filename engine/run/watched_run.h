#pragma once

#include "engine/run/method_debugger.h"
#include "engine/run/series_recorder.h"
#include "engine/run/snapshot.h"

namespace sojourn {

/// The first replication, with its course recorded for charts and, if wanted, its moves for the animation.
/// Times are in ticks. Watching changes no result.
class WatchedRun : private Observer {
public:
    explicit WatchedRun(const Program& program, OutputFiles* files = nullptr);
    WatchedRun(const WatchedRun&) = delete;
    WatchedRun& operator=(const WatchedRun&) = delete;

    Replication::Stop advance(double time, std::uint64_t& moves);
    /// Carries out the next event and the moves that it leads to, or finishes the run. A breakpoint cuts that short.
    void step();
    void setAnimated(bool animated);
    void setBreakpoints(Breakpoints breakpoints);
    /// The step is then carried out by `advance`, which gives Halted at its end.
    void beginDebugStep(DebugStep step);
    void cancelDebugStep() { debugger_.cancelStep(); }

    const Replication& replication() const { return replication_; }
    /// How far it has run, which may be past its last event.
    double time() const { return std::max(reached_, replication_.state().now); }
    double nextEventTime() { return replication_.nextEventTime(); }

    std::shared_ptr<const Series> series() const { return recorder_.series(replication_, time()); }
    MethodView methods();
    const Output& output() const { return output_; }
    /// Takes the moves and the output that are new. It has no series and no methods.
    Snapshot takeSnapshot();

private:
    Replication::Stop advanceAndRecord(double time, std::uint64_t& moves);
    void moved(const Entity& entity, const Step& from, Link link) override;

    const Program& program_;
    Replication replication_;
    SeriesRecorder recorder_;
    MethodDebugger debugger_;
    Output output_;
    std::size_t outputTaken_ = 0;
    double reached_ = 0;
    std::vector<Snapshot::Move> moves_;
};

}  // namespace sojourn
