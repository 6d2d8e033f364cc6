#pragma once

#include "engine/runtime/run_state.h"

// Percentiles, thresholds, histograms, frequencies and periods. A period takes the growth of running totals, so it
// costs nothing at an event.
namespace sojourn {

/// For when the statistics have been cleared.
void clearDetails(RunState& run);
void addToSpread(RunState& run, int detail, double value, double weight);
/// After each event: evaluates the frequencies, and notes the values whose spread over time is wanted.
void sampleDetails(RunState& run);

/// In ticks: the time in a frequency's categories that are not excluded.
double includedTime(const RunState& run, int frequency);

/// Infinity if nothing is by period. An event at just that time belongs to the next period.
double nextPeriodEnd(const RunState& run);
void closePeriods(RunState& run);
/// Brings all details up to now.
void bookDetails(RunState& run);

}  // namespace sojourn
