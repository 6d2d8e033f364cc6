#include "engine/runtime/measuring/details.h"

#include "engine/runtime/evaluation.h"
#include "engine/runtime/measuring/gauge_readings.h"

namespace sojourn {
namespace {

/// A value that misses a limit only by rounding, such as 20 seconds in minutes, is on it.
constexpr double kLimitTolerance = 1e-12;

double periodEndOf(const DetailInfo& info, const DetailState& state) {
    const bool isLast = !info.repeats && state.periodsPassed + 1 >= info.periods;
    return info.periods == 0 || isLast ? kInfinity : info.period * static_cast<double>(state.periodsPassed + 1);
}

DetailState::Period& currentPeriod(DetailState& state) {
    return state.periods[state.periodsPassed % std::ssize(state.periods)];
}

void addValue(const DetailInfo& info, Spread& spread, double value, double weight) {
    spread.weight += weight;
    if (!info.percentiles.empty()) {
        spread.quantiles.add(value, weight);
    }
    if (info.threshold && value <= *info.threshold + kLimitTolerance * std::abs(*info.threshold)) {
        spread.underThreshold += weight;
    }
    if (!spread.bins.empty()) {
        const double bins = info.bins;
        const double place = (value - info.binsFrom) / (info.binsTo - info.binsFrom) * bins;
        const bool isAtEnd = std::abs(place - bins) <= kLimitTolerance * bins;
        spread.bins[static_cast<std::size_t>(
            isAtEnd ? bins : std::clamp(std::floor(place + kLimitTolerance * bins) + 1, 0.0, bins + 1))] += weight;
    }
}

/// One or more sums, and last what they are divided by. For a count that is the number of periods.
std::vector<double> runningTotals(const RunState& run, const DetailInfo& info) {
    const double elapsed = run.now - run.statisticsStart;
    if (info.of == DetailInfo::Of::Frequency) {
        std::vector<double> totals;
        for (int category = 0; category <= std::ssize(run.program->frequencies[info.index].categories); ++category) {
            totals.push_back(run.frequencies[info.index].totalAt(run.now, category).time);
        }
        totals.push_back(elapsed);
        return totals;
    }
    if (info.of == DetailInfo::Of::Average) {
        return {run.averages[info.index].areaAt(run.now), elapsed};
    }
    Quotient quotient;
    if (info.of == DetailInfo::Of::Gauge) {
        quotient = quotientOf(run, info.gauge);
    } else if (const RecordState& record = run.records[info.index]; run.program->records[info.index].counts) {
        quotient = {record.count};
    } else {
        quotient = {record.observations.sum(), static_cast<double>(record.observations.count())};
    }
    return {quotient.sum, quotient.divisor.value_or(elapsed / info.period)};
}

double sampledValue(const RunState& run, const DetailInfo& info) {
    return info.of == DetailInfo::Of::Average ? run.averages[info.index].value() : levelOf(run, info.gauge).value();
}

void bookSampledValue(RunState& run, int detail) {
    DetailState& state = run.details[detail];
    if (const double held = run.now - std::exchange(state.since, run.now); held > 0) {
        addToSpread(run, detail, state.value, held);
    }
}

void book(RunState& run, int detail) {
    const DetailInfo& info = run.program->details[detail];
    DetailState& state = run.details[detail];
    if (info.isSampled()) {
        bookSampledValue(run, detail);
    }
    if (info.periods == 0) {
        return;
    }
    std::vector<double> totals = runningTotals(run, info);
    for (std::size_t i = 0; i < totals.size(); ++i) {
        currentPeriod(state).totals[i] += totals[i] != state.totalsBooked[i] ? totals[i] - state.totalsBooked[i] : 0;
    }
    state.totalsBooked = std::move(totals);
}

void sampleFrequency(RunState& run, int index) {
    const FrequencyInfo& info = run.program->frequencies[index];
    const double value = valueOf(run, info.value);
    const auto category = std::ranges::find_if(info.categories, [&](const FrequencyInfo::Range& range) {
        return range.isOneValue ? sameValue(value, range.upTo) : value > range.above && value <= range.upTo;
    });
    if (const auto state = static_cast<int>(category - info.categories.begin());
        state != run.frequencies[index].state()) {
        run.frequencies[index].enter(run.now, state);
    }
}

}  // namespace

void clearDetails(RunState& run) {
    for (StateClock& frequency : run.frequencies) {
        frequency.clear(run.now);
    }
    for (std::size_t i = 0; i < run.details.size(); ++i) {
        const DetailInfo& info = run.program->details[i];
        DetailState& state = run.details[i];
        state = {.periodsPassed = state.periodsPassed,
                 .value = info.isSampled() ? sampledValue(run, info) : 0,
                 .since = run.now};
        state.spread.bins.resize(info.bins > 0 ? info.bins + 2 : 0);
        if (info.periods > 0) {
            state.totalsBooked = runningTotals(run, info);
            state.periods.assign(info.periods, {std::vector<double>(state.totalsBooked.size())});
        }
    }
}

void addToSpread(RunState& run, int detail, double value, double weight) {
    const DetailInfo& info = run.program->details[detail];
    DetailState& state = run.details[detail];
    addValue(info, state.spread, value, weight);
    if (info.periods > 0) {
        addValue(info, currentPeriod(state).spread, value, weight);
    }
}

void sampleDetails(RunState& run) {
    for (int index = 0; index < std::ssize(run.frequencies); ++index) {
        sampleFrequency(run, index);
    }
    for (int detail = 0; detail < std::ssize(run.details); ++detail) {
        if (const DetailInfo& info = run.program->details[detail];
            info.isSampled() && sampledValue(run, info) != run.details[detail].value) {
            bookSampledValue(run, detail);
            run.details[detail].value = sampledValue(run, info);
        }
    }
}

double includedTime(const RunState& run, int frequency) {
    const std::vector<FrequencyInfo::Range>& ranges = run.program->frequencies[frequency].categories;
    double included = 0;
    for (int i = 0; i < std::ssize(ranges); ++i) {
        included += ranges[i].isExcluded ? 0 : run.frequencies[frequency].totalAt(run.now, i).time;
    }
    return included;
}

double nextPeriodEnd(const RunState& run) {
    double end = kInfinity;
    for (std::size_t i = 0; i < run.details.size(); ++i) {
        end = std::min(end, periodEndOf(run.program->details[i], run.details[i]));
    }
    return end;
}

void closePeriods(RunState& run) {
    for (int detail = 0; detail < std::ssize(run.details); ++detail) {
        if (periodEndOf(run.program->details[detail], run.details[detail]) <= run.now) {
            book(run, detail);
            ++run.details[detail].periodsPassed;
        }
    }
}

void bookDetails(RunState& run) {
    for (int detail = 0; detail < std::ssize(run.details); ++detail) {
        book(run, detail);
    }
}

}  // namespace sojourn
