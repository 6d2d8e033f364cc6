#pragma once

#include "engine/statistics/batches.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace sojourn {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNoValue = std::numeric_limits<double>::quiet_NaN();

/// Statistics of `Width` quantities that are observed together, and so share their count.
template <std::size_t Width>
class Tallies {
public:
    /// Only a lone replication needs batches, for its half widths.
    explicit Tallies(bool keepsBatches = false) : batchEnd_(keepsBatches ? kFirstBatch : -1) {
        min_.fill(kInfinity);
        max_.fill(-kInfinity);
        batches_.fill(Batches(kFirstBatch));
    }

    /// Gives neighbouring quantities of the observation that the next `commit` completes.
    template <std::size_t Count>
    void put(std::size_t first, std::array<double, Count> values) {
        // Loads before stores let the compiler work on two quantities at once.
        std::array<double, Count> sums{};
        std::array<double, Count> lows{};
        std::array<double, Count> highs{};
        for (std::size_t i = 0; i < Count; ++i) {
            sums[i] = sum_[first + i] + values[i];
            lows[i] = min_[first + i] < values[i] ? min_[first + i] : values[i];
            highs[i] = max_[first + i] > values[i] ? max_[first + i] : values[i];
        }
        std::copy_n(sums.begin(), Count, &sum_[first]);
        std::copy_n(lows.begin(), Count, &min_[first]);
        std::copy_n(highs.begin(), Count, &max_[first]);
    }

    void commit() {
        if (++count_ == batchEnd_) [[unlikely]] {
            closeBatches();
        }
    }

    void observe(double value)
        requires(Width == 1)
    {
        put<1>(0, {value});
        commit();
    }

    std::int64_t count() const { return count_; }
    double sum(std::size_t quantity = 0) const { return sum_[quantity]; }
    double min(std::size_t quantity = 0) const { return min_[quantity]; }
    double max(std::size_t quantity = 0) const { return max_[quantity]; }
    const Batches& batches(std::size_t quantity = 0) const { return batches_[quantity]; }

private:
    static constexpr std::int64_t kFirstBatch = 16;

    [[gnu::noinline]] void closeBatches() {
        for (std::size_t i = 0; i < Width; ++i) {
            batches_[i].close(sum_[i]);
        }
        batchEnd_ = static_cast<std::int64_t>(batches_[0].nextEnd());
    }

    std::int64_t count_ = 0;
    std::int64_t batchEnd_;
    std::array<double, Width> sum_{};
    std::array<double, Width> min_{};
    std::array<double, Width> max_{};
    std::array<Batches, Width> batches_;
};

using Tally = Tallies<1>;

}  // namespace sojourn
