#pragma once

#include "engine/expression/fault.h"
#include "engine/program/program.h"
#include "engine/results/output.h"
#include "engine/runtime/draw_ahead.h"
#include "engine/runtime/event_list.h"
#include "engine/runtime/holdings.h"
#include "engine/runtime/loop_watch.h"
#include "engine/runtime/observer.h"
#include "engine/runtime/script_state.h"
#include "engine/runtime/wait_line.h"
#include "engine/statistics/level.h"
#include "engine/statistics/state_clock.h"

#include <map>

// All that changes in a replication, as one plain value with no pointers into itself. A copy is a checkpoint.
namespace sojourn {

struct alignas(64) ResourceState {
    double busy = 0;
    double capacity = 0;
    double reserved = 0;  ///< By the earlier lines of the request that is being tested.
    double busyCost = 0;
    double useCost = 0;  ///< Like all costs, in rate times ticks.
    double seized = 0;
    double lastRelease = -kInfinity;
    ResourceId id = 0;
    int setState = kNone;  ///< The state that the model has set, while that lasts.
    StateRole automaticState = StateRole::Idle;
    bool capacityVaries = false;
    bool isOnlyLent = false;
    bool isTouched = false;     ///< It is listed in RunState::touched.
    bool justReleased = false;  ///< In this step, so that a seize now is a hand-over.
    std::vector<LaneId> lanes;  ///< Whose waiters want it.
    Level busyLevel;
    StateClock states;

    double idleCost = 0;
    Level abandoned;  ///< Units whose holders have been disposed.
    // With a fixed capacity these follow from `busyLevel`, and are not kept.
    Level scheduled;
    Level utilization;
    Level idle;
    Level overtime;
};

/// The waiters of one queue and one module who ask for the same resources. Only its front can be served next.
struct alignas(64) Lane {
    WaitLine waiters;
    int queue = 0;
    const Step* step = nullptr;
    const SeizeStep* seize = nullptr;
    StepId next = 0;   ///< Where a waiter goes when it is served.
    double units = 0;  ///< Of a plain step.
    bool sharesQueue = false;
    std::vector<ResourceId> wants;
    std::vector<double> request;  ///< Tells the lanes of one step apart.
};

struct alignas(64) QueueState {
    Level length;
    Tally waits;
    std::uint64_t lastServedTicket = 0;
    std::vector<LaneId> lanes;
};

struct EntityTypeState {
    /// The total time and cost, and then those of each category.
    using Observations = Tallies<1 + kAllocations.size(), 2>;

    double holdingRate = 0;
    bool needsInitializing = false;  ///< A new entity has attributes, initial costs or a holding cost to evaluate.
    double insideAtStart = 0;
    std::int64_t out = 0;
    Level inside;
    Observations disposals;

    double in() const { return static_cast<double>(out) + inside.value() - insideAtStart; }
};

struct RecordState {
    Tally observations;
    double count = 0;
    double lastPassed = kNoValue;
};

struct SourceState {
    double arrivals = 0;
    double drawnLimit = 0;
    double instant = -1;
    double arrivalsAtOnce = 0;
};

/// What happened that the user should know of, though the run went on.
enum class Notice : std::uint8_t { NegativeTime, DroppedFraction };

struct RunState {
    RunState(const Program& compiled, int number);

    const Program* program;
    Observer* observer = nullptr;
    double now = 0;
    EventList events;
    RandomStreams random;
    std::vector<DrawAhead> draws;
    EntityPool entities;
    Holdings holdings;
    EntityId mover = kNoEntity;  ///< The entity whose expressions are being evaluated.
    ReadyList ready;
    std::uint64_t serials = 0;
    std::uint64_t tickets = 0;

    std::vector<double> cells;
    std::vector<SourceState> sources;
    std::vector<ResourceState> resources;
    std::vector<int> lastChosenOfSet;
    std::vector<Lane> lanes;
    std::vector<LaneId> closedLanes;
    std::vector<QueueState> queues;
    LoopWatch loopWatch;

    double statisticsStart = 0;
    std::vector<EntityTypeState> entityTypes;
    std::vector<RecordState> records;
    std::vector<Level> averages;
    ByAllocation<double> bookedCosts{};  ///< By Category.
    double bookedHoldingCost = 0;        ///< Of the entities that have left.
    std::uint64_t serialsAtStart = 0;
    std::int64_t numberOut = 0;
    std::map<std::pair<SiteId, Notice>, double> notices;
    int replication;

    Watchers watchers;
    ScriptState scripts;
    Debugger* debugger = nullptr;
    Output* output = nullptr;  ///< Null mutes `print`.

    // Working space, kept so that no event allocates.
    CallStack fieldStack;
    std::vector<ResourceId> touched;
    std::vector<int> servedQueues;
    std::vector<LaneId> candidates;
    std::vector<double> request;
};

/// Ends the run with a Failure that names the place, the replication, the time and the entity.
[[noreturn]] void fail(const RunState& run, SiteId site, const Fault& fault);

/// `cause` is the pattern of a sentence that starts in lower case.
Fault clockStands(const Program& program, const char* cause);

}  // namespace sojourn
