#pragma once

#include "engine/run/series_recorder.h"
#include "engine/run/snapshot.h"

namespace sojourn {

/// The first replication, with its course recorded for charts and, if wanted, its moves for the animation.
/// Times are in ticks. Watching changes no result.
class WatchedRun : private Observer {
public:
    explicit WatchedRun(const Program& program) : program_(program), replication_(program, 1), recorder_(program) {}
    WatchedRun(const WatchedRun&) = delete;
    WatchedRun& operator=(const WatchedRun&) = delete;

    Replication::Stop advance(double time, std::uint64_t& moves);
    /// Carries out the next event and the moves that it leads to, or finishes the run.
    void step();
    void setAnimated(bool animated);

    const Replication& replication() const { return replication_; }
    /// How far it has run, which may be past its last event.
    double time() const { return std::max(reached_, replication_.state().now); }
    double nextEventTime() { return replication_.nextEventTime(); }

    std::shared_ptr<const Series> series() const { return recorder_.series(replication_, time()); }
    /// Takes the moves that have been collected. It has no series.
    Snapshot takeSnapshot();

private:
    void moved(const Entity& entity, const Step& from, Link link) override;
    void describeModules(Snapshot& snapshot) const;

    const Program& program_;
    Replication replication_;
    SeriesRecorder recorder_;
    double reached_ = 0;
    std::vector<Snapshot::Move> moves_;
};

}  // namespace sojourn
