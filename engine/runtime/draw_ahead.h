#pragma once

#include "engine/program/program.h"

#include <algorithm>

namespace sojourn {

/// The next few values of one FixedDraw. Drawing them in a block is quicker, and takes the generator's latency off the
/// path of each event. Blocks start small, for short runs. A stream that other places share is never drawn ahead.
class DrawAhead {
public:
    /// NaN when the block is used up, so that one comparison finds both that and an unusable time.
    double upcoming() const { return upcoming_; }
    bool isUsedUp() const { return next_ == kLargestBlock; }
    double take() { return std::exchange(upcoming_, values_[++next_]); }

    [[gnu::noinline]] void refill(const FixedDraw& draw, Rounding rounding, RandomStreams& random) {
        blockSize_ = draw.hasOwnStream ? std::min(2 * blockSize_, kLargestBlock) : 1;
        next_ = kLargestBlock - blockSize_;
        const std::span<double> block = std::span(values_).subspan(next_, blockSize_);
        sampleMany(draw.distribution, draw.parameters, random, draw.stream, block);
        if (const double ticksPerValue = draw.ticksPerValue; ticksPerValue != 0) {
            std::ranges::transform(block, block.begin(),
                                   [=](double value) { return rounding.ticksFrom(value, ticksPerValue); });
        }
        values_.back() = kNoValue;
        upcoming_ = block.front();
    }

private:
    static constexpr std::size_t kLargestBlock = 124;

    double upcoming_ = kNoValue;
    std::size_t next_ = kLargestBlock;
    std::size_t blockSize_ = 1;
    std::array<double, kLargestBlock + 1> values_;
};

}  // namespace sojourn
