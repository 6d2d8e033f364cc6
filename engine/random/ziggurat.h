#pragma once

#include "engine/random/xoshiro.h"

#include <utility>

// Marsaglia and Tsang's ziggurat method: 98% of draws take one random word, one product and one comparison.
namespace sojourn::ziggurat {

/// Equal-area layers under a falling density, the widest first. Layer 0 includes the tail.
struct Layers {
    static constexpr std::size_t kCount = 256;
    std::array<double, kCount + 1> width;
    std::array<double, kCount + 1> height;
};

extern const Layers kExponentialLayers;

/// A point across a random layer, from one random word.
struct Point {
    std::size_t layer;
    double x;

    Point(const Layers& layers, std::uint64_t bits)
        : layer(bits % Layers::kCount),
          x(static_cast<double>(static_cast<std::int64_t>(bits >> 11)) * 0x1p-53 * layers.width[layer]) {}
    bool isClearlyInside(const Layers& layers) const { return x < layers.width[layer + 1]; }
};

/// The generator goes in and out by value, so that a loop of draws can keep it in registers.
std::pair<double, Xoshiro> exponentialAtEdge(Xoshiro generator, Point point);

/// With mean 1.
inline double exponential(Xoshiro& generator) {
    const Point point(kExponentialLayers, generator.bits());
    if (point.isClearlyInside(kExponentialLayers)) [[likely]] {
        return point.x;
    }
    const auto [value, after] = exponentialAtEdge(generator, point);
    generator = after;
    return value;
}

/// With mean 0 and variance 1.
double normal(Xoshiro& generator);

}  // namespace sojourn::ziggurat
