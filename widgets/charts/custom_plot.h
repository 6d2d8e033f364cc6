#pragma once

// Include this in place of qcustomplot.h, which uses two of the keywords that QT_NO_KEYWORDS turns off.
// It is slow to compile, so keep it out of other headers.

// NOLINTBEGIN(bugprone-macro-parentheses)
#define signals Q_SIGNALS
#define foreach(variable, container) for (variable : container)
// NOLINTEND(bugprone-macro-parentheses)
#include <qcustomplot.h>
#undef foreach
#undef signals
