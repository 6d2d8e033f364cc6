#pragma once

#include "engine/runtime/replication.h"

namespace sojourn {

/// Records the course of a replication by reading its running totals at evenly spaced times, so that events cost
/// nothing more. When the slices are used up, pairs of them merge.
class SeriesRecorder {
public:
    explicit SeriesRecorder(const Program& program);

    /// When `sample` is due next, in ticks.
    double nextTime() const { return sliceWidth_ * static_cast<double>(slices_.size() + 1); }
    /// The replication has reached nextTime().
    void sample(Replication& replication);
    /// From the start to `time`, which the replication has reached and which is not past nextTime().
    std::shared_ptr<const Series> series(const Replication& replication, double time) const;

private:
    /// Lifetime totals at the slice's end.
    struct Slice {
        std::vector<double> stateTimes;
        std::vector<double> queueAreas;
        std::vector<double> queuePeaks;  ///< Within the slice.
        std::vector<double> variableAreas;
    };

    static Slice read(const RunState& run, double time);
    void mergePairs();
    void sampleCosts(const Replication& replication, double time);

    std::size_t mostSlices_;
    double sliceWidth_;
    std::vector<Slice> slices_;
    std::vector<Series::CostPoint> costs_ = {{}};
    std::uint64_t eventsAtLastCosts_ = 0;
    bool hasWarmedUp_;
};

}  // namespace sojourn
