#pragma once

#include "engine/random/random_streams.h"

#include <cmath>

namespace sojourn {

enum class Distribution : std::uint8_t {
    Exponential,
    Uniform,
    Triangular,
    Normal,
    Lognormal,
    Erlang,
    Gamma,
    Weibull,
    Beta,
    Poisson,
    Discrete,
    Continuous,
    Johnson,
    StandardUniform,
};

using Parameters = std::span<const double>;

/// The pattern of a Message that says what is wrong, or null if the parameters are valid.
const char* parameterFault(Distribution distribution, Parameters parameters);

/// The parameters must be valid.
double sample(Distribution distribution, Parameters parameters, RandomStreams& random, StreamId stream);

/// Whether published results show that Arena's mode draws just what Arena does.
bool isConfirmedAgainstArena(Distribution distribution);

inline double triangularQuantile(double low, double mode, double high, double u) {
    // The side is as likely one as the other, so it indexes where a branch would be mispredicted.
    const double width = high - low;
    const std::size_t side = u * width > mode - low ? 1 : 0;
    const std::array squares = {u * width * (mode - low), (1 - u) * width * (high - mode)};
    const std::array ends = {low, high};
    constexpr std::array kDirections = {1.0, -1.0};
    return ends[side] + kDirections[side] * std::sqrt(squares[side]);
}

}  // namespace sojourn
