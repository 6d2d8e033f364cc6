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

std::vector<Waiter> WaitLine::firstFew(std::size_t count) const {
    // A heap's n first lie within its top n levels.
    const std::size_t topOfHeap = std::min(heap_.size(), std::size_t{1} << std::min<std::size_t>(count, 32));
    std::vector<Waiter> few(heap_.data(), heap_.data() + topOfHeap);
    for (std::size_t i = first_; i != end_ && i - first_ < count; ++i) {
        few.push_back(ring_[i & mask_]);
    }
    count = std::min(count, few.size());
    std::ranges::partial_sort(few, few.begin() + static_cast<std::ptrdiff_t>(count), &Waiter::isAheadOf);
    few.resize(count);
    return few;
}

}  // namespace sojourn
