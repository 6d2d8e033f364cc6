#include "engine/random/random_streams.h"

#include "engine/random/portable_math.h"

#include <algorithm>
#include <cmath>

namespace sojourn {

RandomStreams::RandomStreams(Generator generator, std::span<const std::uint64_t> keys, std::int64_t seed,
                             int replication) {
    const auto seedBits = static_cast<std::uint64_t>(seed);
    if (generator == Generator::Arena) {
        // Arena has no seed. Seed 1 is its run, and each other seed has its own 2^24 of a stream's 2^51 replications.
        const std::uint64_t skipped = ((seedBits - 1) % (1U << 27)) << 24;
        for (const std::uint64_t key : keys) {
            arena_.emplace_back(key, skipped + replication);
        }
        return;
    }
    const std::uint64_t runKey = mixed(mixed(0, seedBits), replication);
    own_.reserve(keys.size());
    for (const std::uint64_t key : keys) {
        own_.emplace_back(mixed(runKey, key));
    }
}

double ArenaStream::exponential() {
    return -portable::log(1 - uniform());
}

// Odeh and Evans, Applied Statistics algorithm AS 70.
double ArenaStream::normal() {
    const double u = uniform();
    const double y = std::sqrt(-2 * portable::log(std::min(u, 1 - u)));
    const double above =
        (((-0.453642210148e-4 * y - 0.0204231210245) * y - 0.342242088547) * y - 1) * y - 0.322232431088;
    const double below =
        (((0.38560700634e-2 * y + 0.103537752850) * y + 0.531103462366) * y + 0.588581570495) * y + 0.0993484626060;
    const double z = y + above / below;
    return u < 0.5 ? -z : z;
}

}  // namespace sojourn
