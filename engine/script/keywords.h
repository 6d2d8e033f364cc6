#pragma once

#include "engine/model/object.h"

namespace sojourn {

/// The words of the method language, as they are usually written. Letter case does not count.
const QStringList& statementWords();
/// Those that can follow an expression, and so end a name.
const QStringList& clauseWords();
const QStringList& typeWords();

/// Where a line's `--` comment starts, or its length.
qsizetype commentStart(const QString& line);

QStringList sourceLines(const Object& method);

/// The queue in which a method's `seize` statements wait; empty if it has none.
QString methodQueueName(const Object& method);

}  // namespace sojourn
