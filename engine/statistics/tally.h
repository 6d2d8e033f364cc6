#pragma once

#include "engine/statistics/batches.h"

#include <array>
#include <cstdint>
#include <limits>

namespace sojourn {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

/// Statistics of quantities that are observed together, and so share their count. They come in `Groups` groups of
/// `Width`, which the processor can work on at once; quantity q is number q % Width of group q / Width.
template <std::size_t Groups, std::size_t Width>
class Tallies {
public:
    using Values = std::array<double, Width>;

    /// Only a lone replication needs batches, for its half widths.
    explicit Tallies(bool keepsBatches = false) : batchEnd_(keepsBatches ? kFirstBatch : -1) {
        for (Group& group : groups_) {
            group.min.fill(kInfinity);
            group.max.fill(-kInfinity);
        }
        batches_.fill(Batches(kFirstBatch));
    }

    /// Gives one group of the observation that the next `commit` completes.
    void put(std::size_t index, Values values) {
        Group& group = groups_[index];
        for (std::size_t i = 0; i < Width; ++i) {
            group.sum[i] += values[i];
            group.min[i] = group.min[i] < values[i] ? group.min[i] : values[i];
            group.max[i] = group.max[i] > values[i] ? group.max[i] : values[i];
        }
    }

    void commit() {
        if (++count_ == batchEnd_) [[unlikely]] {
            closeBatches();
        }
    }

    void observe(double value)
        requires(Groups* Width == 1)
    {
        put(0, {value});
        commit();
    }

    std::int64_t count() const { return count_; }
    double sum(std::size_t quantity = 0) const { return groups_[quantity / Width].sum[quantity % Width]; }
    double min(std::size_t quantity = 0) const { return groups_[quantity / Width].min[quantity % Width]; }
    double max(std::size_t quantity = 0) const { return groups_[quantity / Width].max[quantity % Width]; }
    const Batches& batches(std::size_t quantity = 0) const { return batches_[quantity]; }

private:
    static constexpr std::int64_t kFirstBatch = 16;

    struct alignas(sizeof(Values)) Group {
        Values sum{};
        Values min{};
        Values max{};
    };

    [[gnu::noinline]] void closeBatches() {
        for (std::size_t quantity = 0; quantity < batches_.size(); ++quantity) {
            batches_[quantity].close(sum(quantity));
        }
        batchEnd_ = static_cast<std::int64_t>(batches_[0].nextEnd());
    }

    std::int64_t count_ = 0;
    std::int64_t batchEnd_;
    std::array<Group, Groups> groups_;
    std::array<Batches, Groups * Width> batches_;
};

using Tally = Tallies<1, 1>;

}  // namespace sojourn
