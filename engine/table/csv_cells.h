#pragma once

#include <QString>

namespace sojourn {

/// Quoted where needed. A spreadsheet would run a text that starts like a formula, so that gets an apostrophe in front.
QString csvText(QString text);
/// The shortest digits that read back alike; empty unless the number is finite.
QString csvNumber(double number);

}  // namespace sojourn
