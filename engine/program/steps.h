#pragma once

#include "engine/program/code.h"
#include "engine/program/ids.h"
#include "engine/program/rules.h"

#include <variant>

// The flowchart as the engine runs it. A module becomes one step, or a Process up to three.
namespace sojourn {

enum class SetRule : std::uint8_t {
    Cyclical,
    Random,
    PreferredOrder,
    LargestRemainingCapacity,
    SmallestNumberBusy,
    LongestIdle,
    LastSeized,
    FirstSeized,
};

std::optional<SetRule> setRuleNamed(const QString& name);

/// One line of a Seize or Release.
struct Line {
    enum class Source : std::uint8_t {
        Fixed,       ///< `resource`.
        Computed,    ///< `which` gives the resource.
        Member,      ///< `which` gives the index in `set`.
        ByRule,      ///< `rule` picks from `set`.
        Remembered,  ///< Whatever the same Process seized.
    };

    Source source = Source::Fixed;
    SetRule rule = SetRule::Cyclical;
    ResourceId resource = kNone;
    /// Two hidden attributes keep the resource and the units from joining the queue to the Process's release.
    /// kNone where both are constants.
    int memory = kNone;
    Operand quantity;
    Operand which;
    int set = kNone;
    int saveAttribute = kNone;
    double state = 0;  ///< A state's value, or 0.
    StreamId stream = 0;
    SiteId site = 0;
};

/// Does nothing. A new entity stands on one until it moves, and a module has one for each exit but its usual one.
struct WayStep {};

struct SeizeStep {
    std::vector<Line> lines;
    Operand priority;
    /// The rank in the queue, where the priority is a constant and the order needs nothing else.
    std::optional<double> fixedRank;
    int queue = 0;
    QueueOrder order = QueueOrder::Priority;
    LaneId lane = kNone;  ///< Where every entity asks for the same.
    Category useCostCategory = 0;
    Category waitCategory = 0;
    bool remembers = false;        ///< Some line has a memory.
    int options = kNone;           ///< Index into Program::seizeOptions.
    bool lanesByPriority = false;  ///< A waiter may overtake one that an interrupted entity keeps back.
    bool isOnePlainLine = false;   ///< There is one line, and no rule has to pick its resource.
};

/// What may happen to an entity that cannot be served at once, other than plain waiting.
struct SeizeOptions {
    bool preempts = false;
    std::optional<TimeField> patience;
    StepId reneged = 0;
    StepId balked = 0;
};

struct DelayStep {
    TimeField time;
    Category category = 0;
};

struct ReleaseStep {
    std::vector<Line> lines;
};

/// One line that takes a constant number of units of a plain resource, from a queue of its own. A plain resource has a
/// fixed capacity and no state set, and nothing but such steps asks for it.
struct PlainSeizeStep : SeizeStep {
    ResourceId resource = 0;
};

struct PlainReleaseStep {
    ResourceId resource = 0;
    LaneId firstLane = 0;  ///< The lanes that want a plain resource are neighbours.
    LaneId endLane = 0;
    SiteId site = 0;
    double units = 0;
};

/// By how many percentage points a Decide's chances may miss 100.
inline constexpr double kChanceTolerance = 1e-6;

struct DecideStep {
    struct Branch {
        Operand test;  ///< A condition, or a percentage.
        Link link;
    };
    std::vector<Branch> branches;
    bool byChance = false;
    bool hasElse = false;  ///< It is the step's `next`.
    StreamId stream = 0;
    SiteId site = 0;
};

struct AssignStep {
    std::vector<Operand> rows;  ///< Code that stores.
};

struct RecordStep {
    enum class What : std::uint8_t { Value, Since, Between, Count };
    What what = What::Value;
    int record = 0;
    Operand value;
};

struct DisposeStep {
    bool observes = true;
};

/// What a `waituntil` or `stopuntil` waits for. In a method these are evaluated on its own stack, with its locals.
struct WakeCondition {
    CodeAddress test = 0;
    CodeAddress priority = 0;
    bool isTestedAgain = true;  ///< It is a `waituntil`.
    SiteId site = 0;
    SiteId prioritySite = 0;
};

struct HoldStep {
    enum class Until : std::uint8_t { Signal, Condition, Released };
    Until until = Until::Released;
    /// The condition and the priority are the same for all, or only the head competes. So only the head is watched.
    bool watchesOnlyHead = false;
    QueueOrder order = QueueOrder::Fifo;
    Category waitCategory = 0;
    int queue = 0;
    int hold = 0;  ///< Counts the Holds, in the file's order.
    Operand signal;
    WakeCondition condition;
};

struct SignalStep {
    Operand value;
    Operand limit;
};

struct CallStep {
    int method = 0;
    Category category = 0;
};

/// Follows a method's `seize`, and lets the method go on.
struct ResumeStep {};

/// Stands on a connector that closes a loop, and stops an entity that goes round while the clock stands still.
struct LoopGuardStep {
    static constexpr int kMemorySize = 4;

    double modulesInLap = 1;
    SiteId site = 0;
};

/// Index into Program::rareActions, which keeps Step small and the event loop short.
struct RareStep {
    int action = 0;
};

struct alignas(128) Step {
    std::variant<DelayStep, PlainSeizeStep, PlainReleaseStep, DisposeStep, SeizeStep, ReleaseStep, RareStep, DecideStep,
                 AssignStep, RecordStep, LoopGuardStep, WayStep, HoldStep, SignalStep, CallStep, ResumeStep>
        action;
    Link next;
    int module = 0;  ///< Index into the model's modules; kNone for a step that a method takes.

    /// Null unless it seizes.
    const SeizeStep* seize() const {
        const SeizeStep* plain = std::get_if<PlainSeizeStep>(&action);
        return plain != nullptr ? plain : std::get_if<SeizeStep>(&action);
    }
};

/// A Create module.
struct Source {
    int entityType = 0;
    TimeField first;
    TimeField interval;
    bool repeats = false;
    Operand perArrival;
    Operand maxArrivals;
    bool isPlain = false;           ///< One entity at each interval, up to a constant limit.
    bool drawsMaxArrivals = false;  ///< Then it is evaluated once, and not at each arrival.
    StepId step = 0;
    int follower = kNone;  ///< Of its arrival schedule.
    StreamId stream = 0;
    int log = kNone;  ///< Index into Program::arrivalLogs.
};

}  // namespace sojourn
