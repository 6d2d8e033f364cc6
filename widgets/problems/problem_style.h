#pragma once

#include "engine/model/problem.h"

#include <QColor>
#include <QIcon>

namespace sojourn {

/// A warning about what is normal in a sound model, such as a control method that still waits at the end.
bool isRoutine(const Problem& problem);
/// One to a line.
QString messagesOf(const std::vector<Problem>& problems);
Severity worstSeverity(const std::vector<Problem>& problems);
/// Readable on the application's background, light or dark.
QColor severityTextColor(Severity severity);
QIcon severityIcon(Severity severity);

}  // namespace sojourn
