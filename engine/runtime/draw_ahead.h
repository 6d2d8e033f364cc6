#pragma once

#include "engine/program/program.h"

namespace sojourn {

/// The next few values of one FixedDraw. Drawing them in a block is quicker, and takes the generator's latency off the
/// path of each event. Blocks start small, for short runs. A stream that other places share is never drawn ahead.
class DrawAhead {
public:
    bool isUsedUp() const { return next_ == kLargestBlock; }
    double take() { return values_[next_++]; }

    [[gnu::noinline]] void refill(const FixedDraw& draw, Rounding rounding, RandomStreams& random) {
        blockSize_ = draw.hasOwnStream ? std::min(2 * blockSize_, kLargestBlock) : 1;
        next_ = kLargestBlock - blockSize_;
        const std::span<double> block = std::span(values_).last(blockSize_);
        sampleMany(draw.distribution, draw.parameters, random, draw.stream, block);
        if (const double ticksPerValue = draw.ticksPerValue; ticksPerValue != 0) {
            std::ranges::transform(block, block.begin(),
                                   [=](double value) { return rounding.ticksFrom(value, ticksPerValue); });
        }
    }

private:
    static constexpr std::size_t kLargestBlock = 62;

    std::size_t next_ = kLargestBlock;
    std::size_t blockSize_ = 1;
    std::array<double, kLargestBlock> values_;
};

}  // namespace sojourn
