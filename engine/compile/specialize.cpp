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

}  // namespace

void specialize(Program& program) {
    const std::vector<bool> plain = plainResources(program);
    const auto qualifies = [&](const std::vector<Line>& lines) {
        return isPlain(lines) && plain[lines.front().resource];
    };
    for (Source& source : program.sources) {
        source.isPlain = source.repeats && source.maxArrivals.isConstant() && source.perArrival.isConstant() &&
                         source.perArrival.constant == 1;
    }
    for (Step& step : program.steps) {
        if (const auto* seize = std::get_if<SeizeStep>(&step.action); seize != nullptr && qualifies(seize->lines)) {
            step.action = PlainSeizeStep{*seize};
        } else if (const auto* release = std::get_if<ReleaseStep>(&step.action);
                   release != nullptr && qualifies(release->lines)) {
            step.action = PlainReleaseStep{*release};
        }
    }
}

}  // namespace sojourn
