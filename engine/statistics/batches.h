#pragma once

#include <vector>

namespace sojourn {

/// Batch means in constant memory: when there are 40 batches, pairs merge to leave 20 of twice the size.
/// A batch's size is a number of observations or a span of time.
class Batches {
public:
    explicit Batches(double firstSize = 0) : size_(firstSize) {}

    /// How far from the start the open batch ends.
    double nextEnd() const { return size_ * static_cast<double>(totals_.size() + 1); }
    /// `total` is the sum of everything from the start to nextEnd().
    void close(double total);
    std::vector<double> means() const;
    double size() const { return size_; }

private:
    double size_;
    std::vector<double> totals_;
};

}  // namespace sojourn
