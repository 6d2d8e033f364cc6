#pragma once

#include "engine/results/results.h"

// Runs whose figures are simple enough to be checked by eye.
namespace sojourn::testing {

/// The first `minutes` of a run, in slices of a minute. Each resource is busy for three minutes in four and never
/// fails. Queue i holds i + 1 entities, and peaks at 9 more in the seventh minute. Each minute costs 2 for value
/// added, 1 for waiting and 0.5 for idleness; by source, that is 2.25 busy, 0.75 holding and the same 0.5 idle.
Series sampleSeries(int minutes, const QStringList& resources = {"Drill"}, const QStringList& queues = {"Line"});

/// Ten replications of a drill press, with a series. `part` and `drill` name the entity type and the resource.
Results sampleResults(const QString& part = "Part", const QString& drill = "Drill");

/// Adds a resource's utilization of 50% under each name.
void addUtilizations(Results& results, const QStringList& names);

/// Adds three breakdowns of a record. In hour i of `hours` its mean is i + 0.5 ± 0.25 and its 90th percentile twice
/// that, but hour 2 has no observation. Its bins from 0 to 15 hold 50%, 30% and 15%, and 5% lie above. It is Full for
/// 25% of the time and Empty for 75%.
void addBreakdowns(Results& results, const QString& name, int hours);

/// "Name 1", "Name 2", ...
QStringList numbered(const QString& name, int count);

}  // namespace sojourn::testing
