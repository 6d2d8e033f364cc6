#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace sojourn {

/// Stirs a value into a hash, with the SplitMix64 finaliser.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    std::uint64_t z = (hash ^ value) + 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

/// Blackman and Vigna's xoshiro256++.
class Xoshiro {
public:
    explicit Xoshiro(std::uint64_t key) {
        for (std::size_t i = 0; i < state_.size(); ++i) {
            state_[i] = mixed(mixed(0, key), i);
        }
    }

    std::uint64_t bits() {
        auto [a, b, c, d] = state_;
        const std::uint64_t result = std::rotl(a + d, 23) + a;
        c ^= a;
        d ^= b;
        state_ = {a ^ d, b ^ c, c ^ (b << 17), std::rotl(d, 45)};
        return result;
    }

    /// Strictly between 0 and 1.
    double uniform() { return (static_cast<double>(static_cast<std::int64_t>(bits() >> 12)) + 0.5) * 0x1p-52; }

private:
    std::array<std::uint64_t, 4> state_{};
};

}  // namespace sojourn
