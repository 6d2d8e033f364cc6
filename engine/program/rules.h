#pragma once

#include "engine/random/random_streams.h"
#include "engine/statistics/half_width.h"

namespace sojourn {

enum class QueueOrder : std::uint8_t { Priority, Fifo, Lifo, Lowest, Highest };

/// Everything that Arena's mode changes. Nothing else in the engine asks which mode it is in.
struct Rules {
    Generator generator = Generator::PerPlace;
    /// The clock counts whole ticks, so that decimal times add exactly. Otherwise it counts base units, unrounded.
    bool wholeTicks = true;
    bool zeroDelayIsEvent = true;
    bool anyNegativeTimeIsZero = false;
    bool drawsAfterLastArrival = false;
    QueueOrder defaultOrder = QueueOrder::Priority;
    /// A blocked head blocks its whole queue, and among equal heads the one that became head first wins.
    bool onlyHeadsCompete = false;
    /// Indices, quantities and counter increments lose their fractions without a word.
    bool truncatesSilently = false;
    /// A computed request for more than a fixed capacity waits for ever, and is no error.
    bool impossibleRequestsWait = false;
    /// A condition may read the clock in any way, and is then tested after every event. A Hold's never has a time of
    /// its own.
    bool conditionsPollClock = false;
    /// Under the rule `wait`, an overrun puts off all later rows of a schedule.
    bool schedulesDrift = false;
    /// A copy has no times and is created now, and the original keeps its times.
    bool copiesStartAfresh = false;
    /// The members of a permanent batch count as inside until it is disposed.
    bool membersStayInside = false;
    /// The entity that completes a batch or a match is in the queue for an instant.
    bool lastMemberQueues = false;
    /// A Batch that sums attributes sums those that hold objects too.
    bool sumsObjects = false;
    /// An entity that is taken out of a Seize's queue gives a waiting time.
    bool removalIsObserved = false;
    /// Entity.Jobstep stays as it is when Entity.Sequence changes.
    bool jobstepOutlivesSequence = false;
    StudentT studentT = StudentT::Exact;
};

inline constexpr Rules kArenaRules = {
    .generator = Generator::Arena,
    .wholeTicks = false,
    .zeroDelayIsEvent = false,
    .anyNegativeTimeIsZero = true,
    .drawsAfterLastArrival = true,
    .defaultOrder = QueueOrder::Fifo,
    .onlyHeadsCompete = true,
    .truncatesSilently = true,
    .impossibleRequestsWait = true,
    .conditionsPollClock = true,
    .schedulesDrift = true,
    .copiesStartAfresh = true,
    .membersStayInside = true,
    .lastMemberQueues = true,
    .sumsObjects = true,
    .removalIsObserved = true,
    .jobstepOutlivesSequence = true,
    .studentT = StudentT::Tabled,
};

}  // namespace sojourn
