#pragma once

#include "engine/program/program.h"
#include "engine/runtime/pool.h"
#include "engine/runtime/timer.h"

namespace sojourn {

using WatcherId = std::uint32_t;

/// Something that a condition can read. Other is one key for all the rest, such as J, NE and NSTO.
enum class Watched : std::uint8_t { Cell, Queue, Resource, EntityType, Record, Average, Other, Clock };

/// A condition that a suspended method or a held entity waits for.
struct Watcher {
    const WakeCondition* condition = nullptr;
    std::uint32_t owner = 0;   ///< The chain, or the held entity's record.
    int hold = kNone;          ///< kNone for a chain.
    int wave = kNone;          ///< The wave that has claimed a chain.
    std::uint64_t ticket = 0;  ///< Rises with the time at which it began to wait.
    double priority = 0;
    bool isClaimed = false;       ///< Its condition held when it was last tested.
    double wakeTime = kInfinity;  ///< When the clock may change its condition.
    TimerId wakeTimer = kNoId;
    std::uint32_t claim = 0;  ///< Counts its claims, so that an outdated one can be told.

    bool isStale = false;  ///< Something that it read has changed since.
    std::uint32_t generation = 0;
    std::uint32_t firstRead = kNoId;
};

/// A watcher that is to be tested again, unless it has been closed since.
struct StaleWatcher {
    WatcherId id;
    std::uint32_t generation;
};

/// Knows which watchers read what, so that a change costs only what its own readers cost.
class Watchers {
public:
    explicit Watchers(const Program& program);

    WatcherId open(const WakeCondition& condition, std::uint32_t owner, int hold, std::uint64_t ticket);
    void close(WatcherId id);
    Watcher& operator[](WatcherId id) { return watchers_[id]; }
    const Watcher& operator[](WatcherId id) const { return watchers_[id]; }

    std::size_t count() const { return watchers_.inUse(); }

    void forgetReads(WatcherId id);
    void noteRead(WatcherId id, Watched what, std::size_t index);
    void noteChange(Watched what, std::size_t index) {
        if (!firstReaders_.empty()) [[unlikely]] {
            markReaders(firstKeys_[static_cast<std::size_t>(what)] + index);
        }
    }
    /// For when the statistics are cleared.
    void noteChangeToStatistics();
    void markStale(WatcherId id);

    bool hasStale() const { return !stale_.empty(); }
    /// The caller empties it. Each one stays marked until its reads are forgotten.
    std::vector<StaleWatcher>& stale() { return stale_; }
    bool isOpen(StaleWatcher stale) const { return watchers_[stale.id].generation == stale.generation; }

private:
    struct Read {
        std::size_t key = 0;
        WatcherId reader = 0;
        std::uint32_t nextOfReader = kNoId;
        std::uint32_t previousOfKey = kNoId;
        std::uint32_t nextOfKey = kNoId;
    };

    void markReaders(std::size_t key);

    Pool<Watcher> watchers_;
    Pool<Read> reads_;
    std::array<std::size_t, static_cast<std::size_t>(Watched::Clock) + 1> firstKeys_{};
    std::vector<std::uint32_t> firstReaders_;  ///< Empty in a model with no conditions.
    std::vector<StaleWatcher> stale_;
};

}  // namespace sojourn
