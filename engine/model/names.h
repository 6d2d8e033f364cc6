#pragma once

#include "engine/model/message.h"

#include <QStringList>

namespace sojourn {

/// Two names are the same if they fold alike: letter case, runs of spaces and the coding of accents do not count.
QString foldName(const QString& name);

/// The candidate that takes the fewest typing corrections to reach; empty if there are none.
QString nearestName(const QString& name, const QStringList& candidates);

/// Adds "Did you mean ...?" if a candidate is close enough to be a likely slip.
Message withSuggestion(Message message, const QString& name, const QStringList& candidates);

}  // namespace sojourn
