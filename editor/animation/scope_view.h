#pragma once

#include "engine/run/snapshot.h"

namespace sojourn {

class Flowchart;

/// What one flowchart shows of a snapshot: only its own nodes, each once. Of a submodel it shows the copy called
/// `instance`. Each use of a submodel stands for all that is inside it: it has their totals, and is the end of their
/// travels. Its entry among the resources has only the number of failed units.
Snapshot seenOn(const Flowchart& flowchart, const QString& instance, const Snapshot& snapshot);

}  // namespace sojourn
