#pragma once

#include "engine/results/results.h"

namespace sojourn {

/// These two never depend on the language or the locale.
QByteArray resultsJson(const Results& results);
QByteArray resultsCsv(const Results& results);

/// One line with its time and, if there are several replications, its own.
QString outputText(const OutputLine& line, bool namesReplication);

bool isZeroThroughout(const Statistic& row);
/// Whether the row counts balking, reneging or failures, and there were none, as in most models.
bool isAbsentMishap(const Statistic& row);

/// Aligned tables for a terminal.
QString resultsText(const Results& results);

}  // namespace sojourn
