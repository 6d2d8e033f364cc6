#pragma once

#include "engine/expression/value.h"
#include "engine/program/program.h"
#include "engine/runtime/downtime/calendar.h"
#include "engine/runtime/entity_pool.h"
#include "engine/runtime/pool.h"
#include "engine/runtime/timer.h"
#include "engine/statistics/level.h"
#include "engine/statistics/state_clock.h"

#include <set>

// The part of a replication that only schedules, failures, interruptions and set-ups use.
namespace sojourn {

struct FollowerState {
    std::size_t nextRow = 0;
    double value = 0;
    double rowEnd = 0;  ///< By the timetable.
    /// Under the rule `wait`, while work overruns: how long the row lasts once it has ended.
    std::optional<double> lengthAfterWork;
    /// Of arrivals, while the next one is not in this row: how many are expected until it comes.
    std::optional<double> untilArrival;
};

struct FailureState {
    enum class Phase : std::uint8_t { Up, Due, CallingCrew, WithCrew, InRepair };

    Phase phase = Phase::Up;
    double left = 0;  ///< Releases, or up time while its clock stands, or a down time that is drawn already.
    EntityId standIn = kNoEntity;  ///< Holds the crew. Its serial number is the index of the failure.
    double instant = -1;
    double timesAtOnce = 0;
};

struct UnitState {
    HoldingId holding = kNoHolding;
    std::vector<int> due;  ///< Its own failures, in the order of their repairs.
    double lastRelease = -kInfinity;
    double seized = 0;
    std::optional<double> family;  ///< That it is set up for.
    StateClock states = StateClock(static_cast<std::size_t>(StateRole::Custom));
};

/// An entity that waits to get units back.
struct Interrupted {
    double priority = 0;
    std::uint64_t ticket = 0;
    EntityId entity = 0;
    double units = 0;

    auto operator<=>(const Interrupted&) const = default;
};

struct ResourceCare {
    std::vector<int> due;  ///< Failures of the whole resource, in the order of their repairs.
    std::set<Interrupted> interrupted;
    std::vector<UnitState> units;
    double stopAbove = kInfinity;  ///< The schedule stops work that needs more units than this.
    double family = 0;             ///< Of the last set-up.
    double failures = 0;
    Level failed;
};

/// What a unit was set up for when a holding took it.
struct SetupOfHolding {
    std::uint64_t ticket = 0;  ///< The entry is outdated unless the holding still has it.
    const SetupAction* action = nullptr;
    double family = 0;
};

/// A delay that can be interrupted.
struct Work {
    /// What goes on once a unit has been set up again.
    struct Rest {
        Category category = 0;
        double whole = 0;
        double left = 0;
    };

    EntityId entity = 0;
    Category category = 0;
    double whole = 0;
    double end = 0;
    double left = 0;  ///< While it is interrupted.
    int lostResources = 0;
    TimerId timer = kNoId;
    int failure = kNone;  ///< That it repairs. Then it ends by the calendar.
    ResourceId setupResource = kNone;
    int setupState = kNone;
    bool isSetup = false;
    std::optional<Rest> rest;
    int restarts = 0;
};

struct DowntimeState {
    explicit DowntimeState(const Program& program)
        : calendar(program.followers.size() + program.failures.size()),
          followers(program.followers.size()),
          failures(program.failures.size()),
          care(std::ranges::any_of(program.resources, &ResourceInfo::needsCare) ? program.resources.size() : 0) {}

    int slotOfFailure(int failure) const { return static_cast<int>(followers.size()) + failure; }

    Calendar calendar;  ///< The followers' slots, then the failures'.
    std::vector<FollowerState> followers;
    std::vector<FailureState> failures;
    std::vector<ResourceCare> care;
    Pool<Work> work;
    std::size_t interruptedCount = 0;
    std::vector<ResourceId>
        toStop;  ///< Have failed by count in this step. Their work stops once all its lines are freed.
    std::vector<SetupOfHolding> setups;  ///< By HoldingId.
    double setupFrom = 0;
    double setupTo = 0;
};

}  // namespace sojourn
