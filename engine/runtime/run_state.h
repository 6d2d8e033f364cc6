#pragma once

#include "engine/expression/fault.h"
#include "engine/program/program.h"
#include "engine/results/output.h"
#include "engine/runtime/downtime/downtime_state.h"
#include "engine/runtime/draw_ahead.h"
#include "engine/runtime/event_list.h"
#include "engine/runtime/grouping/group_state.h"
#include "engine/runtime/holdings.h"
#include "engine/runtime/loop_watch.h"
#include "engine/runtime/measuring/measuring_state.h"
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
    bool needsCare = false;
    bool isDown = false;
    int failedState = kNone;  ///< That it shows while it is down.
    double usable = 0;        ///< The capacity less what is out of service. No seize takes the number busy above it.
    double closedFrom = kInfinity;  ///< An interrupted entity keeps waiters of this priority number or more from it.
    std::vector<LaneId> lanes;      ///< Whose waiters want it.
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
    double balked = 0;
    double reneged = 0;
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
    double first = 0;
    double last = 0;
    double squares = 0;  ///< Of the differences from the first, which keeps their sum exact enough.
};

struct SourceState {
    double arrivals = 0;
    double drawnLimit = 0;
    double instant = -1;
    double arrivalsAtOnce = 0;
};

/// What happened that the user should know of, though the run went on.
enum class Notice : std::uint8_t { NegativeTime, DroppedFraction, NothingToSplit };

struct RunState {
    RunState(const Program& compiled, int number);

    const Program* program;
    Observer* observer = nullptr;
    double now = 0;
    double horizon = 0;  ///< The event loop takes no event after this.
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
    Pool<Timer> timers;
    std::size_t cancelledTimers = 0;
    DowntimeState downtime;

    Pool<Group> groups;
    Pool<Stay> stays;
    std::vector<Gathering> gatherings;
    std::vector<double> enRoute;        ///< To each station.
    std::vector<std::size_t> rowsRead;  ///< Of each table.
    std::size_t row = 0;                ///< That is being read.
    double found = 0;                   ///< J.
    EntityId searcher = kNoEntity;

    std::vector<DetailState> details;
    std::vector<StateClock> frequencies;
    std::vector<MeterState> meters;
    std::vector<StorageState> storages;
    std::vector<double>
        outputs;  ///< Of the statistics that are evaluated at the end; until then, the last replication's.
    double plannedReplications;
    const EarlierReplications* earlier = nullptr;

    OutputFiles* files = nullptr;  ///< Null mutes Write modules.
    Debugger* debugger = nullptr;
    Output* output = nullptr;  ///< Null mutes `print`.

    // Working space, kept so that no event allocates.
    CallStack fieldStack;
    std::vector<ResourceId> touched;
    std::vector<int> servedQueues;
    std::vector<LaneId> candidates;
    std::vector<double> request;
};

/// A hidden attribute.
inline double& memoryOf(RunState& run, Entity& entity, int attribute) {
    return run.entities.attributes(entity)[attribute];
}

/// The id that a hidden attribute holds; kNone also if the model has no such attribute.
inline int idIn(const RunState& run, const Entity& entity, int attribute) {
    return attribute != kNone ? static_cast<int>(run.entities.attributes(entity)[attribute]) : kNone;
}

/// Ends the run with a Failure that names the place, the replication, the time and the entity.
[[noreturn]] void fail(const RunState& run, SiteId site, const Fault& fault);

/// Calls `compute`, and ends the run at `site` if that throws a Fault.
auto blaming(const RunState& run, SiteId site, auto compute) {
    try {
        return compute();
    } catch (const Fault& fault) {
        fail(run, site, fault);
    }
}

/// `cause` is the pattern of a sentence that starts in lower case.
Fault clockStands(const Program& program, const char* cause);

}  // namespace sojourn
