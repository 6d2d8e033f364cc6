#include "engine/runtime/queues/queue_contents.h"

#include <algorithm>
#include <ranges>

namespace sojourn {

std::vector<QueueEntry> frontOfQueue(const RunState& run, int queue, std::size_t count) {
    const QueueInfo& info = run.program->queues[queue];
    std::vector<QueueEntry> front;
    for (const LaneId lane : run.queues[queue].lanes) {
        for (const Waiter& waiter : run.lanes[lane].waiters.firstFew(count)) {
            front.push_back({waiter, lane});
        }
    }
    for (const int hold : info.holds) {
        for (const auto& [place, id] :
             run.scripts.holds[hold].members | std::views::take(static_cast<std::ptrdiff_t>(count))) {
            const Held& held = run.scripts.held[id];
            front.push_back({{place.first, place.second, 0, held.joined, held.entity}, kNone, id});
        }
    }
    for (const int gathering : info.gatherings) {
        const auto& waiters = run.gatherings[gathering].waiters;
        std::size_t takenOfPile = 0;
        for (auto next = waiters.begin(); next != waiters.end();) {
            const std::uint64_t value = next->first.value;
            front.push_back({next++->second, kNone, kNoId, gathering, value});
            // Each pile is in order, so no more than its first few can be among the queue's.
            const bool pileGoesOn = next != waiters.end() && next->first.value == value;
            next = pileGoesOn && ++takenOfPile >= count ? waiters.upper_bound({value, kInfinity, ~std::uint64_t{0}})
                                                        : next;
            takenOfPile = next != waiters.end() && next->first.value == value ? takenOfPile : 0;
        }
    }
    count = std::min(count, front.size());
    const auto isAhead = [](const Waiter& a, const Waiter& b) { return a.isAheadOf(b); };
    if (!std::ranges::is_sorted(front, isAhead)) {
        std::ranges::partial_sort(front, front.begin() + static_cast<std::ptrdiff_t>(count), isAhead);
    }
    front.resize(count);
    return front;
}

}  // namespace sojourn
