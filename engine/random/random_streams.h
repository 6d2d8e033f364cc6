#pragma once

#include "engine/random/mrg32k3a.h"
#include "engine/random/ziggurat.h"

#include <span>
#include <vector>

namespace sojourn {

using StreamId = std::uint32_t;

enum class Generator {
    PerPlace,  ///< A key is the hash of a place in the model.
    Arena,     ///< A key is Arena's stream number. Each basic variate inverts one uniform, as Arena's do.
};

/// The random numbers of one replication.
class RandomStreams {
public:
    RandomStreams(Generator generator, std::span<const std::uint64_t> keys, std::int64_t seed, int replication);

    bool isArena() const { return isArena_; }
    /// Strictly between 0 and 1.
    double uniform(StreamId stream) { return isArena_ ? arena_[stream].uniform() : own_[stream].uniform(); }
    /// With mean 1.
    double exponential(StreamId stream) {
        return isArena_ ? invertedExponential(stream) : ziggurat::exponential(own_[stream]);
    }
    /// With mean 0 and variance 1.
    double normal(StreamId stream) { return isArena_ ? invertedNormal(stream) : ziggurat::normal(own_[stream]); }

private:
    double invertedExponential(StreamId stream);
    double invertedNormal(StreamId stream);

    bool isArena_;
    std::vector<Xoshiro> own_;
    std::vector<Mrg32k3a> arena_;
};

}  // namespace sojourn
