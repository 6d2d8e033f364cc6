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
        for (const auto& [key, waiter] : run.gatherings[gathering].waiters) {
            front.push_back({waiter, kNone, kNoId, gathering, key.value});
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
