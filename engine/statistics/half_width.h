#pragma once

#include <span>

namespace sojourn {

/// Fewer than these do not give batch means that can be trusted.
inline constexpr int kFewestObservations = 320;
inline constexpr double kShortestTimeInUnits = 5;

enum class StudentT {
    Exact,
    Tabled,  ///< From a table of three decimals, as in Arena's reports.
};

/// Of the 95% confidence interval for the mean of independent values. NaN with fewer than two.
double halfWidth(std::span<const double> values, StudentT source);

/// The same for successive batch means, but NaN also if neighbours are too strongly correlated to be trusted.
double batchHalfWidth(std::span<const double> means, StudentT source);

/// The plain average; NaN of none.
double meanOf(std::span<const double> values);

}  // namespace sojourn
