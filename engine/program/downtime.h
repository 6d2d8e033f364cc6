#pragma once

#include "engine/program/steps.h"
#include "engine/results/series.h"

namespace sojourn {

/// What happens to work when capacity falls or a failure comes due. In the order of the choices in a model.
enum class StopRule : std::uint8_t { Wait, Ignore, Preempt, Restart };

constexpr bool stopsWork(StopRule rule) {
    return rule >= StopRule::Preempt;
}

/// A schedule as one user follows it. Each has its own place in the rows, and its own random numbers.
struct Follower {
    enum class Role : std::uint8_t { Capacity, Arrivals, Value };
    struct Row {
        Operand value;
        std::optional<TimeField> duration;  ///< None for ever.
    };

    Role role = Role::Value;
    int owner = 0;             ///< The resource, the source, or the schedule itself.
    bool isReadAhead = false;  ///< By NSEXPO.
    StopRule rule = StopRule::Ignore;
    std::vector<Row> rows;
    std::optional<double> largestValue;  ///< If all values are constants.
    double cycle = 0;                    ///< In ticks, if the rows repeat and all durations are constants.
    SiteId site = 0;
};

/// One failure of one resource, or of one unit of it.
struct FailureInfo {
    ResourceId resource = 0;
    int unit = kNone;
    StopRule rule = StopRule::Wait;
    std::optional<TimeField> up;  ///< None for a failure by count.
    Operand count;
    TimeField down;
    std::optional<StateRole> upRole;  ///< The automatic state in which the up time passes.
    int upState = kNone;              ///< Or the state of the resource's state set.
    int state = kNone;                ///< That the resource shows when it is down for this reason.
    std::optional<StepId> crew;       ///< Where a stand-in sets off to seize what the repair needs.
    SiteId site = 0;
};

}  // namespace sojourn
