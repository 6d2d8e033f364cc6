#include "tests/support/traces.h"

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kPress = units("Press");

/// A, B and C each hold one resource, and ask for the next one's at 3, 5 and 4. Other entities keep coming.
Sketch ring(const QString& pressCapacity = "1", const QString& lastKeys = {}) {
    const auto grab = [](const QString& own, const QString& time, const QString& other, const QString& keys) {
        return QStringList{seize(units(own)), delay(time), seize(units(other), keys),
                           release(units(own) + ", " + units(other))};
    };
    return Sketch(
               "'run': {'length': 100}, "
               "'resources': [{'name': 'Press', 'capacity': " +
               pressCapacity + "}, {'name': 'Lathe'}, {'name': 'Saw'}]")
        .flow("A", {}, grab("Press", "3", "Lathe", {}))
        .flow("B", {}, grab("Lathe", "5", "Saw", {}))
        .flow("C", {}, grab("Saw", "4", "Press", lastKeys))
        .flow("Other", "'interval': 7", {});
}

/// The press is due to fail at 10, and its repair needs the fitter. Other entities keep coming until the end at 15.
Sketch workshop(const QString& press, const QString& fitter = "'capacity': 1", const QString& priority = "2") {
    return Sketch(
               "'run': {'length': 15}, 'schedules': [{'name': 'Shift', 'rows': [[1, 20], [0, 5]]}], "
               "'resources': [{'name': 'Press', " +
               press + "}, {'name': 'Fitter', " + fitter +
               "}], 'failures': [{'name': 'Jam', 'up': 10, 'down': 4, 'resources': [{'resource': 'Fitter'}], "
               "'priority': " +
               priority + "}]")
        .flow("Other", "'first': 9, 'interval': 7", {});
}

const QString kStopsWork = "'failures': [{'failure': 'Jam', 'rule': 'preempt'}]";
const QString kWorkWithFitter = process(kPress + ", " + units("Fitter"), "5");

}  // namespace

// Every expectation is worked out from docs/rules.md and docs/downtime.md.
class DeadlockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDeadlockNamesItsRingAndWhenItClosed() {
        const QString problems = ring().problems();
        QCOMPARE(problems.count("deadlock:"), 1);
        for (const char* part :
             {"at time 5 minutes", R"(A number 1 holds "Press" and waits for "Lathe")",
              R"(B number 2 holds "Lathe" and waits for "Saw")", R"(C number 3 holds "Saw" and waits for "Press")"}) {
            VERIFY_CONTAINS(problems, part);
        }
    }

    // In each, something after the run's end at 100 would open the ring.
    void aRingThatCanStillOpenIsNoDeadlock() {
        QCOMPARE(ring("1", "'patience': 200, 'reneged': 'C leaves'").problems(), "");
        QCOMPARE(ring().flow("Help", at(200), {assign("MR(Press)", "2")}).problems(), "");
        QCOMPARE(
            ring().flow("Help", at(200), {"'type': 'remove', 'from': 'C 3.Queue', 'removed': 'C leaves'"}).problems(),
            "");
        QCOMPARE(ring("2").flow("Long", {}, {process(kPress, "200")}).problems(), "");
    }

    // The failure takes the press from A, which keeps the fitter.
    void interruptedWorkCanKeepTheCrewFromItsRepair() {
        const QString problems = workshop(kStopsWork).flow("A", at(8), {kWorkWithFitter}).problems();
        for (const char* part : {"at time 10 minutes", R"(A number 1 holds "Fitter" and waits for "Press")",
                                 R"(the repair of "Press" waits for "Fitter")"}) {
            VERIFY_CONTAINS(problems, part);
        }
    }

    // Both units are down from 10, and A, who has the fitter, asks for one at 13.
    void aWaiterCanKeepTheCrewFromItsRepair() {
        for (const QString eachUnit : {"true", "false"}) {
            VERIFY_CONTAINS(workshop("'capacity': 2, 'failures': [{'failure': 'Jam', 'each_unit': " + eachUnit + "}]")
                                .flow("A", at(8), {seize(units("Fitter")), delay("5"), seize(kPress)})
                                .problems(),
                            "deadlock formed in replication 1 at time 13 minutes");
        }
    }

    // From 5 B waits for the unit that Long frees at 12. From 10 it needs the repair first, which needs A's unit.
    void aFailureThatWaitsForWorkCanCloseARing() {
        VERIFY_CONTAINS(workshop("'capacity': 2, 'failures': [{'failure': 'Jam', 'rule': 'wait'}]")
                            .flow("Long", {}, {process(kPress, "12")})
                            .flow("A", {}, {seize(kPress), delay("5"), seize(units("Fitter"))})
                            .flow("B", {}, {seize(units("Fitter")), delay("5"), seize(kPress)})
                            .problems(),
                        "deadlock formed in replication 1 at time 10 minutes");
    }

    // A second fitter is busy until 100. Or the break at 20 takes the only one from A, and the repair is more urgent.
    void aRepairThatWillGetItsCrewIsNoDeadlock() {
        QCOMPARE(workshop(kStopsWork, "'capacity': 2")
                     .flow("Long", {}, {process(units("Fitter"), "100")})
                     .flow("A", at(8), {kWorkWithFitter})
                     .problems(),
                 "");
        const QString onShift = "'schedule': 'Shift', 'schedule_rule': 'preempt'";
        QCOMPARE(workshop(kStopsWork, onShift, "1").flow("A", at(8), {kWorkWithFitter}).problems(), "");
        VERIFY_CONTAINS(workshop(kStopsWork, onShift, "2").flow("A", at(8), {kWorkWithFitter}).problems(), "deadlock");
    }
};

QTEST_GUILESS_MAIN(DeadlockTest)
#include "deadlock_test.moc"
