#pragma once

#include "widgets/report/report_content.h"

namespace sojourn::report {

/// One UTF-8 file with its styles and figures inside. It has no scripts and loads nothing.
QByteArray htmlOf(const Content& content);

}  // namespace sojourn::report
