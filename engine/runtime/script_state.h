#pragma once

#include "engine/runtime/call_stack.h"
#include "engine/runtime/ready_list.h"
#include "engine/runtime/watchers.h"

#include <map>
#include <set>

// The part of a replication that only methods and Holds use.
namespace sojourn {

using ChainId = std::uint32_t;
using HeldId = std::uint32_t;

/// One run of a method, with the methods that it has called.
struct Chain {
    enum class Phase : std::uint8_t { Unused, Scheduled, Running, Timed, Conditional, Seizing };

    CallStack stack;
    Phase phase = Phase::Unused;
    /// The entity that called it, or a stand-in that holds what it seized, or none.
    EntityId entity = kNoEntity;
    const Step* call = nullptr;  ///< Null unless an entity called it.
    const SuspensionInfo* suspension = nullptr;
    WatcherId watcher = kNoId;
    TimerId timer = kNoId;
    double since = 0;  ///< When it was last suspended.
    double wakeTime = kInfinity;
    std::uint64_t serial = 0;
    double instant = -1;
    double steps = 0;  ///< At that instant.
    double sideWorkBefore = 0;
    bool wasScheduledAtOnce = false;  ///< By executeIn(0), at that instant.
    bool takesTurns = false;  ///< It has run before at that instant, so it may be one of many in an endless round.

    bool isSuspended() const { return phase >= Phase::Timed; }
};

/// Watchers whose conditions hold, the largest priority first: those of one wave, or of one Hold.
struct Contest {
    struct Claim {
        double priority;
        std::uint64_t ticket;
        WatcherId watcher;
        std::uint32_t number;

        bool operator<(const Claim& other) const {
            return std::tie(priority, other.ticket) < std::tie(other.priority, ticket);
        }
    };

    std::vector<Claim> claims;  ///< A heap, with outdated ones left in it.
    std::vector<StaleWatcher> stale;
};

/// The rank under the queue's order, then the ticket.
using PlaceInHold = std::pair<double, std::uint64_t>;

struct Held {
    EntityId entity = 0;
    PlaceInHold place;
    double joined = 0;
    std::uint64_t signal = 0;  ///< The bits of the value that it waits for.
    WatcherId watcher = kNoId;
};

struct HoldState {
    std::map<PlaceInHold, HeldId> members;
    Contest contest;
};

struct ScriptState {
    static constexpr ChainId kWave = kNoId;

    Pool<Chain> chains;
    std::uint64_t chainSerials = 0;
    /// What is running, the innermost last: chains that have started waves by a write, and those waves.
    std::vector<ChainId> agenda;
    std::vector<Contest> waves;  ///< The first `waveCount` are on the agenda.
    int waveCount = 0;
    /// The entity that goes on once the agenda is empty, ahead of all who are ready.
    std::optional<ReadyList::Entry> interrupted;
    bool hasLeftItsStep = false;  ///< The observer has been told of its move.

    std::set<std::pair<double, WatcherId>> awaitingClock;

    Pool<Held> held;
    std::vector<HoldState> holds;
    std::set<int> holdsToTest;
    std::map<std::pair<std::uint64_t, PlaceInHold>, HeldId> awaitingSignal;

    // Of the test in progress.
    WatcherId reader = kNoId;
    double earliestWake = kInfinity;

    bool isEnding = false;  ///< endSim is running.
};

}  // namespace sojourn
