#include "engine/random/distributions.h"

#include "engine/random/portable_math.h"

#include <QtGlobal>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

const char* tableFault(Parameters table, bool interpolates) {
    constexpr double kTolerance = 1e-9;
    double reached = 0;
    for (std::size_t i = 0; i < table.size(); i += 2) {
        if (!(table[i] >= reached - kTolerance && table[i] <= 1 + kTolerance)) {
            return QT_TRANSLATE_NOOP("Engine", "The probabilities are cumulative: they must rise from 0 to 1.");
        }
        reached = table[i];
        if (interpolates && i > 0 && table[i + 1] < table[i - 1]) {
            return QT_TRANSLATE_NOOP("Engine", "The values must not fall.");
        }
    }
    return reached >= 1 - kTolerance
               ? nullptr
               : QT_TRANSLATE_NOOP("Engine", "The probabilities are cumulative: the last one must be 1.");
}

double triangularQuantile(double low, double mode, double high, double u) {
    // One side is as likely as the other, so it is an index where a branch would be mispredicted.
    const double width = high - low;
    const std::size_t side = u * width > mode - low ? 1 : 0;
    const std::array squares = {u * width * (mode - low), (1 - u) * width * (high - mode)};
    const std::array ends = {low, high};
    constexpr std::array kDirections = {1.0, -1.0};
    return ends[side] + kDirections[side] * std::sqrt(squares[side]);
}

/// The samplers that are built on one stream's basic variates.
template <class Stream>
struct Sampler {
    Stream& stream;

    double uniform() const { return stream.uniform(); }
    double exponential() const { return stream.exponential(); }
    double normal() const { return stream.normal(); }

    // Marsaglia and Tsang's method, for a shape of 1 or more.
    double largeGamma(double shape) const {
        const double d = shape - 1.0 / 3;
        const double c = 1 / std::sqrt(9 * d);
        while (true) {
            const double z = normal();
            const double root = 1 + c * z;
            if (root <= 0) {
                continue;
            }
            const double v = root * root * root;
            const double u = uniform();
            if (u < 1 - 0.0331 * z * z * z * z || portable::log(u) < z * z / 2 + d * (1 - v + portable::log(v))) {
                return d * v;
            }
        }
    }

    /// A variate of a small shape can underflow; its logarithm cannot.
    double logOfGamma(double shape) const {
        const double boosted = portable::log(largeGamma(shape + 1));
        return boosted - exponential() / shape;
    }

    double gamma(double shape) const { return shape >= 1 ? largeGamma(shape) : portable::exp(logOfGamma(shape)); }

    double beta(double a, double b) const {
        if (std::min(a, b) >= 1) {
            const double first = largeGamma(a);
            return first / (first + largeGamma(b));
        }
        const double first = logOfGamma(a);
        return 1 / (1 + portable::exp(logOfGamma(b) - first));
    }

    double erlang(double phases) const {
        if (phases > 32) {
            return largeGamma(phases);
        }
        double sum = 0;
        for (int phase = 0; phase < static_cast<int>(phases); ++phase) {
            sum += exponential();
        }
        return sum;
    }

    double smallPoisson(double mean) const {
        double left = uniform();
        double count = 0;
        double probability = portable::exp(-mean);
        while (left > probability && probability > 0) {
            left -= probability;
            count += 1;
            probability *= mean / count;
        }
        return count;
    }

    // Hörmann's transformed rejection, PTRS.
    double largePoisson(double mean) const {
        const double b = 0.931 + 2.53 * std::sqrt(mean);
        const double a = -0.059 + 0.02483 * b;
        while (true) {
            const double u = uniform() - 0.5;
            const double v = uniform();
            const double edge = 0.5 - std::abs(u);
            const double count = std::floor((2 * a / edge + b) * u + mean + 0.43);
            if (edge >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) {
                return count;
            }
            const double hat = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (edge * edge) + b);
            if (count >= 0 &&
                portable::log(hat) <= count * portable::log(mean) - mean - portable::logGamma(count + 1)) {
                return count;
            }
        }
    }

    double poisson(double mean) const {
        if (mean <= 100) {
            return smallPoisson(mean);
        }
        return std::is_same_v<Stream, ArenaStream> ? std::max(0.0, std::floor(mean + std::sqrt(mean) * normal() + 0.5))
                                                   : largePoisson(mean);
    }

    double fromTable(Parameters table, bool interpolates) const {
        const double u = uniform();
        std::size_t i = 0;
        while (i + 2 < table.size() && table[i] < u) {
            i += 2;
        }
        if (!interpolates || i == 0 || u >= table[i]) {
            return table[i + 1];
        }
        return table[i - 1] + (u - table[i - 2]) / (table[i] - table[i - 2]) * (table[i + 1] - table[i - 1]);
    }

    double johnson(double gamma, double delta) const {
        const double y = (normal() - gamma) / std::abs(delta);
        return delta > 0 ? 1 / (1 + portable::exp(-y)) : portable::sinh(y);
    }
};

template <class Stream>
void fill(Distribution distribution, Parameters p, Stream& stream, std::span<double> values) {
    using enum Distribution;
    const Sampler<Stream> draw{stream};
    const auto each = [values](auto next) { std::ranges::generate(values, next); };
    // Copies, which the loops need not load again after each value that they store.
    const double a = p.empty() ? 0 : p[0];
    const double b = p.size() > 1 ? p[1] : 0;
    const double c = p.size() > 2 ? p[2] : 0;
    switch (distribution) {
    case Exponential: {
        Stream inRegisters = stream;
        each([&] { return a * inRegisters.exponential(); });
        stream = inRegisters;
        return;
    }
    case Uniform:
        return each([=] { return a + (b - a) * draw.uniform(); });
    case Triangular:
        return each([=] { return triangularQuantile(a, b, c, draw.uniform()); });
    case Normal:
        return each([=] { return a + b * draw.normal(); });
    case Lognormal: {
        const double variance = portable::log(1 + (b / a) * (b / a));
        return each([=] { return a * portable::exp(std::sqrt(variance) * draw.normal() - variance / 2); });
    }
    case Erlang:
        return each([=] { return a * draw.erlang(b); });
    case Gamma:
        return each([=] { return a * draw.gamma(b); });
    case Weibull:
        return each([=] { return a * portable::pow(draw.exponential(), 1 / b); });
    case Beta:
        return each([=] { return draw.beta(a, b); });
    case Poisson:
        return each([=] { return draw.poisson(a); });
    case Discrete:
    case Continuous:
        return each([=] { return draw.fromTable(p, distribution == Continuous); });
    case Johnson:
        return each([=] { return p[3] + c * draw.johnson(a, b); });
    case StandardUniform:
        return each([=] { return draw.uniform(); });
    }
}

}  // namespace

const char* parameterFault(Distribution distribution, Parameters p) {
    using enum Distribution;
    // The values of a DISC may be anything, such as text.
    if (distribution != Discrete && !std::ranges::all_of(p, [](double x) { return std::isfinite(x); })) {
        return QT_TRANSLATE_NOOP("Engine", "Each parameter must be a finite number.");
    }
    switch (distribution) {
    case Exponential:
        return p[0] >= 0 ? nullptr : QT_TRANSLATE_NOOP("Engine", "The mean must not be negative.");
    case Poisson:
        return p[0] >= 0 && p[0] <= 1e12 ? nullptr : QT_TRANSLATE_NOOP("Engine", "The mean must be from 0 to 1e12.");
    case Uniform:
        return p[0] <= p[1] ? nullptr : QT_TRANSLATE_NOOP("Engine", "The minimum must not be above the maximum.");
    case Triangular:
        return p[0] <= p[1] && p[1] <= p[2] ? nullptr
                                            : QT_TRANSLATE_NOOP("Engine", "The order must be minimum, mode, maximum.");
    case Normal:
        return p[1] >= 0 ? nullptr : QT_TRANSLATE_NOOP("Engine", "The standard deviation must not be negative.");
    case Lognormal:
        return p[0] > 0 && p[1] >= 0
                   ? nullptr
                   : QT_TRANSLATE_NOOP("Engine", "The mean must be above 0, and the standard deviation not negative.");
    case Erlang:
        return p[0] >= 0 && p[1] >= 1 && p[1] == std::floor(p[1])
                   ? nullptr
                   : QT_TRANSLATE_NOOP("Engine",
                                       "The phase mean must not be negative, and k must be a whole number from 1.");
    case Gamma:
    case Weibull:
    case Beta:
        return p[0] > 0 && p[1] > 0 ? nullptr : QT_TRANSLATE_NOOP("Engine", "Both parameters must be above 0.");
    case Discrete:
    case Continuous:
        return tableFault(p, distribution == Continuous);
    case Johnson:
        return p[1] != 0 && p[2] > 0 ? nullptr
                                     : QT_TRANSLATE_NOOP("Engine", "Delta must not be 0, and lambda must be above 0.");
    case StandardUniform:
        break;
    }
    return nullptr;
}

void sampleMany(Distribution distribution, Parameters parameters, RandomStreams& random, StreamId stream,
                std::span<double> values) {
    random.with(stream, [&](auto& source) { fill(distribution, parameters, source, values); });
}

double sample(Distribution distribution, Parameters parameters, RandomStreams& random, StreamId stream) {
    double value = 0;
    sampleMany(distribution, parameters, random, stream, {&value, 1});
    return value;
}

bool isConfirmedAgainstArena(Distribution distribution) {
    using enum Distribution;
    constexpr std::array kUnconfirmed = {Erlang, Gamma, Beta, Poisson, Continuous, Johnson};
    return std::ranges::find(kUnconfirmed, distribution) == kUnconfirmed.end();
}

}  // namespace sojourn
