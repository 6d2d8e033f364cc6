#pragma once

#include "engine/model/problem.h"

#include <QColor>
#include <QIcon>

namespace sojourn {

/// One to a line.
QString messagesOf(const std::vector<Problem>& problems);
Severity worstSeverity(const std::vector<Problem>& problems);
/// Readable on the application's background, light or dark.
QColor severityTextColor(Severity severity);
QIcon severityIcon(Severity severity);

}  // namespace sojourn
