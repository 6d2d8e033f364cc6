#pragma once

#include "engine/program/ids.h"

#include <cstdint>

namespace sojourn {

using TimerId = std::uint32_t;

/// What an event that can be cancelled is for. A cancelled one stays in the event list until it is reached or swept
/// out.
struct Timer {
    enum class Purpose : std::uint8_t { Cancelled, Resume, Timeout, Clock, Renege, BatchTimeout, EndOfWork, StopWork };

    Purpose purpose = Purpose::Cancelled;
    /// By purpose: a chain, a chain, a watcher, an entity, a gathering, a Work or a resource.
    std::uint32_t owner = 0;
    LaneId lane = kNone;
    double rank = 0;
    std::uint64_t key = 0;  ///< The waiter's ticket, or the value that the batch is by.

    bool isOfScheduler() const { return purpose <= Purpose::Clock; }
};

}  // namespace sojourn
