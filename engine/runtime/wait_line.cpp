#include "engine/runtime/wait_line.h"

#include <algorithm>

namespace sojourn {
namespace {

constexpr auto kIsBehind = [](const Waiter& a, const Waiter& b) { return b.isAheadOf(a); };

}  // namespace

[[gnu::noinline]] void WaitLine::growRing() {
    std::vector<Waiter> larger(std::max<std::size_t>(8, 2 * ring_.size()));
    for (std::size_t i = first_; i != end_; ++i) {
        larger[i & (larger.size() - 1)] = ring_[i & mask_];
    }
    ring_.swap(larger);
    mask_ = ring_.size() - 1;
}

[[gnu::noinline]] void WaitLine::pushOnHeap(Waiter waiter) {
    heap_.push_back(waiter);
    std::ranges::push_heap(heap_, kIsBehind);
}

[[gnu::noinline]] const Waiter& WaitLine::takeFromHeap() {
    std::ranges::pop_heap(heap_, kIsBehind);
    taken_ = heap_.back();
    heap_.pop_back();
    return taken_;
}

[[gnu::noinline]] void WaitLine::remove(const Waiter& waiter) {
    --size_;
    removed_.push_back(waiter);
    std::ranges::push_heap(removed_, kIsBehind);
    dropRemovedFront();
    if (removed_.size() > 2 * size_) {
        for (const Waiter& staying : takeAll()) {
            push(staying);
        }
    }
}

[[gnu::noinline]] void WaitLine::dropRemovedFront() {
    while (!removed_.empty() && removed_.front().ticket == front().ticket) {
        std::ranges::pop_heap(removed_, kIsBehind);
        removed_.pop_back();
        ++size_;
        take();
    }
}

std::vector<Waiter> WaitLine::takeAll() {
    std::vector<Waiter> all = removed_.empty() ? std::move(heap_) : firstFew(size_);
    for (std::size_t i = first_; removed_.empty() && i != end_; ++i) {
        all.push_back(ring_[i & mask_]);
    }
    heap_.clear();
    removed_.clear();
    size_ = first_ = end_ = 0;
    return all;
}

std::vector<Waiter> WaitLine::firstFew(std::size_t count) const {
    count = std::min(count, size_);
    const std::size_t reach = count + (count > 1 ? removed_.size() : 0);
    // A heap's n first lie within its top n levels.
    const std::size_t topOfHeap = std::min(heap_.size(), std::size_t{1} << std::min<std::size_t>(reach, 32));
    std::vector<Waiter> few(heap_.data(), heap_.data() + topOfHeap);
    for (std::size_t i = first_; i != end_ && i - first_ < reach; ++i) {
        few.push_back(ring_[i & mask_]);
    }
    if (!std::ranges::is_sorted(few, &Waiter::isAheadOf)) {
        std::ranges::partial_sort(few, few.begin() + static_cast<std::ptrdiff_t>(reach), &Waiter::isAheadOf);
    }
    few.resize(reach);
    if (reach > count) {
        std::vector<Waiter> gone = removed_;
        std::ranges::sort(gone, &Waiter::isAheadOf);
        std::erase_if(
            few, [&](const Waiter& waiter) { return std::ranges::binary_search(gone, waiter, &Waiter::isAheadOf); });
        few.resize(count);
    }
    return few;
}

}  // namespace sojourn
