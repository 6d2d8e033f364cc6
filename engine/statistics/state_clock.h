#pragma once

#include <utility>
#include <vector>

namespace sojourn {

/// The time that a resource spends in each of its states.
class StateClock {
public:
    struct Total {
        double time = 0;
        double spells = 0;
    };

    StateClock(std::size_t states = 0, int first = 0) : state_(first), totals_(states), clearedTimes_(states) {}

    int state() const { return state_; }

    /// A state of zero length neither counts as a spell nor splits one.
    void enter(double now, int state) {
        if (now > since_) {
            totals_[state_].time += now - since_;
            totals_[state_].spells += state_ != lastCounted_ ? 1 : 0;
            lastCounted_ = state_;
            since_ = now;
        }
        state_ = state;
    }

    Total totalAt(double time, int state) const {
        const bool isOpen = state == state_ && time > since_;
        return {totals_[state].time + (isOpen ? time - since_ : 0),
                totals_[state].spells + (isOpen && state != lastCounted_ ? 1 : 0)};
    }
    /// Of the time from `start`, when it was last cleared.
    double percentAt(double start, double time, int state) const {
        return 100 * (time > start ? totalAt(time, state).time / (time - start) : static_cast<double>(state == state_));
    }
    double lifetimeAt(double time, int state) const { return clearedTimes_[state] + totalAt(time, state).time; }

    void clear(double now) {
        enter(now, state_);
        for (std::size_t i = 0; i < totals_.size(); ++i) {
            clearedTimes_[i] += std::exchange(totals_[i], {}).time;
        }
        lastCounted_ = -1;
    }

private:
    int state_;
    int lastCounted_ = -1;
    double since_ = 0;
    std::vector<Total> totals_;
    std::vector<double> clearedTimes_;
};

}  // namespace sojourn
