#pragma once

#include <QString>

namespace sojourn {

/// Every type of object and its keys, as the Markdown of docs/reference.md.
QString referenceText();

}  // namespace sojourn
