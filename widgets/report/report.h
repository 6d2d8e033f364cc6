#pragma once

#include "engine/results/results.h"

namespace sojourn {

/// Writes the format that the extension names, in any letter case: .pdf, .html, .csv or .json.
/// Throws a Failure, and then leaves the old file whole.
void writeReport(const Results& results, const QString& path);

bool isReportPath(const QString& path);

/// Whether this format has charts, and so needs a QApplication and Results::series.
bool reportNeedsCharts(const QString& path);

}  // namespace sojourn
