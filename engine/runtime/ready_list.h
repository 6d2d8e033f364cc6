#pragma once

#include "engine/runtime/entity_pool.h"

#include <algorithm>

namespace sojourn {

/// The entities that move before the next event. Those made ready by one step keep their order, and go ahead of those
/// made ready earlier.
class ReadyList {
public:
    struct Entry {
        EntityId entity;
        StepId target;  ///< As in an Event.
    };

    bool isEmpty() const { return stack_.empty(); }
    void push(Entry entry) { stack_.push_back(entry); }

    /// Ends a step that has pushed that many.
    void keepOrderOfLast(std::size_t count) {
        if (count > 1 && !groupStart_) [[unlikely]] {
            std::reverse(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        }
    }

    /// Until it is closed, all that is pushed counts as one step. Opening it again does nothing.
    void openGroup() { groupStart_ = groupStart_.value_or(stack_.size()); }
    void closeGroup() {
        if (const std::optional<std::size_t> start = std::exchange(groupStart_, std::nullopt)) {
            keepOrderOfLast(stack_.size() - *start);
        }
    }

    Entry take() {
        const Entry entry = stack_.back();
        stack_.pop_back();
        return entry;
    }

private:
    std::vector<Entry> stack_;
    std::optional<std::size_t> groupStart_;
};

}  // namespace sojourn
