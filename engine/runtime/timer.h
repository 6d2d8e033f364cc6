#pragma once

#include "engine/program/ids.h"

#include <cstdint>

namespace sojourn {

using TimerId = std::uint32_t;

/// What an event that can be cancelled is for. A cancelled one stays in the event list until it is reached or swept
/// out.
struct Timer {
    enum class Purpose : std::uint8_t { Cancelled, Resume, Timeout, Clock, Renege, BatchTimeout, EndOfWork };

    Purpose purpose = Purpose::Cancelled;
    std::uint32_t owner = 0;  ///< By purpose: a chain, a chain, a watcher, an entity, a gathering or a Work.
    LaneId lane = kNone;
    double rank = 0;
    std::uint64_t key = 0;  ///< The waiter's ticket, or the value that the batch is by.

    bool isOfScheduler() const { return purpose <= Purpose::Clock; }
};

}  // namespace sojourn
