#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"
#include "engine/results/output.h"
#include "engine/results/series.h"

#include <memory>

namespace sojourn {

enum class RowKind { Entity, Queue, Resource, Record, User, System };

enum class Measure {
    Observed,      ///< The mean of single observations.
    TimeWeighted,  ///< The average over time.
    Final,         ///< One figure for each replication.
};

/// What a figure is counted in. Time is in the base unit; a Share runs from 0 to 1.
enum class Dimension { Number, Time, Cost, Share, Percent };

/// Names one row of the results.
struct RowName {
    RowKind kind = RowKind::System;
    QString name;       ///< Of the object: "Drill".
    QString statistic;  ///< Its key: "waiting_time".
    QString category;   ///< The state, for `state_percent` and `state_spells`.
    Message label;      ///< The statistic for people, with its state if it has one: "Waiting time".
    Measure measure = Measure::Final;
    Dimension dimension = Dimension::Number;
    bool isOfRareState = false;  ///< Inactive or Failed, whose rows are left out if no replication enters them.
};

/// A row and its figures. NaN stands for "none": no observation, or a half width that cannot be trusted.
/// The number scheduled of an infinite resource is infinity.
struct Statistic : RowName {
    double mean = 0;
    double halfWidth = 0;  ///< Of the 95% confidence interval.
    double min = 0;        ///< The extreme single values, unless the measure is Final.
    double max = 0;
    std::int64_t count = 0;      ///< Observations in all replications, if the measure is Observed.
    std::vector<double> values;  ///< One for each replication.
};

/// Everything that a report needs.
struct Results {
    Model model;
    QString units;  ///< "minutes"
    int replications = 0;
    std::int64_t seed = 0;
    std::optional<double> length;
    double warmup = 0;
    QStringList overrides;              ///< Initial values replaced for this run, as NAME=VALUE.
    std::vector<Statistic> statistics;  ///< Grouped by kind, then by object.
    std::vector<Problem> warnings;
    std::vector<OutputLine> output;        ///< In the order of the replications.
    std::shared_ptr<const Series> series;  ///< Of the first replication; null unless it was asked for.

    /// Null if there is no such row.
    const Statistic* find(RowKind kind, const QString& name, const QString& statistic,
                          const QString& category = {}) const;
};

/// As in the JSON and CSV: "entity".
QString rowKindKey(RowKind kind);
/// A heading: "Entities".
Message rowKindLabel(RowKind kind);

}  // namespace sojourn
