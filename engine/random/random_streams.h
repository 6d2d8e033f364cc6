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

// Both kinds of stream give a uniform strictly between 0 and 1, an exponential of mean 1, and a standard normal.

struct PlaceStream : Xoshiro {
    using Xoshiro::Xoshiro;
    double exponential() { return ziggurat::exponential(*this); }
    double normal() { return ziggurat::normal(*this); }
};

struct ArenaStream : Mrg32k3a {
    using Mrg32k3a::Mrg32k3a;
    double exponential();
    double normal();
};

/// The random numbers of one replication.
class RandomStreams {
public:
    RandomStreams(Generator generator, std::span<const std::uint64_t> keys, std::int64_t seed, int replication);

    /// Calls `use` with that stream, whichever kind it is.
    template <class Use>
    auto with(StreamId stream, Use use) {
        return arena_.empty() ? use(own_[stream]) : use(arena_[stream]);
    }

    double uniform(StreamId stream) {
        return with(stream, [](auto& source) { return source.uniform(); });
    }

private:
    std::vector<PlaceStream> own_;
    std::vector<ArenaStream> arena_;
};

}  // namespace sojourn
