#pragma once

#include "engine/runtime/entity_pool.h"
#include "engine/runtime/pool.h"
#include "engine/runtime/timer.h"

namespace sojourn {

struct Waiter {
    double rank = 0;           ///< Under its queue's order; the lowest is at the head.
    std::uint64_t ticket = 0;  ///< Rises with each joining, so it breaks ties by the longest wait.
    double priority = 0;
    double joined = 0;
    EntityId entity = 0;
    TimerId patience = kNoId;

    bool isAheadOf(const Waiter& other) const {
        return rank < other.rank || (rank == other.rank && ticket < other.ticket);
    }
};

/// Waiters in order. Those who join behind everybody go into a ring, at constant cost; the others into a heap.
class WaitLine {
public:
    bool isEmpty() const { return size_ == 0; }
    const Waiter& front() const { return isFrontInRing() ? ring_[first_ & mask_] : heap_.front(); }

    void push(const Waiter& waiter) {
        ++size_;
        if (waiter.rank < lastRank_ && first_ != end_) [[unlikely]] {
            pushOnHeap(waiter);
            return;
        }
        if (end_ - first_ == mask_ + 1) [[unlikely]] {
            growRing();
        }
        lastRank_ = waiter.rank;
        ring_[end_++ & mask_] = waiter;
    }

    /// The reference holds until the next change.
    const Waiter& take() {
        --size_;
        if (isFrontInRing()) [[likely]] {
            return ring_[first_++ & mask_];
        }
        return takeFromHeap();
    }

    /// Of the waiter, only the rank and the ticket count.
    void remove(const Waiter& waiter);
    /// Must follow `take` in a line that waiters are removed from.
    void skipRemoved() {
        if (!removed_.empty()) [[unlikely]] {
            dropRemovedFront();
        }
    }

    /// In no particular order.
    std::vector<Waiter> takeAll();

    /// Up to `count` waiters from the head on.
    std::vector<Waiter> firstFew(std::size_t count) const;

private:
    bool isFrontInRing() const {
        return heap_.empty() || (first_ != end_ && ring_[first_ & mask_].isAheadOf(heap_.front()));
    }
    void dropRemovedFront();
    void growRing();
    void pushOnHeap(Waiter waiter);
    const Waiter& takeFromHeap();

    std::size_t size_ = 0;
    double lastRank_ = 0;  ///< Of the ring's last.
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::size_t mask_ = ~std::size_t{0};  ///< The ring's size minus 1.
    std::vector<Waiter> ring_;
    std::vector<Waiter> heap_;
    std::vector<Waiter> removed_;  ///< A heap of those that are still in the ring or the heap. None is the front.
    Waiter taken_;
};

}  // namespace sojourn
