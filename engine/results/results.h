#pragma once

#include "engine/model/measures.h"
#include "engine/model/model.h"
#include "engine/model/problem.h"
#include "engine/results/output.h"
#include "engine/results/series.h"

#include <memory>

namespace sojourn {

/// A Unit is one unit of a resource, named as in "Press #2".
enum class RowKind { Entity, Queue, Resource, Unit, Module, Storage, Record, User, System };

/// Rows of one name and statistic that have an axis belong together in a chart, and follow each other in its order.
enum class Axis {
    None,
    Period,    ///< `from` and `to` are times in the base unit, within the cycle.
    Bin,       ///< Of a histogram. The outermost have an infinite `from` or `to`.
    Category,  ///< Of frequencies.
};

/// Names one row of the results.
struct RowName {
    RowKind kind = RowKind::System;
    QString name;       ///< Of the object: "Drill".
    QString statistic;  ///< Its key: "waiting_time".
    QString category;   ///< A state, or the place on the axis: "08:30", "5 to 10", "Full".
    Message label;      ///< The statistic for people, with its state if it has one: "Waiting time".
    Measure measure = Measure::Final;
    Dimension dimension = Dimension::Number;
    bool isOfRareState = false;  ///< Inactive or Failed, whose rows are left out if no replication enters them.
    Axis axis = Axis::None;
    Message title;  ///< With an axis: the label without the category.
    double from = 0;
    double to = 0;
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
    QStringList writtenFiles;              ///< By Write modules.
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
