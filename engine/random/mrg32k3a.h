#pragma once

#include <array>
#include <cstdint>

namespace sojourn {

/// L'Ecuyer's MRG32k3a, with Arena's seed and its spacing of streams (2^127) and replications (2^76).
class Mrg32k3a {
public:
    /// Both count from 1.
    Mrg32k3a(std::uint64_t stream, std::uint64_t replication);

    /// Strictly between 0 and 1.
    double uniform() {
        const std::uint64_t p = (1403580 * a_[1] + 810728 * (kModulusA - a_[0])) % kModulusA;
        const std::uint64_t q = (527612 * b_[2] + 1370589 * (kModulusB - b_[0])) % kModulusB;
        a_ = {a_[1], a_[2], p};
        b_ = {b_[1], b_[2], q};
        return static_cast<double>(static_cast<std::int64_t>(p - q + (p > q ? 0 : kModulusA))) * kScale;
    }

    static constexpr std::uint64_t kModulusA = 4294967087;
    static constexpr std::uint64_t kModulusB = 4294944443;

private:
    static constexpr double kScale = 1.0 / (kModulusA + 1);

    std::array<std::uint64_t, 3> a_;
    std::array<std::uint64_t, 3> b_;
};

}  // namespace sojourn
