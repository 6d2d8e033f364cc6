#pragma once

#include "widgets/report/report_content.h"

namespace sojourn::report {

/// Each breakdown's chart and table. `charts` has one for each breakdown, in order.
Section breakdownSection(const Results& results, const std::vector<Figure>& charts);

}  // namespace sojourn::report
