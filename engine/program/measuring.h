#pragma once

#include "engine/model/measures.h"
#include "engine/program/steps.h"

#include <QString>

namespace sojourn {

/// A gauge of one queue, resource, entity type or meter.
struct GaugeRef {
    const Gauge* gauge = nullptr;
    int object = 0;

    bool operator==(const GaugeRef&) const = default;
};

/// Copies the observations of a gauge into a record, which can do more with them.
struct Tap {
    const Gauge* gauge = nullptr;
    int record = 0;
};

/// What DAVG and its like read: a time average, a reported variable or a gauge.
struct LevelRef {
    int average = kNone;
    int variable = kNone;
    GaugeRef gauge;
};

/// Percentiles, a threshold, a histogram and periods of one figure.
struct DetailInfo {
    enum class Of : std::uint8_t { Record, Average, Gauge, Frequency };

    Of of = Of::Record;
    int index = 0;
    GaugeRef gauge;
    std::vector<double> percentiles;
    std::optional<double> threshold;
    int bins = 0;
    double binsFrom = 0;
    double binsTo = 0;
    double period = 0;  ///< In ticks.
    int periods = 0;
    bool repeats = false;

    bool operator==(const DetailInfo&) const = default;
    bool hasSpread() const { return !percentiles.empty() || threshold || bins > 0; }
    /// Whether its value has to be looked at after each event.
    bool isSampled() const { return hasSpread() && of != Of::Record; }
};

struct RecordInfo {
    QString name;  ///< Empty for one that a Tap fills.
    bool counts = false;
    bool observesTime = false;
    int detail = kNone;
};

struct FrequencyInfo {
    struct Range {
        QString name;
        double above = 0;
        double upTo = 0;
        bool isOneValue = false;  ///< That is `upTo`.
        bool isExcluded = false;
    };

    Operand value;
    std::vector<Range> categories;  ///< One more, for all other values, follows them.
};

/// An entry of `statistics`. It is a value at the end unless it has an average, a frequency or a gauge.
struct StatisticInfo {
    QString name;
    Operand value;
    int average = kNone;  ///< Index into Program::averageNames.
    int frequency = kNone;
    GaugeRef gauge;
    int record = kNone;  ///< That taps an observed gauge.
    int detail = kNone;
    bool isOutput = false;
};

/// Measures the entities that pass through one module.
struct MeterInfo {
    /// Hidden attributes: the meter that an entity is in, and its clock, wait and cost when it came in.
    enum Memory : std::uint8_t { Meter, Since, Wait, Cost, MemorySize };

    int module = 0;
    bool isReported = false;
    std::vector<Tap> taps;
};

}  // namespace sojourn
