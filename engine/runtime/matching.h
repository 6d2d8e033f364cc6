#pragma once

#include "engine/runtime/requests.h"

namespace sojourn {

/// Finds free units for all the lines of one request, leaving those that an entity ahead of it is waiting for.
class Matcher {
public:
    Matcher(RunState& run, const Lane& lane, const Waiter& waiter)
        : run_(run), step_(*lane.seize), lane_(lane), waiter_(waiter), entity_(run.entities[waiter.entity]) {}

    /// Draws nothing and changes nothing.
    bool canBeServed() {
        if (lane_.sharesQueue && isBehindBlockedHead()) {
            return false;
        }
        return step_.isOnePlainLine ? fits(claimOf(run_, step_.lines.front(), entity_)) : allLinesFit();
    }

    /// Picks a member for each line with a rule, and remembers it. The request can be served.
    void pickMembers();

private:
    bool fits(Claim claim) const {
        const ResourceState& resource = run_.resources[claim.resource];
        const bool isFree = resource.busy + resource.reserved + claim.units <= resource.usable &&
                            waiter_.priority < resource.closedFrom;
        return (isFree && !(lane_.sharesQueue && isWantedAhead(resource))) || claim.units == 0;
    }

    bool isAhead(LaneId other) const;
    bool isBehindBlockedHead() const;
    bool isWantedAhead(const ResourceState& resource) const;
    bool allLinesFit();
    bool reserveNamedResources();
    void cancelReservations();
    bool restFits(std::size_t line, std::size_t firstMember = 0);
    bool canPick(std::size_t line, Claim claim, std::size_t firstMemberOfNext);
    bool isLikeNext(std::size_t line) const;
    int pickMember(std::size_t line, double units);

    RunState& run_;
    const SeizeStep& step_;
    const Lane& lane_;
    const Waiter& waiter_;
    Entity& entity_;
};

}  // namespace sojourn
