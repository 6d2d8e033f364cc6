#include "engine/runtime/run_state.h"
#include "tests/support/features.h"

namespace sojourn::testing {
namespace {

void addPatience(Recipe& recipe) {
    recipe.seizeKeys += "'patience': '" + recipe.time(2) + "', 'reneged': '%away'";
}

void addBalking(Recipe& recipe) {
    recipe.balks = true;
    recipe.queueKeys += "'capacity': " + recipe.oneOf({"0", "1", "1"});
}

void addSharedQueue(Recipe& recipe) {
    recipe.sharesQueue = true;
    recipe.queueKeys += recipe.oneOf({"", "", "'overtaking': true"});
}

void addSet(Recipe& recipe) {
    recipe.likeA += "'name': 'Spare'";
    recipe.add("sets", "'name': 'Pool', 'members': ['A', 'Spare'" + recipe.oneOf({"", ", 'C'"}) + ']');
    recipe.line = "'set': 'Pool'";
    const QStringList rules = {
        "cyclical", "random", "preferred_order", "largest_remaining_capacity", "longest_idle", "smallest_number_busy"};
    recipe.lineRule = "'rule': '" + recipe.oneOf(rules) + "'";
}

void addRanking(Recipe& recipe) {
    recipe.queueKeys += "'at_selection': true, 'order': '" + recipe.oneOf({"lowest", "highest"}) + "', 'by': '" +
                        recipe.oneOf({"(Entity.CreateTime + 4 * Rank - TNOW) / Size", "MOD(TNOW + Rank, 3)"}) + "'";
}

void addSetups(Recipe& recipe) {
    recipe.seizeKeys += "'setup': {'family': 'Size', 'time': '" + recipe.time(1) + "', 'first': 1}";
}

void addReports(Recipe& recipe) {
    recipe.runKeys += "'report_modules': true";
    const QString detail = ", 'percentiles': [50], 'threshold': 1, 'period': 4, 'periods': 3";
    recipe.add("statistics", "'name': 'Waits in %queue', 'queue': '%queue', 'measure': 'waiting_time'" + detail);
    recipe.add("statistics", "'name': 'Load', 'time_average': 'NR(A)'" + detail);
    recipe.add("statistics", "'name': 'Time of $', 'entity': '$', 'measure': 'total_time'" + detail);
}

auto anyQueue(auto test) {
    return [test](const RunState& run) { return std::ranges::any_of(run.queues, test); };
}

/// Somebody waits for units of a resource that is up and whose units others have.
bool showsPreemption(const RunState& run) {
    return std::ranges::any_of(run.resources, [&](const ResourceState& resource) {
        return resource.closedFrom != kInfinity && resource.busy > 0 && resource.usable == resource.capacity;
    });
}

bool showsSharing(const RunState& run) {
    return std::ranges::any_of(run.queues, [&](const QueueState& queue) {
        return std::ranges::count_if(queue.lanes, [&](LaneId id) { return !run.lanes[id].waiters.isEmpty(); }) > 1;
    });
}

bool showsRanking(const RunState& run) {
    return std::ranges::any_of(run.lanes, [&](const Lane& lane) {
        return run.program->queues[lane.queue].ranksAtSelection && run.queues[lane.queue].length.value() > 1;
    });
}

}  // namespace

std::vector<Feature> seizingFeatures() {
    return {
        {"preemption", [](Recipe& recipe) { recipe.seizeKeys += "'preempt': true"; }, showsPreemption},
        {"patience", addPatience, anyQueue([](const QueueState& queue) { return queue.reneged > 0; })},
        {"balking", addBalking, anyQueue([](const QueueState& queue) { return queue.balked > 0; })},
        {"shared queues", addSharedQueue, showsSharing},
        {"sets", addSet, [](const RunState& run) { return run.lastChosenOfSet.front() > 0; }},
        {"ranking at selection", addRanking, showsRanking},
        {"set-ups", addSetups, [](const RunState& run) { return run.downtime.setupFrom != 0; }},
        {"reports", addReports,
         [](const RunState& run) {
             return run.details.front().periodsPassed > 3 &&
                    std::ranges::any_of(run.meters, [](const MeterState& meter) { return meter.out > 0; });
         }},
        {"warm-up", [](Recipe& recipe) { recipe.runKeys += "'warmup': 12"; },
         [](const RunState& run) { return run.statisticsStart > 0; }},
        {"Arena's mode", [](Recipe& recipe) { recipe.runKeys += "'compatibility': 'arena'"; },
         [](const RunState& run) { return run.program->rules.onlyHeadsCompete && run.numberOut > 0; }},
    };
}

}  // namespace sojourn::testing
