#include "engine/statistics/quantiles.h"

#include "engine/statistics/tally.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

namespace sojourn {

void Quantiles::add(double value, double weight) {
    constexpr int kDroppedBits = 44;
    const auto key = static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value + 0.0) >> kDroppedBits);
    Bucket& bucket = buckets_.try_emplace(key, Bucket{0, value, value}).first->second;
    bucket = {bucket.weight + weight, std::min(bucket.min, value), std::max(bucket.max, value)};
}

std::vector<double> Quantiles::at(std::span<const double> percentages, bool isCounted) const {
    std::vector<Bucket> sorted;
    std::ranges::copy(buckets_ | std::views::values, std::back_inserter(sorted));
    std::ranges::sort(sorted, {}, &Bucket::min);
    std::vector<double> upTo = {0};
    for (const Bucket& bucket : sorted) {
        upTo.push_back(upTo.back() + bucket.weight);
    }

    std::vector<double> values(percentages.size(), kNoValue);
    for (std::size_t i = 0; i < values.size() && !sorted.empty(); ++i) {
        // Just under, so that rounding cannot push 90% of 10 values on to the tenth.
        const double wanted = upTo.back() * percentages[i] / 100 * (1 - 1e-13);
        const auto end = std::lower_bound(upTo.begin() + 1, upTo.end() - 1, wanted);
        const Bucket& bucket = sorted[end - upTo.begin() - 1];
        const double inside = wanted - end[-1];
        const double part =
            isCounted ? (std::ceil(inside) - 1) / std::max(bucket.weight - 1, 1.0) : inside / bucket.weight;
        values[i] = std::lerp(bucket.min, bucket.max, std::clamp(part, 0.0, 1.0));
    }
    return values;
}

}  // namespace sojourn
