#include "engine/runtime/requests.h"

#include "engine/runtime/evaluation.h"

#include <algorithm>
#include <set>

namespace sojourn {
namespace {

bool canEverGive(const ResourceState& resource, double units) {
    return resource.capacityVaries || units <= resource.capacity;
}

void addWants(const RunState& run, const Line& line, Claim claim, std::vector<ResourceId>& wants) {
    if (claim.units > 0 && line.source != Line::Source::ByRule) {
        wants.push_back(claim.resource);
    } else if (claim.units > 0) {
        std::ranges::copy_if(run.program->sets[line.set].members, std::back_inserter(wants),
                             [&](ResourceId member) { return canEverGive(run.resources[member], claim.units); });
    }
}

/// Says so if no release could ever serve the line.
void requirePossible(const RunState& run, const Line& line, Claim claim) {
    const Program& program = *run.program;
    const auto isLargeEnough = [&](ResourceId id) { return canEverGive(run.resources[id], claim.units); };
    const bool byRule = line.source == Line::Source::ByRule;
    if (program.rules.impossibleRequestsWait ||
        (byRule ? std::ranges::any_of(program.sets[line.set].members, isLargeEnough) : isLargeEnough(claim.resource))) {
        return;
    }
    fail(run, line.site,
         {"more_than_capacity",
          {QT_TRANSLATE_NOOP("Engine", "This asks for %1 of \"%2\", which is more than its fixed capacity."),
           {claim.units, byRule ? program.sets[line.set].name : program.resources[claim.resource].name}}});
}

/// Requests can differ in countless ways, so the empty lanes of a queue are closed once they far outnumber its waiters.
void closeEmptyLanes(RunState& run, QueueState& queue) {
    constexpr std::size_t kFewLanes = 64;
    if (queue.lanes.size() < kFewLanes + run.resources.size() + 2 * static_cast<std::size_t>(queue.length.value())) {
        return;
    }
    std::set<ResourceId> wanted;
    std::erase_if(queue.lanes, [&](LaneId id) {
        Lane& lane = run.lanes[id];
        if (id < run.program->fixedLanes || !lane.waiters.isEmpty()) {
            return false;
        }
        wanted.insert(lane.wants.begin(), lane.wants.end());
        lane.step = nullptr;
        run.closedLanes.push_back(id);
        return true;
    });
    for (const ResourceId resource : wanted) {
        std::erase_if(run.resources[resource].lanes, [&](LaneId id) { return run.lanes[id].step == nullptr; });
    }
}

LaneId unusedLane(RunState& run, QueueState& queue) {
    closeEmptyLanes(run, queue);
    if (run.closedLanes.empty()) {
        run.lanes.emplace_back();
        return static_cast<LaneId>(run.lanes.size() - 1);
    }
    const LaneId id = run.closedLanes.back();
    run.closedLanes.pop_back();
    return id;
}

[[gnu::noinline]] LaneId openLane(RunState& run, const Step& at) {
    const SeizeStep& step = *at.seize();
    const LaneId laneId = step.lane != kNone ? step.lane : unusedLane(run, run.queues[step.queue]);
    Lane lane{.queue = step.queue,
              .step = &at,
              .seize = &step,
              .next = at.next.step,
              .units = step.lines.front().quantity.constant,
              .sharesQueue = run.program->queues[step.queue].hasManyLanes};
    for (const Line& line : step.lines) {
        const Claim claim = step.lane != kNone ? Claim{line.resource, line.quantity.constant}
                                               : claimOf(run, line, run.entities[run.mover]);
        addWants(run, line, claim, lane.wants);
    }
    std::ranges::sort(lane.wants);
    lane.wants.erase(std::ranges::unique(lane.wants).begin(), lane.wants.end());
    for (const ResourceId resource : lane.wants) {
        run.resources[resource].lanes.push_back(laneId);
    }
    lane.request = run.request;
    run.queues[step.queue].lanes.push_back(laneId);
    run.lanes[laneId] = std::move(lane);
    return laneId;
}

/// Requests share a lane if they want the same resources and, where a smaller one may overtake, as many units.
[[gnu::noinline]] LaneId laneForRequest(RunState& run, const Step& at, double priority) {
    const SeizeStep& step = *at.seize();
    const bool overtaking = run.program->queues[step.queue].overtaking;
    const std::vector<LaneId>* nearby = &run.queues[step.queue].lanes;
    run.request.clear();
    for (const Line& line : step.lines) {
        const Claim claim = claimOf(run, line, run.entities[run.mover]);
        requirePossible(run, line, claim);
        if (line.source == Line::Source::ByRule) {
            const auto isLargeEnough = [&](ResourceId member) {
                return canEverGive(run.resources[member], claim.units);
            };
            run.request.push_back(
                static_cast<double>(std::ranges::count_if(run.program->sets[line.set].members, isLargeEnough)));
        } else {
            run.request.push_back(claim.resource);
            nearby = claim.units > 0 && run.resources[claim.resource].lanes.size() < nearby->size()
                         ? &run.resources[claim.resource].lanes
                         : nearby;
        }
        run.request.push_back(overtaking ? claim.units : std::min(claim.units, 1.0));
    }
    if (step.lanesByPriority) {
        run.request.push_back(priority);
    }
    const auto found = std::ranges::find_if(
        *nearby, [&](LaneId lane) { return run.lanes[lane].step == &at && run.lanes[lane].request == run.request; });
    return found != nearby->end() ? *found : openLane(run, at);
}

[[gnu::noinline]] ResourceId computedResource(RunState& run, const Line& line) {
    const double which = valueOf(run, line.which);
    return blaming(run, line.which.site, [&] {
        return line.source == Line::Source::Member ? run.program->memberAt(line.set, which)
                                                   : run.program->resourceFrom(which);
    });
}

}  // namespace

double rankUnder(RunState& run, QueueOrder order, int queue, double priority) {
    switch (order) {
    case QueueOrder::Priority:
        return priority;
    case QueueOrder::Fifo:
        return 0;
    case QueueOrder::Lifo:
        return -static_cast<double>(run.tickets);
    default:
        return numberOf(run, run.program->queues[queue].by) * (order == QueueOrder::Lowest ? 1 : -1);
    }
}

Claim evaluateLine(RunState& run, const Line& line) {
    const bool isComputed = line.source == Line::Source::Computed || line.source == Line::Source::Member;
    const ResourceId resource = isComputed ? computedResource(run, line) : line.resource;
    return {resource, countOf(run, line.quantity)};
}

void openFixedLanes(RunState& run) {
    for (const Step& step : run.program->steps) {
        if (step.seize() != nullptr && step.seize()->lane != kNone) {
            openLane(run, step);
        }
    }
}

LaneId fileRequest(RunState& run, Entity& mover, const Step& at, double priority) {
    const SeizeStep& step = *at.seize();
    for (const Line& line : step.lines) {
        if (line.memory != kNone) {
            remember(run, line, mover, evaluateLine(run, line));
        }
    }
    return step.lane != kNone ? step.lane : laneForRequest(run, at, priority);
}

}  // namespace sojourn
