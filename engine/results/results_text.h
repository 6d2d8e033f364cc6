#pragma once

#include "engine/results/results.h"

namespace sojourn {

/// These two never depend on the language or the locale.
QByteArray resultsJson(const Results& results);
QByteArray resultsCsv(const Results& results);

/// Aligned tables for a terminal.
QString resultsText(const Results& results);

}  // namespace sojourn
