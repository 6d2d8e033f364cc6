#include "engine/runtime/matching.h"

#include <algorithm>
#include <ranges>

namespace sojourn {
namespace {

/// Under a rule that ranks the members, the lowest score wins.
double scoreOf(const ResourceState& member, SetRule rule) {
    switch (rule) {
    case SetRule::LargestRemainingCapacity:
        return member.busy + member.reserved - member.usable;
    case SetRule::SmallestNumberBusy:
        return member.busy + member.reserved;
    default:
        return member.lastRelease;
    }
}

}  // namespace

bool Matcher::isAhead(LaneId other) const {
    const Lane& lane = run_.lanes[other];
    return lane.queue == lane_.queue && !lane.waiters.isEmpty() && lane.waiters.front().isAheadOf(waiter_);
}

[[gnu::noinline]] bool Matcher::isBehindBlockedHead() const {
    return run_.program->rules.onlyHeadsCompete && !run_.program->queues[lane_.queue].overtaking &&
           std::ranges::any_of(run_.queues[lane_.queue].lanes, [this](LaneId other) { return isAhead(other); });
}

[[gnu::noinline]] bool Matcher::isWantedAhead(const ResourceState& resource) const {
    return !run_.program->queues[lane_.queue].overtaking &&
           std::ranges::any_of(resource.lanes, [this](LaneId other) { return isAhead(other); });
}

[[gnu::noinline]] bool Matcher::allLinesFit() {
    const bool fit = reserveNamedResources() && restFits(0);
    cancelReservations();
    return fit;
}

/// Lines that name their resource go first, so that no rule picks what they need.
bool Matcher::reserveNamedResources() {
    return std::ranges::all_of(step_.lines, [this](const Line& line) {
        const Claim claim = claimOf(run_, line, entity_);
        if (line.source == Line::Source::ByRule) {
            return true;
        }
        const bool fit = fits(claim);
        run_.resources[claim.resource].reserved += claim.units;
        return fit;
    });
}

void Matcher::cancelReservations() {
    for (const Line& line : step_.lines) {
        if (const ResourceId resource = claimOf(run_, line, entity_).resource; resource != kNone) {
            run_.resources[resource].reserved = 0;
        }
    }
}

bool Matcher::isLikeNext(std::size_t line) const {
    const std::vector<Line>& lines = step_.lines;
    return line + 1 < lines.size() && lines[line + 1].source == Line::Source::ByRule &&
           lines[line + 1].set == lines[line].set &&
           claimOf(run_, lines[line + 1], entity_).units == claimOf(run_, lines[line], entity_).units;
}

/// Whether some choice of members serves the lines with a rule from this one on. Alike lines are interchangeable, so
/// they are counted first and then tried in one order only: "ten of these nine" fails at once.
bool Matcher::restFits(std::size_t line, std::size_t firstMember) {
    while (line < step_.lines.size() && step_.lines[line].source != Line::Source::ByRule) {
        ++line;
    }
    if (line == step_.lines.size()) {
        return true;
    }
    const std::vector<ResourceId>& members = run_.program->sets[step_.lines[line].set].members;
    const double units = claimOf(run_, step_.lines[line], entity_).units;
    int alike = 1;
    for (std::size_t next = line; isLikeNext(next); ++next) {
        alike += 1;
    }
    if (alike > 1) {
        int places = 0;
        for (std::size_t i = firstMember; i < members.size(); ++i) {
            for (int share = 1; places < alike && fits({members[i], share * units}); share += 1) {
                places += 1;
            }
        }
        if (places < alike) {
            return false;
        }
    }
    for (std::size_t i = firstMember; i < members.size(); ++i) {
        if (canPick(line, {members[i], units}, alike > 1 ? i : 0)) {
            return true;
        }
    }
    return false;
}

bool Matcher::canPick(std::size_t line, Claim claim, std::size_t firstMemberOfNext) {
    if (!fits(claim)) {
        return false;
    }
    run_.resources[claim.resource].reserved += claim.units;
    const bool restFit = restFits(line + 1, firstMemberOfNext);
    run_.resources[claim.resource].reserved -= claim.units;
    return restFit;
}

int Matcher::pickMember(std::size_t line, double units) {
    const Line& asked = step_.lines[line];
    const std::vector<ResourceId>& members = run_.program->sets[asked.set].members;
    const auto count = static_cast<int>(members.size());
    const auto isEligible = [&](int index) { return canPick(line, {members[index], units}, 0); };
    if (asked.rule == SetRule::Cyclical || asked.rule == SetRule::PreferredOrder || asked.rule == SetRule::Random) {
        int index = asked.rule == SetRule::Cyclical ? run_.lastChosenOfSet[asked.set] : kNone;
        int toPass = 0;
        if (asked.rule == SetRule::Random) {
            const auto eligible = std::ranges::count_if(std::views::iota(0, count), isEligible);
            toPass = static_cast<int>(run_.random.uniform(asked.stream) * static_cast<double>(eligible));
        }
        do {
            index = index + 1 < count ? index + 1 : 0;
        } while (!isEligible(index) || toPass-- > 0);
        return index;
    }
    int best = kNone;
    double bestScore = 0;
    for (int index = 0; index < count; ++index) {
        const double score = scoreOf(run_.resources[members[index]], asked.rule);
        if ((best == kNone || score < bestScore) && isEligible(index)) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

[[gnu::noinline]] void Matcher::pickMembers() {
    reserveNamedResources();
    for (std::size_t i = 0; i < step_.lines.size(); ++i) {
        if (const Line& line = step_.lines[i]; line.source == Line::Source::ByRule) {
            const double units = claimOf(run_, line, entity_).units;
            const int index = run_.lastChosenOfSet[line.set] = pickMember(i, units);
            const ResourceId member = run_.program->sets[line.set].members[index];
            run_.resources[member].reserved += units;
            remember(run_, line, entity_, {member, units});
        } else if (line.set != kNone) {
            run_.lastChosenOfSet[line.set] =
                run_.program->resources[claimOf(run_, line, entity_).resource].indexInSet(line.set);
        }
    }
    cancelReservations();
}

}  // namespace sojourn
