#pragma once

#include "engine/statistics/batches.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace sojourn {

/// A value that changes in steps, with its integral over time. Reading it never changes how the integral is summed,
/// so a watched run gives the same bits as any other.
class Level {
public:
    explicit Level(double value = 0) : value_(value), min_(value), peak_(value), max_(value), clearedPeak_(value) {}

    double value() const { return value_; }

    /// The value must be finite.
    void set(double now, double value) {
        area_ = areaAt(now);
        since_ = now;
        value_ = value;
        min_ = min_ < value ? min_ : value;
        peak_ = peak_ > value ? peak_ : value;
        ++changes_;
    }

    // For counts. They treat the new value as if it had held all along, and take off what that adds: less work.
    void rise(double now, double amount) {
        area_ -= amount * (now - since_);
        value_ += amount;
        peak_ = peak_ > value_ ? peak_ : value_;
        ++changes_;
    }
    void fall(double now, double amount) {
        area_ += amount * (now - since_);
        value_ -= amount;
        min_ = min_ < value_ ? min_ : value_;
        ++changes_;
    }

    void update(double now, double value) {
        if (value != value_) {
            set(now, value);
        }
    }

    /// Since it was last cleared.
    double areaAt(double time) const { return area_ + value_ * (time - since_); }
    double lifetimeAreaAt(double time) const { return clearedArea_ + areaAt(time); }
    double min() const { return min_; }
    double max() const { return std::max(max_, peak_); }
    std::int64_t changes() const { return changes_; }

    /// The highest value since restartPeak(), whether or not it has been cleared since.
    double peak() const { return std::max(peak_, clearedPeak_); }
    void restartPeak() {
        max_ = max();
        peak_ = clearedPeak_ = value_;
    }

    void clear(double now, const Batches& batches) {
        clearedArea_ = lifetimeAreaAt(now);
        clearedPeak_ = peak();
        since_ = now;
        area_ = 0;
        min_ = peak_ = max_ = value_;
        changes_ = 0;
        batches_ = batches;
    }
    void closeBatch(double now) { batches_.close(areaAt(now)); }
    const Batches& batches() const { return batches_; }

private:
    double value_;
    double since_ = 0;
    double area_ = 0;
    double min_;
    double peak_;
    std::int64_t changes_ = 0;
    double max_;
    double clearedPeak_;
    double clearedArea_ = 0;
    Batches batches_;
};

}  // namespace sojourn
