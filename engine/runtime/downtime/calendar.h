#pragma once

#include "engine/statistics/tally.h"

#include <vector>

namespace sojourn {

/// The next capacity change, failure or repair of each follower and failure. They come before the other events of their
/// instant, and can be moved, so they are not in the event list. Among equal times the lowest slot comes first.
class Calendar {
public:
    explicit Calendar(std::size_t slots);

    /// Infinity clears the slot.
    void set(int slot, double time);
    double timeOf(int slot) const { return times_[slot]; }
    int nextSlot() const { return winners_[1]; }
    double nextTime() const { return times_[nextSlot()]; }

private:
    std::vector<double> times_;
    std::vector<int> winners_;  ///< A tournament: node n has the earlier of the nodes 2n and 2n + 1.
};

}  // namespace sojourn
