#pragma once

#include "engine/random/random_streams.h"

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

/// The same as that many calls of `sample`.
void sampleMany(Distribution distribution, Parameters parameters, RandomStreams& random, StreamId stream,
                std::span<double> values);

/// Whether published results show that Arena's mode draws just what Arena does.
bool isConfirmedAgainstArena(Distribution distribution);

}  // namespace sojourn
