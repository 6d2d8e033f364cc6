#include "tests/support/traces.h"

using namespace sojourn;
using namespace sojourn::testing;

namespace {

QString station(const QString& name) {
    return named(name, "'type': 'station'");
}

const QString kBySequence = "'name': 'Go', 'type': 'route', 'sequence': true, 'time': 1";
const QString kPlan =
    "'sequences': [{'name': 'Plan', 'steps': [{'station': 'Lathe', 'assignments': [{'to': 'Work', 'value': 2}]}, "
    "{'station': 'Mill', 'assignments': [{'to': 'Work', 'value': 3}]}, {'station': 'Lathe'}]}]";

/// A job does `first`. Then at each station of its sequence it calls Show, works, and does `afterWork`.
Sketch shop(const QString& keys, const QString& first, const QString& afterWork = delay("0"),
            const QString& route = kBySequence + ", 'done': 'Job leaves'") {
    return Sketch("'attributes': [{'name': 'Work'}], " + keys)
        .flow("Job", {},
              {first, route, then(station("Lathe"), "Look"), station("Mill"), named("Look", call()), delay("Work"),
               then(afterWork, "Go")})
        .method("Show", "print Entity.Jobstep, Entity.CurrentStation");
}

const QString kFollowPlan = assign("Entity.Sequence", "Plan");

/// Entries of "modules" that belong to the submodel.
QString inside(const QString& submodel, const QStringList& modules) {
    const QString start = "{'in': '" + submodel + "', ";
    return start + modules.join("}, " + start) + '}';
}

QString use(const QString& name, const QString& next, const QString& arguments = {}) {
    return named(name, "'type': 'submodel', 'submodel': 'Cell', 'exits': [{'port': 'Out', 'next': '" + next + "'}]" +
                           (arguments.isEmpty() ? "" : ", 'arguments': [" + arguments + ']'));
}

QString argument(const QString& parameter, const QString& value) {
    return "{'parameter': '" + parameter + "', 'value': '" + value + "'}";
}

const QString kCut = then(named("Cut", process(units("Machine"), "Work time")), "Out");

/// The submodel Cell, whose port In leads to the module Cut among `modules`. Ann and Bo are shared.
Sketch withCell(const QStringList& modules = {kCut}, const QString& keys = {}) {
    return Sketch(
        keys +
        "'submodels': [{'name': 'Cell'}], 'resources': [{'name': 'Ann'}, {'name': 'Bo'}, {'name': 'Machine', 'in': "
        "'Cell'}], 'expressions': [{'name': 'Work time', 'value': 5, 'in': 'Cell'}, {'name': 'Worker', 'value': 'Ann', "
        "'in': 'Cell'}], 'modules': [" +
        inside("Cell",
               QStringList{"'type': 'entry', 'name': 'In', 'next': 'Cut'", "'type': 'exit', 'name': 'Out'"} + modules) +
        ']');
}

}  // namespace

// Every expected figure is worked out from docs/routing.md and docs/tables.md.
class RoutingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // From station 1 to 3 takes 3, and from 3 to 2 takes 7.
    void aRouteReadsItsTimeFromAMatrix() {
        const QString route = "'type': 'route', 'time': 'Distance(Entity.CurrentStation, Entity.Station)', ";
        const Sketch sketch =
            Sketch(
                "'attributes': [{'name': 'Goal'}], 'variables': [{'name': 'Distance', 'initial': [[0, 2, 3], "
                "[4, 0, 5], [6, 7, 0]]}]")
                .flow("A", {},
                      {station("Dock"), route + "'station': 'Mill'", then(station("Lathe"), "A leaves"),
                       station("Mill"), assign("Goal", "Lathe"), route + "'expression': 'Goal'"})
                .starting("Watch", "for var i := 1 to 3\n wait 2 * i\n print NE(Mill), NE(Lathe)\nnext");
        QCOMPARE(means(sketch.run(), "entity/A/%1", {"total_time", "transfer_time"}), "10 10");
        QCOMPARE(sketch.printed(), "1 0@2, 0 1@6, 0 0@12");
    }

    // Each leg takes 1. The work is 2, 3, and 3 again, since the last step assigns none.
    void aSequenceIsFollowedToItsEnd() {
        QCOMPARE(shop(kPlan, kFollowPlan).printed(), "1 Lathe@1, 2 Mill@4, 3 Lathe@8");
        QCOMPARE(times(shop(kPlan, kFollowPlan), {"Job"}), "11");
    }

    // The travel time is that step's work: 2, 3 and 3.
    void aStepsAssignmentsAreMadeOnSettingOff() {
        QCOMPARE(shop(kPlan, kFollowPlan, delay("0"),
                      "'name': 'Go', 'type': 'route', 'sequence': true, 'time': 'Work', 'done': 'Job leaves'")
                     .printed(),
                 "1 Lathe@2, 2 Mill@7, 3 Lathe@13");
    }

    void aStepCanBeRepeated() {
        QCOMPARE(shop(kPlan, kFollowPlan, assign("Entity.Jobstep", "Entity.Jobstep - (TNOW = 7)")).printed(),
                 "1 Lathe@1, 2 Mill@4, 2 Mill@8, 3 Lathe@12");
    }

    void assigningASequenceStartsItAgainExceptInArenasMode() {
        const QString first =
            "'type': 'assign', 'assignments': [{'to': 'Entity.Jobstep', 'value': 2}, {'to': 'Entity.Sequence', "
            "'value': 'Plan'}]";
        QCOMPARE(shop(kPlan, first).printed(), "1 Lathe@1, 2 Mill@4, 3 Lathe@8");
        QCOMPARE(shop("'run': {'compatibility': 'arena'}, " + kPlan, first).printed(), "3 Lathe@1");
    }

    void aRouteWithNoStepToTakeIsAnError() {
        VERIFY_CONTAINS(shop(kPlan, kFollowPlan, delay("0"), kBySequence).problems(), "has no step left");
        VERIFY_CONTAINS(shop(kPlan, delay("0")).problems(), "has no sequence");
    }

    // Two's score starts 2 higher. With all counted, five entities see 0:2, 1:2, 2:2, 3:2 and 3:3.
    void pickStationAddsUpItsScores() {
        for (const auto& [keys, expected] : {std::pair{"'time': 50", "4 1"},
                                             {"'time': 50, 'en_route': false", "5 0"},
                                             {"'time': 0, 'en_route': false", "4 1"},
                                             {"'time': 50, 'pick': 'highest'", "0 5"}}) {
            const Results results =
                Sketch("'resources': [{'name': 'Ann'}, {'name': 'Bo'}]")
                    .flow("A", every(1, 5),
                          {QString("'type': 'pick_station', 'stations': [{'station': 'One', 'queue': 'A 3.Queue', "
                                   "'resource': 'Ann'}, {'station': 'Two', 'resource': 'Bo', 'value': 2}], ") +
                               keys,
                           station("One"), then(process(units("Ann"), "10"), "A leaves"), station("Two"),
                           process(units("Bo"), "10")})
                    .run();
            QCOMPARE(means(results, "resource/%1/number_seized", {"Ann", "Bo"}), expected);
        }
    }

    // Two parts take 2 each in A, and 5 each in B, which they reach at 2 and 4 and leave at 7 and 12.
    void eachUseHasItsOwnCopyAndParameters() {
        const Sketch sketch =
            withCell()
                .flow("Part", "'per_arrival': 2",
                      {use("Cell A", "Cell B", argument("Work time", "2")), use("Cell B", "Part leaves")})
                .starting("Watch", "wait 5\nprint NR(Cell A.Machine), NR(Cell B.Machine), NQ(Cell B.Cut.Queue)");
        QCOMPARE(times(sketch, {"Part"}), "9.5");
        QCOMPARE(means(sketch.run(), "queue/Cell %1.Cut.Queue/waiting_time", {"A", "B"}), "1 1.5");
        QCOMPARE(sketch.printed(), "0 1 1@5");
    }

    // A and C both need Ann.
    void aParameterCanBeASharedResource() {
        QCOMPARE(times(withCell({then(named("Cut", process("{'expression': 'Worker'}", "Work time")), "Out")})
                           .flow("A", {}, {use("Cell A", "A leaves")})
                           .flow("B", {}, {use("Cell B", "B leaves", argument("Worker", "Bo"))})
                           .flow("C", {}, {use("Cell C", "C leaves")}),
                       {"A", "B", "C"}),
                 "5 5 10");
    }

    // By In the cut takes 5. By Back or at the station Door, it takes 1 to the port Scrap, and 100 from there.
    void entitiesComeAndGoBySeveralPorts() {
        const QString cell =
            "'type': 'submodel', 'submodel': 'Cell', 'exits': [{'port': 'Scrap', 'next': 'Bin'}, {'port': 'Out', "
            "'next': 'A leaves'}]";
        QCOMPARE(times(withCell({kCut, "'type': 'entry', 'name': 'Back', 'next': 'Door'", then(station("Door"), "Look"),
                                 then(named("Look", delay("1")), "Scrap"), "'type': 'exit', 'name': 'Scrap'"})
                           .flow("A", {}, {named("Cell A", cell), named("Bin", delay("100"))})
                           .flow("B", {}, {"'type': 'go_to_entry', 'into': 'Cell A', 'entry': 'Back'"})
                           .flow("C", {}, {cell + ", 'entry': 'Back'"})
                           .flow("D", {}, {"'type': 'route', 'station': 'Cell A.Door', 'time': 2"}),
                       {"A", "B", "C", "D"}),
                 "5 101 101 103");
    }

    // A line is two cells, at its pace and twice that: 1 + 2 + 10 + 20.
    void parametersPassDownThroughNestedUses() {
        const auto line = [](const QString& name, const QString& pace, const QString& next) {
            return named(name, "'type': 'submodel', 'submodel': 'Line', 'exits': [{'port': 'End', 'next': '" + next +
                                   "'}], 'arguments': [" + argument("Pace", pace) + ']');
        };
        const Results results =
            Sketch(
                "'submodels': [{'name': 'Line'}, {'name': 'Cell'}], 'resources': [{'name': 'Machine', 'in': 'Cell', "
                "'busy_cost': 60}], 'expressions': [{'name': 'Work time', 'value': 5, 'in': 'Cell'}, {'name': "
                "'Pace', 'value': 0, 'in': 'Line'}], 'modules': [" +
                inside("Cell",
                       {"'type': 'entry', 'name': 'In', 'next': 'Cut'", kCut, "'type': 'exit', 'name': 'Out'"}) +
                ", " +
                inside("Line",
                       {"'type': 'entry', 'name': 'Start', 'next': 'First'",
                        use("First", "Second", argument("Work time", "Pace")),
                        use("Second", "End", argument("Work time", "2 * Pace")), "'type': 'exit', 'name': 'End'"}) +
                ']')
                .flow("A", {}, {line("Fast", "1", "Slow"), line("Slow", "10", "A leaves")})
                .run();
        QCOMPARE(mean(results, "entity/A/total_time"), 33);
        QCOMPARE(
            means(results, "resource/%1.Machine/busy_cost", {"Fast.First", "Fast.Second", "Slow.First", "Slow.Second"}),
            "1 2 10 20");
    }

    void eachUseHasItsOwnRandomNumbers() {
        const auto withUses = [](const QStringList& types) {
            Sketch sketch = withCell({then(named("Cut", delay("EXPO(5)")), "Out")});
            for (const QString& type : types) {
                sketch.flow(type, {}, {use("Cell " + type, type + " leaves")});
            }
            return totalTimes(sketch.run(), {"A", "B"});
        };
        const QList<double> two = withUses({"A", "B"});
        QVERIFY(two[0] != two[1]);
        QCOMPARE(withUses({"C", "B", "A"}), two);
    }

    void eachUseRunsItsOwnInitAndEndSim() {
        for (const auto& [method, expected] : {std::pair{"init", "2@0, 5@0"}, {"endSim", "2@7, 5@7"}}) {
            QCOMPARE(
                withCell()
                    .method(method, "print Work time", "'in': 'Cell'")
                    .flow("A", {}, {use("Cell A", "Cell B", argument("Work time", "2")), use("Cell B", "A leaves")})
                    .printed(),
                expected);
        }
    }

    // The entity passes A at 0 and B at 2, and the run ends at 7.
    void statisticsAreSharedUnlessTheyBelongToTheSubmodel() {
        const Results results =
            withCell({"'type': 'record', 'name': 'Cut', 'value': 'Work time', 'next': 'Note'",
                      then(named("Note", record("All", "Work time")), "Count"),
                      then(named("Count", assign("Own", "Own + 1")), "Sum"),
                      then(named("Sum", assign("Total", "Total + 1")), "Work"),
                      then(named("Work", delay("Work time")), "Out")},
                     "'variables': [{'name': 'Own', 'in': 'Cell'}, {'name': 'Total'}], 'statistics': [{'name': 'Seen', "
                     "'in': 'Cell', 'output': '100 * Total + 10 * Own + TAVG(Cut)'}], ")
                .flow("A", {}, {use("Cell A", "Cell B", argument("Work time", "2")), use("Cell B", "A leaves")})
                .run();
        QCOMPARE(means(results, "record/%1/value", {"Cell A.Cut", "Cell B.Cut", "All"}), "2 5 3.5");
        QCOMPARE(means(results, "user/Cell %1.Seen/value", {"A", "B"}), "212 215");
    }

    void faultsOfSubmodelsAreFoundBeforeTheRun() {
        const QString cell = use("Cell A", "A leaves");
        for (const auto& [sketch, code] :
             {std::pair{withCell().flow("A", {}, {then(delay("1"), "Cut"), cell}), "wrong_scope"},
              {withCell().flow("A", {}, {cell, "'type': 'exit'"}), "wrong_scope"},
              {withCell().flow("A", {}, {"'type': 'submodel', 'submodel': 'Cell'"}), "loose_exit"},
              {withCell().flow("A", {}, {use("Cell A", "A leaves", argument("Speed", "1"))}), "unknown_name"},
              {withCell().flow("A", {}, {cell + ", 'entry': 'Side'"}), "unknown_name"},
              {withCell().flow("A", {}, {delay("NR(Machine)"), cell}), "Machine"},
              {withCell({use("Cut", "Out")}).flow("A", {}, {cell}), "circular"}}) {
            VERIFY_CONTAINS(sketch.problems(), code);
            QVERIFY_THROWS_EXCEPTION(Failure, compiled(sketch.model()));
        }
        VERIFY_CONTAINS(withCell().flow("A", {}, {}).problems(), "unused_submodel");
    }

    // Only the rows of Plan count: 4 at the mill, then 6 at the lathe.
    void aSequenceTakesItsStepsFromATable() {
        QCOMPARE(shop("'tables': [{'name': 'Routes', 'columns': [{'name': 'Part'}, {'name': 'Where'}, {'name': "
                      "'Minutes'}], 'rows': [['Plan', 'Mill', 4], ['Other', 'Mill', 9], ['Plan', 'Lathe', 6]]}], "
                      "'sequences': [{'name': 'Plan', 'table': 'Routes', 'sequence_column': 'Part', 'station_column': "
                      "'Where', 'columns': [{'to': 'Work', 'column': 'Minutes'}]}]",
                      kFollowPlan, call())
                     .printed(),
                 "1 Mill@1, 1 Mill@5, 2 Lathe@6, 2 Lathe@12");
    }
};

QTEST_GUILESS_MAIN(RoutingTest)
#include "routing_test.moc"
