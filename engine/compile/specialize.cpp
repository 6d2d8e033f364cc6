#include "engine/compile/specialize.h"

namespace sojourn {
namespace {

bool isPlain(const std::vector<Line>& lines) {
    const Line& line = lines.front();
    return lines.size() == 1 && line.source == Line::Source::Fixed && line.set == kNone && line.state == 0 &&
           line.quantity.isConstant() && line.quantity.constant > 0;
}

/// A resource is plain if it has a fixed capacity and no state set, and only plain seizes can ask for it.
std::vector<bool> plainResources(const Program& program) {
    std::vector<bool> plain;
    plain.reserve(program.resources.size());
    for (const ResourceInfo& resource : program.resources) {
        plain.push_back(!resource.capacityVaries && !resource.hasStateSet);
    }
    for (const Step& step : program.steps) {
        const auto* seize = std::get_if<SeizeStep>(&step.action);
        if (seize == nullptr || (isPlain(seize->lines) && !program.queues[seize->queue].hasManyLanes)) {
            continue;
        }
        for (const Line& line : seize->lines) {
            if (line.source == Line::Source::Computed) {
                return std::vector<bool>(plain.size());
            }
            for (const ResourceId resource :
                 line.resource != kNone ? std::vector{line.resource} : program.sets[line.set].members) {
                plain[resource] = false;
            }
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
}

}  // namespace sojourn
