#pragma once

#include "engine/runtime/entity_pool.h"

namespace sojourn {

/// Is told what a replication does, and cannot change it.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void moved(const Entity& entity, const Step& from, Link link) = 0;
};

}  // namespace sojourn
