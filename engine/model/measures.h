#pragma once

#include "engine/model/allocation.h"
#include "engine/model/message.h"

#include <vector>

namespace sojourn {

enum class Measure {
    Observed,      ///< The mean of single observations.
    TimeWeighted,  ///< The average over time.
    Final,         ///< One figure for each replication.
};

/// What a figure is counted in. Time is in the base unit; a Share runs from 0 to 1.
enum class Dimension { Number, Time, Cost, Share, Percent };

/// Something that every run measures, and that a statistic or a status function can build on.
struct Gauge {
    enum class Owner : std::uint8_t { Queue, Resource, Entity, Module, System };
    enum class What : std::uint8_t {
        WaitingTime,
        NumberWaiting,
        Balked,
        Reneged,
        RenegedShare,
        NumberBusy,
        NumberScheduled,
        Utilization,
        ScheduledUtilization,
        Overtime,
        NumberSeized,
        NumberFailed,
        BusyCost,
        IdleCost,
        UsageCost,
        TotalTime,
        TotalCost,
        CategoryTime,
        CategoryCost,
        Wip,
        NumberIn,
        NumberOut,
    };

    Owner owner;
    What what;
    const char* key;     ///< As in the results.
    const char* suffix;  ///< As Arena writes it after the object's name and a dot.
    const char* label;
    Measure measure = Measure::Final;
    Dimension dimension = Dimension::Number;
    Allocation allocation = Allocation::Other;  ///< Of CategoryTime and CategoryCost.
};

const std::vector<Gauge>& gauges();
/// It must exist.
const Gauge& gaugeOf(Gauge::Owner owner, Gauge::What what, Allocation allocation = Allocation::Other);

}  // namespace sojourn
