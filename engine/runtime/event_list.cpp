#include "engine/runtime/event_list.h"

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

constexpr std::size_t kMostBuckets = 1024;
constexpr std::size_t kMostSortedAtOnce = 24;
/// A bucket keeps its memory for the next rung only if that is small.
constexpr std::size_t kMostKeptInBucket = 64;

}  // namespace

void EventList::removeIf(const std::function<bool(const Event&)>& isUnwanted) {
    tail_ =
        static_cast<std::size_t>(std::remove_if(near_.data() + head_, near_.data() + tail_, isUnwanted) - near_.data());
    for (Rung& rung : rungs_) {
        for (std::vector<Event>& bucket : rung.buckets) {
            std::erase_if(bucket, isUnwanted);
        }
    }
}

[[gnu::noinline]] void EventList::makeRoom() {
    std::copy(near_.data() + head_, near_.data() + tail_, near_.data() + 1);
    tail_ -= head_ - 1;
    head_ = 1;
    near_.resize(room_ = std::max(room_, 2 * tail_));
}

[[gnu::noinline]] void EventList::spill(Event event) {
    taken_.assign(near_.data() + head_, near_.data() + tail_);
    taken_.push_back(event);
    head_ = tail_ = 1;
    takeIn(taken_);
}

[[gnu::noinline]] bool EventList::refill() {
    head_ = tail_ = 1;
    while (head_ == tail_ && depth_ != 0) {
        Rung& rung = rungs_[depth_ - 1];
        std::vector<Event>& bucket = rung.buckets[static_cast<int>(rung.current)];
        rung.current += 1;
        depth_ -= rung.current > rung.last ? 1 : 0;
        if (bucket.size() <= kMostSortedAtOnce) {
            takeIn(bucket);
            bucket.clear();
        } else {
            // A new rung may take this one's place, and its buckets with it.
            taken_.assign(bucket.begin(), bucket.end());
            bucket.clear();
            if (bucket.capacity() > kMostKeptInBucket) {
                bucket.shrink_to_fit();
            }
            takeIn(taken_);
        }
    }
    return head_ != tail_;
}

/// The sorted array is empty, and these events come before all those in the rungs.
void EventList::takeIn(const std::vector<Event>& events) {
    if (events.size() > kMostSortedAtOnce && spread(events)) {
        return;
    }
    if (near_.size() <= events.size()) {
        near_.resize(room_ = events.size() + 1);
    }
    for (const Event& event : events) {
        insertSorted(event);
    }
}

/// False if their times cannot be told apart.
[[gnu::noinline]] bool EventList::spread(const std::vector<Event>& events) {
    double first = events.front().time;
    double last = first;
    for (const Event& event : events) {
        first = std::min(first, event.time);
        last = std::max(last, event.time);
    }
    const std::size_t buckets = std::min(events.size(), kMostBuckets);
    const double bucketsPerTick = static_cast<double>(buckets - 1) / (last - first);
    if (!std::isfinite(bucketsPerTick)) {
        return false;
    }
    rungs_.resize(std::max(rungs_.size(), depth_ + 1));
    Rung& rung = rungs_[depth_++];
    rung.start = first;
    rung.bucketsPerTick = bucketsPerTick;
    rung.current = 0;
    rung.last = static_cast<double>(buckets - 1);
    rung.buckets.resize(std::max(rung.buckets.size(), buckets));
    for (const Event& event : events) {
        rung.buckets[static_cast<int>((event.time - first) * bucketsPerTick)].push_back(event);
    }
    return true;
}

}  // namespace sojourn
