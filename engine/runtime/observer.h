#pragma once

#include "engine/runtime/entity_pool.h"

namespace sojourn {

/// Is told what a replication does, and cannot change it.
class Observer {
public:
    virtual ~Observer() = default;

    /// The entity has left the module at that place in the model, by `link`.
    virtual void moved(const Entity& entity, int module, Link link) = 0;
};

}  // namespace sojourn
