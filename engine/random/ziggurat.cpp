#include "engine/random/ziggurat.h"

#include "engine/random/portable_math.h"

#include <cmath>

namespace sojourn::ziggurat {
namespace {

double exponentialDensity(double x) {
    return portable::exp(-x);
}

double normalDensity(double x) {
    return portable::exp(-x * x / 2);
}

Layers stackLayers(double tailStart, double area, double (*density)(double), double (*inverse)(double)) {
    Layers layers{{area / density(tailStart), tailStart}, {0, density(tailStart)}};
    for (std::size_t i = 2; i < Layers::kCount; ++i) {
        layers.height[i] = layers.height[i - 1] + area / layers.width[i - 1];
        layers.width[i] = inverse(layers.height[i]);
    }
    layers.height.back() = 1;
    return layers;
}

double heightIn(const Layers& layers, Point point, Xoshiro& generator) {
    const double floor = layers.height[point.layer];
    return floor + generator.uniform() * (layers.height[point.layer + 1] - floor);
}

const Layers kNormalLayers = stackLayers(3.6541528853610088, 0.004928673233974655, normalDensity,
                                         [](double y) { return std::sqrt(-2 * portable::log(y)); });

double normalTail(Xoshiro& generator) {
    const double start = kNormalLayers.width[1];
    while (true) {
        const double excess = exponential(generator) / start;
        if (2 * exponential(generator) > excess * excess) {
            return start + excess;
        }
    }
}

}  // namespace

const Layers kExponentialLayers = stackLayers(7.69711747013104972, 0.0039496598225815572, exponentialDensity,
                                              [](double y) { return -portable::log(y); });

std::pair<double, Xoshiro> exponentialAtEdge(Xoshiro generator, Point point) {
    const Layers& layers = kExponentialLayers;
    if (point.layer == 0) {
        const double excess = exponential(generator);
        return {layers.width[1] + excess, generator};
    }
    // The curve lies between its tangent and its chord, which settle nearly every case without exp.
    const double y = heightIn(layers, point, generator);
    const double floor = layers.height[point.layer];
    const double inset = layers.width[point.layer] - point.x;
    const double chordSlope =
        (layers.height[point.layer + 1] - floor) / (layers.width[point.layer] - layers.width[point.layer + 1]);
    const bool isUnder = y < floor * (1 + inset) || (y < floor + inset * chordSlope && y < exponentialDensity(point.x));
    const double value = isUnder ? point.x : exponential(generator);
    return {value, generator};
}

double normal(Xoshiro& generator) {
    while (true) {
        const std::uint64_t bits = generator.bits();
        const double sign = 1 - static_cast<double>(static_cast<int>(bits >> 8) & 2);
        const Point point(kNormalLayers, bits);
        if (point.isClearlyInside(kNormalLayers)) {
            return sign * point.x;
        }
        if (point.layer == 0) {
            return sign * normalTail(generator);
        }
        if (heightIn(kNormalLayers, point, generator) < normalDensity(point.x)) {
            return sign * point.x;
        }
    }
}

}  // namespace sojourn::ziggurat
