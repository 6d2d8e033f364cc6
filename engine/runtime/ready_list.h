#pragma once

#include "engine/runtime/entity_pool.h"

#include <algorithm>

namespace sojourn {

/// The entities that move before the next event. Those made ready by one step keep their order, and go ahead of those
/// made ready earlier.
class ReadyList {
public:
    bool isEmpty() const { return stack_.empty(); }
    void push(EntityId entity) { stack_.push_back(entity); }

    /// Ends a step that has pushed that many.
    void keepOrderOfLast(std::size_t count) {
        if (count > 1) [[unlikely]] {
            std::reverse(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        }
    }

    EntityId take() {
        const EntityId entity = stack_.back();
        stack_.pop_back();
        return entity;
    }

private:
    std::vector<EntityId> stack_;
};

}  // namespace sojourn
