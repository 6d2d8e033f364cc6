#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace sojourn {

/// Percentiles in bounded memory. Values that agree in their first nine binary digits share a bucket, which keeps its
/// least and greatest. So a percentile is off by less than 0.4%, and is exact where a bucket holds one distinct value.
class Quantiles {
public:
    void add(double value, double weight);
    /// For each percentage, the least value with at least that much of the weight at or under it. NaN of no values.
    /// `isCounted` says that every weight was 1.
    std::vector<double> at(std::span<const double> percentages, bool isCounted) const;

private:
    struct Bucket {
        double weight = 0;
        double min = 0;
        double max = 0;
    };

    std::unordered_map<std::uint32_t, Bucket> buckets_;
};

}  // namespace sojourn
