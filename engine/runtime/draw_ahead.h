#pragma once

#include "engine/program/code.h"

namespace sojourn {

/// The next few values of one FixedDraw. Drawing them in a block is quicker, and takes the generator's latency off the
/// path of each event. Blocks start small, for short runs. A stream that other places share is never drawn ahead.
class DrawAhead {
public:
    /// `describe` gives the FixedDraw, and is called only when the block is used up.
    template <class Describe>
    double next(RandomStreams& random, Describe describe) {
        if (next_ == values_.size()) [[unlikely]] {
            refill(describe(), random);
        }
        return values_[next_++];
    }

private:
    [[gnu::noinline]] void refill(const FixedDraw& draw, RandomStreams& random) {
        blockSize_ = draw.hasOwnStream ? std::min(2 * blockSize_, values_.size()) : 1;
        next_ = values_.size() - blockSize_;
        sampleMany(draw.distribution, draw.parameters, random, draw.stream, std::span(values_).last(blockSize_));
    }

    static constexpr std::size_t kLargestBlock = 62;

    std::size_t next_ = kLargestBlock;
    std::size_t blockSize_ = 1;
    std::array<double, kLargestBlock> values_;
};

}  // namespace sojourn
