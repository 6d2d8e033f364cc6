#pragma once

#include "widgets/report/report_content.h"

// Both have no blocks if there is nothing to show.
namespace sojourn::report {

/// The first lines that the methods printed.
Section outputSection(const Results& results);
/// The source of each method, with line numbers.
Section methodsSection(const Results& results);

}  // namespace sojourn::report
