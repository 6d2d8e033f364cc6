#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

namespace sojourn {

struct Event {
    static constexpr std::uint32_t kArrival = ~std::uint32_t{0};
    static constexpr std::uint32_t kTimer = kArrival - 1;

    double time = 0;
    std::uint32_t subject = 0;
    /// The step that the entity `subject` goes to, or kArrival for the source `subject`, or kTimer. The entity knows
    /// its step too, but reading it from there would put two more loads before everything else.
    std::uint32_t target = 0;
};

/// The coming events, earliest first, and in the order of scheduling among equal times.
///
/// A few events are a sorted array. Once that grows, later events go unsorted into rungs of buckets (a ladder queue):
/// a bucket is sorted, or spread over a finer rung, only when its turn comes. So the widths follow the events' own
/// spacing, and the cost of an event hardly depends on how many are pending.
class EventList {
public:
    /// Its time is finite, and not before that of the last event popped.
    void push(const Event& event) {
        if (tail_ < simpleEnd_) [[likely]] {
            insertSorted(event);
        } else if (depth_ == 0 || !pushFar(event)) {
            pushNear(event);
        }
    }

    bool isEmpty() { return head_ == tail_ && (depth_ == 0 || !refill()); }
    /// After isEmpty() has said that there is one.
    const Event& front() const { return near_[head_]; }
    void pop() { ++head_; }
    /// Unlike pop, it leaves the clock behind, so earlier events may still be pushed.
    void removeFront() { near_[head_++].time = -std::numeric_limits<double>::infinity(); }
    void removeIf(const std::function<bool(const Event&)>& isUnwanted);

private:
    struct Rung {
        double start = 0;
        double bucketsPerTick = 0;
        double current = 0;  ///< The first bucket that has not been taken.
        double last = 0;     ///< The last bucket also holds everything later.
        std::vector<std::vector<Event>> buckets;
    };

    static constexpr std::size_t kLongestShift = 24;

    bool pushFar(const Event& event) {
        for (std::size_t level = 0; level < depth_; ++level) {
            Rung& rung = rungs_[level];
            if (const double bucket = (event.time - rung.start) * rung.bucketsPerTick; bucket >= rung.current) {
                rung.buckets[static_cast<int>(bucket < rung.last ? bucket : rung.last)].push_back(event);
                return true;
            }
        }
        return false;
    }

    void pushNear(const Event& event) {
        if (tail_ == room_) [[unlikely]] {
            makeRoom();
        }
        if (tail_ - head_ > kLongestShift && near_[tail_ - kLongestShift].time > event.time) [[unlikely]] {
            spill(event);
        } else {
            insertSorted(event);
        }
        simpleEnd_ = depth_ == 0 ? std::min(room_, head_ + kLongestShift) : 0;
    }

    /// Whatever stands before the head is no later than any new event, so the search needs no bound.
    void insertSorted(const Event& event) {
        Event* place = &near_[tail_++];
        for (; place[-1].time > event.time; --place) {
            *place = place[-1];
        }
        *place = event;
    }

    void makeRoom();
    void spill(Event event);
    bool refill();
    void takeIn(const std::vector<Event>& events);
    bool spread(const std::vector<Event>& events);

    std::vector<Event> near_ = std::vector<Event>(256, Event{-std::numeric_limits<double>::infinity()});
    std::size_t room_ = near_.size();
    std::size_t simpleEnd_ = 0;  ///< Until the tail gets here there are no rungs, and there is room and no long shift.
    std::size_t head_ = 1;
    std::size_t tail_ = 1;
    std::size_t depth_ = 0;  ///< Rungs in use, the coarsest first. The others keep their memory for later.
    std::vector<Rung> rungs_;
    std::vector<Event> taken_;
};

}  // namespace sojourn
