#pragma once

#include "engine/model/measures.h"
#include "engine/statistics/level.h"
#include "engine/statistics/quantiles.h"
#include "engine/statistics/tally.h"

namespace sojourn {

/// How the values of a statistic are spread, by their number or by the time for which they held.
struct Spread {
    Quantiles quantiles;
    double weight = 0;
    double underThreshold = 0;
    std::vector<double> bins;  ///< With one more at each end.
};

struct DetailState {
    struct Period {
        std::vector<double> totals;
        Spread spread;
    };

    Spread spread;
    std::vector<Period> periods;
    std::int64_t periodsPassed = 0;
    std::vector<double> totalsBooked;
    double value = 0;  ///< Of one that is sampled.
    double since = 0;
};

struct MeterState {
    Level inside;
    double insideAtStart = 0;
    double out = 0;
    Tallies<3, 1> passages;

    static constexpr std::size_t quantityOf(Gauge::What what) {
        return what == Gauge::What::TotalTime ? 0 : what == Gauge::What::WaitingTime ? 1 : 2;
    }
};

struct StorageState {
    Level inside;
    Tally times;
};

/// What the replications before this one leave to it, where they depend on each other.
struct EarlierReplications {
    double planned = 0;
    std::vector<std::vector<double>> outputs;  ///< For each statistic.
};

}  // namespace sojourn
