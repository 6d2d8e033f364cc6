#pragma once

#include "engine/runtime/run_state.h"

// The gauges, read from the state of a run as it is now.
namespace sojourn {

/// A time-weighted gauge: its level divided by `unit`, or `constant` if it has no level.
struct LevelView {
    const Level* level = nullptr;
    double unit = 1;
    double constant = 0;

    double value() const { return level != nullptr ? level->value() / unit : constant; }
};

LevelView levelOf(const RunState& run, GaugeRef ref);
LevelView levelOf(const RunState& run, const LevelRef& ref);

/// A running total since the warm-up, and what it is divided by to give the figure. A count is divided by nothing.
struct Quotient {
    double sum = 0;
    std::optional<double> divisor;
};

/// Of a gauge that is not observed.
Quotient quotientOf(const RunState& run, GaugeRef ref);
/// NaN where something is divided by 0.
double finalValueOf(const RunState& run, GaugeRef ref);

/// Of batch means. NaN if it cannot be trusted.
double halfWidthOf(const RunState& run, const Level& level);

}  // namespace sojourn
