#pragma once

#include "widgets/report/report_content.h"

namespace sojourn::report {

/// Numbered A4 pages, with real text and vector figures.
QByteArray pdfOf(const Content& content);

}  // namespace sojourn::report
