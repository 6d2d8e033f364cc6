#include "engine/runtime/queue_contents.h"

#include <ranges>

namespace sojourn {

std::vector<Waiter> frontOfQueue(const RunState& run, int queue, std::size_t count) {
    std::vector<Waiter> front;
    for (const LaneId lane : run.queues[queue].lanes) {
        std::ranges::copy(run.lanes[lane].waiters.firstFew(count), std::back_inserter(front));
    }
    for (const int hold : run.program->queues[queue].holds) {
        for (const auto& [place, held] :
             run.scripts.holds[hold].members | std::views::take(static_cast<std::ptrdiff_t>(count))) {
            front.push_back({.rank = place.first, .ticket = place.second, .entity = run.scripts.held[held].entity});
        }
    }
    if (!std::ranges::is_sorted(front, &Waiter::isAheadOf)) {
        std::ranges::sort(front, &Waiter::isAheadOf);
    }
    front.resize(std::min(count, front.size()));
    return front;
}

}  // namespace sojourn
