#include "engine/runtime/run_state.h"
#include "tests/support/features.h"
#include "tests/support/runs.h"

namespace sojourn::testing {
namespace {

const QString kDispose = "'type': 'dispose'";

QString counter(const QString& name) {
    return "'type': 'record', 'count': 1, 'statistic': '" + name + "'";
}

auto counted(const QString& name) {
    return [name](const RunState& run) {
        const std::vector<RecordInfo>& records = run.program->records;
        return run.records[std::ranges::find(records, name, &RecordInfo::name) - records.begin()].count > 0;
    };
}

/// Somebody has left a queue with that in its name after waiting there.
auto waitedIn(const QString& name) {
    return [name](const RunState& run) {
        for (std::size_t i = 0; i < run.queues.size(); ++i) {
            if (run.queues[i].waits.count() > 0 && run.queues[i].waits.max() > 0 &&
                run.program->queues[i].name.contains(name)) {
                return true;
            }
        }
        return false;
    };
}

QString ticker(Recipe& recipe, const QString& type) {
    return "'type': 'create', 'entity': '" + type + "', 'interval': '1 + " + recipe.time(1) + "'";
}

/// Entities that were taken out of a queue go on as if they had given up.
QString sendAway() {
    return "'type': 'decide', 'branches': [{'if': 'Entity.Type == Red', 'next': 'Red goes on'}, "
           "{'if': 'Entity.Type == Green', 'next': 'Green goes on'}], 'else': 'Blue goes on'";
}

void addForeignReleases(Recipe& recipe) {
    recipe.chains.push_back({ticker(recipe, "Lender"), seize(units("B"), "'priority': 3"), kDispose});
    recipe.chains.push_back(
        {ticker(recipe, "Collector"),
         "'type': 'decide', 'branches': [{'if': 'NR(B) > 0', 'next': '%next'}], 'else': 'Collected'",
         release(units("B")), counter("Released"), kDispose + ", 'name': 'Collected'"});
}

void addCapacityChanges(Recipe& recipe) {
    recipe.chains.push_back({ticker(recipe, "Planner"), assign("MR(A)", "1"), delay(recipe.time(1)),
                             assign("MR(A)", "3"), counter("Planned"), kDispose});
}

void addSignals(Recipe& recipe) {
    const QString signal = "'type': 'signal', 'value': 1, 'limit': " + recipe.oneOf({"1", "2", "9"});
    recipe.chains.push_back({ticker(recipe, "Bell"), signal, kDispose});
    recipe.layers.push_back({{"'type': 'hold', 'name': '$ listens', 'signal': 1"}, {signal}});
}

void addConditions(Recipe& recipe) {
    recipe.add("variables", "'name': 'Open'");
    recipe.chains.push_back({ticker(recipe, "Porter"), assign("Open", "1 - Open"), kDispose});
    const QString kind = recipe.oneOf({"waituntil", "stopuntil"});
    recipe.layers.push_back(
        {{"'type': 'hold', 'name': '$ watches', 'prio': 'Rank', '" + kind + "': 'Open == 1 or NR(A) == 1'"}, {}});
}

void addMethods(Recipe& recipe) {
    recipe.likeA += "'name': 'Tool'";
    recipe.add("methods",
               "'name': 'Inspect', 'start': true, 'source': ['while true', 'waituntil NR(A) >= 1', "
               "'seize A priority " +
                   recipe.oneOf({"1", "3"}) + "', 'wait " + recipe.time(1) + "', 'release A', 'wait 3', 'end']");
    recipe.add("methods", "'name': 'Visit', 'source': ['seize Tool', 'waituntil NR(A) < 2 wait " + recipe.time(1) +
                              "', 'release Tool']");
    recipe.layers.push_back({{"'type': 'call', 'method': 'Visit'"}, {}});
}

// The sums tell a batch how many units its members have brought.
QString batch(Recipe& recipe, const QString& name) {
    return "'type': 'batch', 'keep': 'sum', 'name': '" + name + "', 'size': " + recipe.oneOf({"2", "3"}) +
           ", 'timeout': '1 + " + recipe.time(1) + "'" + recipe.oneOf({"", ", 'by': 'Size'"});
}

void addPermanentBatches(Recipe& recipe) {
    recipe.layers.push_back({{batch(recipe, "$ merges")}, {}});
}

void addTemporaryBatches(Recipe& recipe) {
    recipe.layers.push_back(
        {{batch(recipe, "$ gathers") + ", 'temporary': true"}, {"'type': 'separate', 'split': true"}});
}

void addCopies(Recipe& recipe) {
    const QString copying = recipe.oneOf({"'type': 'separate', 'copy': 'Copies', 'next': '%next'",
                                          "'type': 'clone', 'clones': [{'copies': 2, 'next': 'Copies'}], "
                                          "'cost_to_copies': 30, 'next': '%next'"});
    recipe.layers.push_back({{copying}, {}});
    recipe.chains.push_back({counter("Copied") + ", 'name': 'Copies'",
                             process(units("A"), recipe.time(1), "'priority': 'Rank'"), kDispose});
}

void addMatches(Recipe& recipe) {
    recipe.layers.push_back({{"'type': 'match', 'name': '$ pairs', 'partners': [{'if': 'Entity.Type == $', 'next': "
                              "'%next'}, {'if': 'Entity.Type == Tag', 'next': 'Tag is used'}]"},
                             {}});
    recipe.chains.push_back({ticker(recipe, "Tag") + ", 'next': '$ pairs'"});
    recipe.chains.push_back({kDispose + ", 'name': 'Tag is used'"});
}

void addRemovals(Recipe& recipe) {
    const QString choice = recipe.oneOf({"'if': 'Rank > 1'", "'highest': 'Size'"});
    recipe.layers.push_back({{},
                             {"'type': 'search', 'from': '%queue', 'else': '$ has searched', " + choice,
                              "'type': 'remove', 'from': '%queue', 'rank': 'J', 'removed': 'Removal'",
                              "'type': 'label', 'name': '$ has searched'"}});
    recipe.chains.push_back({counter("Removed") + ", 'name': 'Removal'", sendAway()});
}

void addPickups(Recipe& recipe) {
    recipe.add("attributes", "'name': 'Riders'");
    recipe.layers.push_back(
        {{assign("Riders", "MN(NQ(%queue), 2)"), "'type': 'pickup', 'from': '%queue', 'quantity': 'Riders'"},
         {"'type': 'dropoff', 'quantity': 'Riders', 'rank': 'NG - Riders + 1', 'dropped': 'Dropping'"}});
    recipe.chains.push_back({counter("Dropped") + ", 'name': 'Dropping'", sendAway()});
}

void addRoutes(Recipe& recipe) {
    recipe.add("sequences", "'name': '$ tour', 'steps': [{'station': '$ there'}, {'station': '$ back'}]");
    const QString route = "'type': 'route', 'sequence': true, 'time': '" + recipe.time(1) + "'";
    recipe.layers.push_back({{assign("Entity.Sequence", "$ tour"), route, "'type': 'station', 'name': '$ there'"},
                             {route, "'type': 'station', 'name': '$ back'", counter("Toured")}});
}

void addStorages(Recipe& recipe) {
    const QStringList leaving = recipe.byChance() ? QStringList("'type': 'unstore'") : QStringList();
    recipe.layers.push_back({{"'type': 'store', 'storage': 'Shelf'"}, leaving});
}

void addSubmodels(Recipe& recipe) {
    const QString inCell = "'in': 'Cell'";
    recipe.add("submodels", "'name': 'Cell'");
    recipe.likeA += "'name': 'Machine', " + inCell;
    recipe.chains.push_back(
        {"'type': 'entry', " + inCell,
         process(units("Machine", "MN(Size, 2)"), recipe.time(2), "'name': 'Cut', %seize, " + inCell),
         "'type': 'exit', 'name': 'Way out', " + inCell});
    recipe.layers.push_back(
        {{"'type': 'submodel', 'submodel': 'Cell', 'exits': [{'port': 'Way out', 'next': '%next'}]"},
         {counter("Machined")}});
}

}  // namespace

std::vector<Feature> flowFeatures() {
    return {
        {"releases by others", addForeignReleases, counted("Released")},
        {"assigned capacities", addCapacityChanges, counted("Planned")},
        {"signals", addSignals, waitedIn("listens")},
        {"Holds with conditions", addConditions, waitedIn("watches")},
        {"methods", addMethods, waitedIn("Inspect")},
        {"permanent batches", addPermanentBatches, waitedIn("merges"), true},
        {"temporary batches", addTemporaryBatches, waitedIn("gathers")},
        {"copies", addCopies, counted("Copied"), true},
        {"matches", addMatches, waitedIn("pairs")},
        {"Search and Remove", addRemovals, counted("Removed")},
        {"Pickup and Dropoff", addPickups, counted("Dropped")},
        {"routes", addRoutes, counted("Toured")},
        {"storages", addStorages, [](const RunState& run) { return run.storages.front().times.count() > 0; }},
        {"submodels", addSubmodels, counted("Machined")},
    };
}

}  // namespace sojourn::testing
