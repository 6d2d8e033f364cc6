#include "tests/support/runs.h"

#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

/// The serial numbers, as digits in the order in which the entities finish 10 minutes at the Desk.
double orderAtDesk(const QString& createKeys, const QString& rank, const QString& processKeys = "'priority': 2") {
    return mean(
        Sketch("'resources': [{'name': 'Desk'}], 'variables': [{'name': 'Order'}], 'statistics': [{'name': "
               "'Digits', 'output': 'Order'}], 'queues': [{'name': 'A 1.Queue', 'order': 'lowest', "
               "'at_selection': true, 'by': '" +
               rank + "'}]")
            .flow("A", createKeys,
                  {process(units("Desk"), "10", processKeys), assign("Order", "Order * 10 + Entity.SerialNumber")})
            .run(),
        "user/Digits/value");
}

}  // namespace

// Where two features meet at one instant. Every expected figure is worked out from the manual.
class MeetingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The rank is evaluated in the middle of the assignment. The press opens at 5, for B and then for A.
    void anAssignedCapacityServesAQueueThatIsRankedByAFormula() {
        const QString work = process(units("Press"), "1", "'queue': 'Line'");
        QCOMPARE(
            totalTimes(
                Sketch("'resources': [{'name': 'Press', 'capacity': 0}], 'expressions': [{'name': 'Inner', 'value': "
                       "'MX(1, 2, 3, 4, 5, 6, 7, 8, TNOW) - IDENT'}, {'name': 'Rank', 'value': 'Inner + Inner'}], "
                       "'queues': [{'name': "
                       "'Line', 'order': 'lowest', 'by': 'Rank', 'at_selection': true}]")
                    .flow("A", {}, {work})
                    .flow("B", {}, {work})
                    .flow("Opener", "'first': 5", {assign("MR(Press)", "1")})
                    .run(),
                {"A", "B"}),
            QList<double>({7, 6}));
    }

    // One of two units is off from 5 to 15. A's work ends at 5. If A keeps its unit to wait at the Desk, B has to stop
    // with 3 left; if A gives it back, B works on.
    void aBreakStopsOtherWorkIfWorkThatEndsWithTheShiftKeepsItsUnit() {
        const auto timeOfB = [](const QStringList& afterWork) {
            return mean(Sketch("'resources': [{'name': 'Desk'}, {'name': 'Team', 'schedule': 'Shift', 'schedule_rule': "
                               "'preempt'}], 'schedules': [{'name': 'Shift', 'rows': [[2, 5], [1, 10], [2]]}]")
                            .flow("A", {}, QStringList{seize(units("Team")), delay("5")} + afterWork)
                            .flow("B", {}, {process(units("Team"), "8")})
                            .flow("C", {}, {process(units("Desk"), "20")})
                            .run(),
                        "entity/B/total_time");
        };
        QCOMPARE(timeOfB({process(units("Desk"), "1"), release(units("Team"))}), 18);
        QCOMPARE(timeOfB({release(units("Team")), process(units("Desk"), "1")}), 8);
    }

    // They join in reverse order of rank, and all ranks are 0 by the first selection.
    void ranksThatTieAtSelectionGoToTheLongestWait() {
        QCOMPARE(orderAtDesk("'per_arrival': 4", "(5 - Entity.SerialNumber) * (TNOW < 5)"), 1234);
    }

    // The third comes at 2 with rank 0, when the second's has risen to 1. So it is the head, and interrupts the first.
    void aQueueIsRankedAfreshForANewcomerThatPreempts() {
        QCOMPARE(orderAtDesk("'interval': 1, 'max_arrivals': 3", "TNOW - Entity.CreateTime",
                             "'preempt': true, 'priority': '2 - (Entity.SerialNumber == 3)'"),
                 312);
    }

    // One of two units is free until 20. B wants both and blocks C, until C's rank passes B's at 5. The Search at 6
    // finds that out, so C works from 6 to 7.
    void oneWhomASearchBringsToTheHeadIsServed() {
        const QString inLine = "'queue': 'Line'";
        const Results results =
            Sketch(
                "'resources': [{'name': 'Team', 'capacity': 2}], 'queues': [{'name': 'Line', 'order': 'lowest', "
                "'at_selection': true, 'by': '(Entity.Type == C) * (5 - TNOW)'}]")
                .flow("A", {}, {process(units("Team"), "20")})
                .flow("B", {}, {process(units("Team", "2"), "1", inLine)})
                .flow("C", {}, {process(units("Team"), "1", inLine)})
                .flow("D", "'first': 6", {"'type': 'search', 'from': 'Line', 'else': 'D leaves'"})
                .run();
        QCOMPARE(totalTimes(results, {"B", "C"}), QList<double>({21, 7}));
    }

    // From 1 to 21 one unit of Team is free, but closed to priority 3 by the interrupted A. The Ds come at 2 and 3 with
    // the priorities 3 and 2. When the first gets the Desk at 5, the second is the head and takes that unit.
    void aNewHeadTakesTheMemberThatWasClosedToTheOldOne() {
        const Results results =
            Sketch(
                "'resources': [{'name': 'Desk'}, {'name': 'Team', 'capacity': 2}], 'sets': [{'name': 'Any', "
                "'members': ['Desk', 'Team']}], 'queues': [{'name': 'D 1.Queue', 'order': 'fifo'}]")
                .flow("A", {}, {process(units("Team", "2"), "10", "'priority': 3")})
                .flow("B", "'first': 1", {process(units("Team"), "20", "'priority': 1, 'preempt': true")})
                .flow("C", {}, {process(units("Desk"), "5")})
                .flow("D", "'first': 2, 'interval': 1, 'max_arrivals': 2",
                      {process("{'set': 'Any'}", "10", "'priority': '3 - (TNOW > 2)'")})
                .run();
        QCOMPARE(mean(results, "queue/D 1.Queue/waiting_time"), (3 + 2) / 2.0);
    }
};

QTEST_GUILESS_MAIN(MeetingsTest)
#include "meetings_test.moc"
