#pragma once

#include "engine/runtime/replication.h"

namespace sojourn {

/// What the user should know about the replications, added up over all of them in a way that ignores their order.
class RunWarnings {
public:
    void add(const Replication& finished);
    std::vector<Problem> problems(const Program& program) const;

private:
    struct Total {
        double count = 0;
        int replications = 0;
    };

    static void note(Total& total, double count);

    std::map<std::pair<SiteId, Notice>, Total> notices_;
    std::map<ResourceId, Total> neverReleased_;
    std::map<int, Total> leftWaiting_;
    std::map<SiteId, Total> stillSuspended_;
    std::map<ResourceId, Total> leftInterrupted_;
    int replications_ = 0;
    int endedInWarmup_ = 0;
    std::vector<Problem> deadlocks_;  ///< Of the first replication that had any.
    int firstDeadlocked_ = 0;
    int deadlocked_ = 0;
};

}  // namespace sojourn
