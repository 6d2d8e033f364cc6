#include "engine/compile/specialize.h"

#include <set>

namespace sojourn {
namespace {

bool isPlain(const std::vector<Line>& lines) {
    const Line& line = lines.front();
    return lines.size() == 1 && line.source == Line::Source::Fixed && line.set == kNone && line.state == 0 &&
           line.quantity.isConstant() && line.quantity.constant > 0;
}

bool isPlain(const QueueInfo& queue) {
    return !queue.hasManyLanes && !queue.isTakenFrom && !queue.ranksAtSelection && !queue.isForRepairs &&
           queue.taps.empty();
}

/// Clears the flag of every resource that these lines could name.
void excludeResources(const Program& program, const std::vector<Line>& lines, std::vector<bool>& flags) {
    for (const Line& line : lines) {
        if (line.resource != kNone) {
            flags[line.resource] = false;
        } else if (line.set == kNone) {
            flags.assign(flags.size(), false);
        } else {
            for (const ResourceId member : program.sets[line.set].members) {
                flags[member] = false;
            }
        }
    }
}

/// A resource is plain if it has a fixed capacity, no state set and no care, only plain seizes can ask for it, and no
/// condition has to be told when it or its queues change.
std::vector<bool> plainResources(const Program& program) {
    std::vector<bool> plain;
    plain.reserve(program.resources.size());
    for (const ResourceInfo& resource : program.resources) {
        plain.push_back(!resource.capacityVaries && !resource.hasStateSet && !resource.needsCare() &&
                        !program.scripts.conditionsReadRunState);
    }
    for (const Step& step : program.steps) {
        const auto* seize = std::get_if<SeizeStep>(&step.action);
        if (seize != nullptr &&
            (!isPlain(seize->lines) || seize->options != kNone || !isPlain(program.queues[seize->queue]))) {
            excludeResources(program, seize->lines, plain);
        }
    }
    return plain;
}

/// Numbers the fixed lanes by their first resource, and gives the number at which each resource's lanes start.
std::vector<LaneId> groupLanes(Program& program) {
    std::vector<std::vector<SeizeStep*>> byResource(program.resources.size() + 1);
    for (Step& step : program.steps) {
        if (auto* seize = std::get_if<SeizeStep>(&step.action); seize != nullptr && seize->lane != kNone) {
            const ResourceId first = seize->lines.front().resource;
            byResource[first != kNone ? first : program.resources.size()].push_back(seize);
        }
    }
    std::vector<LaneId> starts;
    LaneId next = 0;
    for (const std::vector<SeizeStep*>& seizes : byResource) {
        starts.push_back(next);
        for (SeizeStep* seize : seizes) {
            seize->lane = next++;
        }
    }
    return starts;
}

std::vector<int> countWaysIn(const Program& program) {
    std::vector<int> ways(program.steps.size());
    for (const Step& step : program.steps) {
        ways[step.next.step] += std::holds_alternative<DisposeStep>(step.action) ? 0 : 1;
        if (const auto* decide = std::get_if<DecideStep>(&step.action)) {
            for (const DecideStep::Branch& branch : decide->branches) {
                ++ways[branch.link.step];
            }
        }
    }
    return ways;
}

/// The release that gives back what a plain seize took, if one straight way leads there with no other seize or wait.
std::optional<StepId> endOfLoan(const Program& program, const Step& start, const std::vector<int>& waysIn) {
    const Line& line = start.seize()->lines.front();
    for (StepId id = start.next.step; waysIn[id] == 1; id = program.steps[id].next.step) {
        const auto& action = program.steps[id].action;
        if (const auto* release = std::get_if<PlainReleaseStep>(&action)) {
            return release->resource == line.resource && release->units == line.quantity.constant ? std::optional(id)
                                                                                                  : std::nullopt;
        }
        if (!std::holds_alternative<DelayStep>(action) && !std::holds_alternative<AssignStep>(action) &&
            !std::holds_alternative<RecordStep>(action)) {
            break;
        }
    }
    return std::nullopt;
}

void markLoans(Program& program, std::vector<bool> isOnlyLent) {
    const std::vector<int> waysIn = countWaysIn(program);
    std::set<StepId> loanEnds;
    for (const Step& step : program.steps) {
        if (const auto* seize = std::get_if<PlainSeizeStep>(&step.action)) {
            if (const std::optional<StepId> end = endOfLoan(program, step, waysIn)) {
                loanEnds.insert(*end);
            } else {
                isOnlyLent[seize->resource] = false;
            }
        }
    }
    for (StepId id = 0; id < program.steps.size(); ++id) {
        if (const auto* plain = std::get_if<PlainReleaseStep>(&program.steps[id].action);
            plain != nullptr && !loanEnds.contains(id)) {
            isOnlyLent[plain->resource] = false;
        } else if (const auto* release = std::get_if<ReleaseStep>(&program.steps[id].action)) {
            excludeResources(program, release->lines, isOnlyLent);
        }
    }
    for (std::size_t id = 0; id < program.resources.size(); ++id) {
        program.resources[id].isOnlyLent = isOnlyLent[id];
    }
}

}  // namespace

void specialize(Program& program) {
    const std::vector<bool> plain = plainResources(program);
    const std::vector<LaneId> lanes = groupLanes(program);
    const auto qualifies = [&](const std::vector<Line>& lines) {
        return isPlain(lines) && plain[lines.front().resource];
    };
    for (Source& source : program.sources) {
        source.isPlain = source.repeats && source.maxArrivals.isConstant() && source.perArrival.isConstant() &&
                         source.perArrival.constant == 1;
    }
    for (Step& step : program.steps) {
        if (const auto* seize = std::get_if<SeizeStep>(&step.action); seize != nullptr && qualifies(seize->lines)) {
            step.action = PlainSeizeStep{*seize, seize->lines.front().resource};
        } else if (const auto* release = std::get_if<ReleaseStep>(&step.action);
                   release != nullptr && qualifies(release->lines)) {
            const Line line = release->lines.front();
            step.action = PlainReleaseStep{line.resource, lanes[line.resource], lanes[line.resource + 1], line.site,
                                           line.quantity.constant};
        }
    }
    markLoans(program, plain);
}

}  // namespace sojourn
