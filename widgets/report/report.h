#pragma once

#include "engine/results/results.h"

#include <functional>

namespace sojourn {

/// Writes the format that the extension names, in any letter case: .pdf, .html, .csv or .json.
/// Throws a Failure, and then leaves the old file whole.
void writeReport(const Results& results, const QString& path);

/// The same in two steps, so that a window stays alive. This call draws the charts, which is quick and needs the
/// application's thread. The job that it returns does the rest on any thread, and is what may throw.
std::function<void()> prepareReport(std::shared_ptr<const Results> results, const QString& path);

bool isReportPath(const QString& path);

/// Whether this format has charts, and so needs a QApplication and Results::series.
bool reportNeedsCharts(const QString& path);

}  // namespace sojourn
