#include "engine/statistics/half_width.h"

#include "engine/statistics/tally.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sojourn {
namespace {

double quantile975(std::size_t degrees, StudentT source) {
    const bool tabled = source == StudentT::Tabled;
    if (tabled && degrees > 30 && degrees < 40) {
        return 2.040;
    }
    const double t = boost::math::quantile(boost::math::students_t(static_cast<double>(degrees)), 0.975);
    // Rounding also hides the last bits, which depend on the C library.
    const double scale = tabled ? 1e3 : 1e10;
    return std::round(t * scale) / scale;
}

double sumOfSquares(std::span<const double> values, double mean) {
    return std::accumulate(values.begin(), values.end(), 0.0,
                           [mean](double sum, double value) { return sum + (value - mean) * (value - mean); });
}

/// Von Neumann's test, one-sided at the 5% level.
bool areCorrelated(std::span<const double> means) {
    const double mean = meanOf(means);
    const double squares = sumOfSquares(means, mean);
    const auto count = static_cast<double>(means.size());
    if (squares <= count * mean * mean * 1e-24) {
        return false;
    }
    double jumps = 0;
    for (std::size_t i = 1; i < means.size(); ++i) {
        jumps += (means[i] - means[i - 1]) * (means[i] - means[i - 1]);
    }
    return std::sqrt((count * count - 1) / (count - 2)) * (1 - jumps / (2 * squares)) > 1.645;
}

}  // namespace

double meanOf(std::span<const double> values) {
    if (values.empty()) {
        return kNoValue;
    }
    // Equal values must average to exactly that value, whatever the sum's rounding.
    const auto [low, high] = std::ranges::minmax(values);
    return std::clamp(std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()), low,
                      high);
}

double halfWidth(std::span<const double> values, StudentT source) {
    if (values.size() < 2) {
        return kNoValue;
    }
    const auto count = static_cast<double>(values.size());
    const double error = std::sqrt(sumOfSquares(values, meanOf(values)) / (count - 1) / count);
    return error == 0 ? 0 : quantile975(values.size() - 1, source) * error;
}

double batchHalfWidth(std::span<const double> means, StudentT source) {
    return means.size() < 3 || areCorrelated(means) ? kNoValue : halfWidth(means, source);
}

}  // namespace sojourn
