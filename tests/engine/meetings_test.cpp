#include "tests/support/runs.h"

#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

// Where two features meet at one instant. Every expected figure is worked out by hand from docs/downtime.md.
class MeetingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
};

QTEST_GUILESS_MAIN(MeetingsTest)
#include "meetings_test.moc"
