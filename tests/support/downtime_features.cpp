#include "engine/runtime/run_state.h"
#include "tests/support/features.h"

#include <ranges>

namespace sojourn::testing {
namespace {

/// In the order of StopRule.
const QStringList kRules = {"wait", "ignore", "preempt", "restart"};
const QStringList kFailureKinds = {"time", "busy time", "count"};

/// Under a rule that stops work somebody is interrupted, and under another somebody works on.
bool meetsWork(const RunState& run, ResourceId id, StopRule rule) {
    return stopsWork(rule) ? !run.downtime.care[id].interrupted.empty()
                           : run.resources[id].busy > run.resources[id].usable;
}

Feature schedule(StopRule rule) {
    const QString& name = kRules[static_cast<int>(rule)];
    const auto addTo = [name](Recipe& recipe) {
        QStringList rows;
        for (const auto& [capacity, length] : {std::pair("4", 5), {"1", 2}, {"3", 4}, {"0", 1}}) {
            rows += QString("[") + capacity + ", '" + recipe.time(length) + "']";
        }
        recipe.add("schedules", "'name': 'Shift " + name + "', 'rows': [" + rows.join(", ") + ']');
        const bool isSecond = !recipe.downtime["A"].schedule.isEmpty();
        for (const QString& resource : isSecond ? QStringList{"B", "C"} : recipe.someOf({"B", "C"})) {
            recipe.downtime[resource].schedule = "'schedule': 'Shift " + name + "', 'schedule_rule': '" + name + "'";
        }
    };
    return {"schedule, " + name, addTo, [rule](const RunState& run) {
                return std::ranges::any_of(run.program->followers, [&](const Follower& follower) {
                    return follower.rule == rule && run.resources[follower.owner].capacity <= 1 &&
                           meetsWork(run, follower.owner, rule);
                });
            }};
}

struct FailurePlan {
    QString kind;
    QString rule;
    bool ofEachUnit = false;
    bool needsCrew = false;
};

void addFailure(Recipe& recipe, const FailurePlan& plan) {
    const QString name = "Jam" + QString::number(recipe.lists["failures"].size());
    QString keys = "'name': '" + name + "', 'down': '" + recipe.time(2) + "', ";
    keys += plan.kind == "count" ? "'count': " + recipe.oneOf({"2", "3", "5"}) : "'up': '1 + " + recipe.time(7) + "'";
    keys += plan.kind == "busy time" ? ", 'up_in_state': 'busy'" : "";
    keys += plan.needsCrew ? ", 'resources': [{'resource': 'C'}], 'priority': " + recipe.oneOf({"1", "2", "3"}) : "";
    recipe.add("failures", keys);
    for (const QString& resource : recipe.someOf(plan.needsCrew ? QStringList{"B"} : QStringList{"B", "C"})) {
        recipe.downtime[resource].failures +=
            "'failure': '" + name + "', 'rule': '" + plan.rule + "'" + (plan.ofEachUnit ? ", 'each_unit': true" : "");
    }
}

bool anyFailure(const RunState& run, auto test) {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, run.program->failures.size()), [&](std::size_t i) {
        const FailureState::Phase phase = run.downtime.failures[i].phase;
        return phase != FailureState::Phase::Up && test(run.program->failures[i]);
    });
}

Feature failure(const QString& kind, StopRule rule) {
    const FailurePlan plan = {kind, kRules[static_cast<int>(rule)]};
    return {"failure by " + kind + ", " + plan.rule, [plan](Recipe& recipe) { addFailure(recipe, plan); },
            [kind, rule](const RunState& run) {
                return anyFailure(run, [&](const FailureInfo& info) {
                    return kind == (!info.up      ? "count"
                                    : info.upRole ? "busy time"
                                                  : "time") &&
                           info.rule == rule && meetsWork(run, info.resource, rule);
                });
            }};
}

Feature unitFailures() {
    return {"failures of each unit",
            [](Recipe& recipe) { addFailure(recipe, {recipe.oneOf(kFailureKinds), recipe.oneOf(kRules), true}); },
            [](const RunState& run) {
                return anyFailure(run, [](const FailureInfo& info) { return info.unit != kNone; });
            }};
}

Feature crews() {
    return {"repair crews",
            [](Recipe& recipe) {
                addFailure(recipe, {recipe.oneOf(kFailureKinds), recipe.oneOf(kRules), recipe.byChance(), true});
            },
            [](const RunState& run) {
                return std::ranges::any_of(run.downtime.work.all(),
                                           [](const Work& work) { return work.failure != kNone; });
            }};
}

}  // namespace

std::vector<Feature> downtimeFeatures() {
    std::vector<Feature> features = {unitFailures(), crews()};
    for (const StopRule rule : {StopRule::Wait, StopRule::Ignore, StopRule::Preempt, StopRule::Restart}) {
        features.push_back(schedule(rule));
        for (const QString& kind : kFailureKinds) {
            features.push_back(failure(kind, rule));
        }
    }
    return features;
}

}  // namespace sojourn::testing
