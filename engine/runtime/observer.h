#pragma once

#include "engine/runtime/entity_pool.h"

namespace sojourn {

/// Is told what a replication does, and cannot change it.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void moved(const Entity& entity, const Step& from, Link link) = 0;
};

struct RunState;

class Debugger {
public:
    virtual ~Debugger() = default;

    /// Whether the innermost chain on the agenda halts before this statement.
    virtual bool haltsAt(const RunState& run, SiteId statement) = 0;
};

}  // namespace sojourn
