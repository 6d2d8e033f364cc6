#include "engine/runtime/downtime/calendar.h"

#include <bit>
#include <numeric>

namespace sojourn {

Calendar::Calendar(std::size_t slots) : times_(std::bit_ceil(slots), kInfinity), winners_(2 * times_.size()) {
    std::iota(winners_.begin() + std::ssize(times_), winners_.end(), 0);
    for (std::size_t node = times_.size() - 1; node > 0; --node) {
        winners_[node] = winners_[2 * node];
    }
}

void Calendar::set(int slot, double time) {
    times_[slot] = time;
    for (std::size_t node = (times_.size() + slot) / 2; node > 0; node /= 2) {
        const int left = winners_[2 * node];
        const int right = winners_[2 * node + 1];
        winners_[node] = times_[right] < times_[left] ? right : left;
    }
}

}  // namespace sojourn
