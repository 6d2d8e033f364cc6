#include "tests/support/traces.h"

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kPress = units("Press");

QString lasting(int length) {
    return QString("'run': {'length': %1}, ").arg(length);
}

/// The resource Press with those keys and the failure Jam, and a Fitter.
QString jamming(const QString& press, const QString& use, const QString& jam, const QString& fitter = "'capacity': 1") {
    return "'resources': [{'name': 'Press', " + press + ", 'failures': [{'failure': 'Jam', " + use +
           "}]}, {'name': 'Fitter', " + fitter + "}], 'failures': [{'name': 'Jam', " + jam + "}]";
}

const QString kByFitter = ", 'resources': [{'resource': 'Fitter'}]";

QString onShift(const QString& rule, const QString& rows) {
    return "'resources': [{'name': 'Press', 'schedule': 'Shift', 'state_set': 'States', 'schedule_rule': '" + rule +
           "'}], 'state_sets': [{'name': 'States', 'states': [{'name': 'Changing'}]}],"
           "'schedules': [{'name': 'Shift', 'rows': " +
           rows + "}]";
}

QString onTwoShifts(const QString& pressRows, const QString& latheRows) {
    return "'resources': [{'name': 'Press', 'schedule': 'P', 'schedule_rule': 'preempt'},"
           "{'name': 'Lathe', 'schedule': 'L', 'schedule_rule': 'preempt'}],"
           "'schedules': [{'name': 'P', 'rows': " +
           pressRows + "}, {'name': 'L', 'rows': " + latheRows + "}]";
}

const QString kBoth = kPress + ", " + units("Lathe");

const QString kFamilies =
    ", 'attributes': [{'name': 'Family'}], 'variables': [{'name': 'Change', 'initial': [[0, 2, 3], [4, 0, 5], [6, 7, "
    "0]]}]";

/// One minute of work after its set-up.
QStringList job(int family, const QString& line = kPress, const QString& first = "0") {
    return {assign("Family", QString::number(family)),
            process(line, "1",
                    "'queue': 'Jobs', 'setup': {'family': 'Family', 'time': 'Change(Setup.From, Setup.To)', "
                    "'state': 'Changing', 'first': " +
                        first + "}")};
}

}  // namespace

// Every expected figure is worked out from docs/downtime.md and docs/rules.md, or comes from theory.
class DowntimeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Unit 1 works 0-4 and is down 4-7. The job goes on with unit 2, 4-6, which is no new seize.
    void workMovesToAnotherUnitWhenItsOwnFails() {
        const Results results =
            Sketch(lasting(20) + jamming("'capacity': 2, 'report_units': true", "'each_unit': true, 'rule': 'preempt'",
                                         "'up': 4, 'up_in_state': 'busy', 'down': 3"))
                .flow("A", {}, {process(kPress, "6")})
                .run();
        QCOMPARE(mean(results, "entity/A/total_time"), 6);
        const QStringList figures = {"utilization", "number_seized", "state_percent/Idle"};
        QCOMPARE(means(results, "unit/Press #1/%1", figures), "0.2 1 65");
        QCOMPARE(means(results, "unit/Press #2/%1", figures), "0.1 0 90");
        QCOMPARE(mean(results, "unit/Press #1/state_percent/Failed"), 15);
        QCOMPARE(means(results, "resource/Press/%1", {"failures", "number_failed", "state_percent/Idle"}), "1 0.15 70");
    }

    // Due at 5, while A works until 8. The free unit alone is back at 7; the whole resource is repaired 8-10.
    void aFreeUnitIsRepairedWithoutWaitingForTheOthers() {
        for (const auto& [eachUnit, expected] : {std::pair{"true", "8 2"}, {"false", "8 5"}}) {
            QCOMPARE(times(Sketch(jamming("'capacity': 2", QString("'each_unit': ") + eachUnit, "'up': 5, 'down': 2"))
                               .flow("A", {}, {process(kPress, "8")})
                               .flow("B", at(6), {process(kPress, "1")}),
                           {"A", "B"}),
                     expected);
        }
    }

    // The units take turns, and are down 5-15 and 7-17. The job of time 8 waits until 15.
    void eachUnitCountsItsOwnReleases() {
        const Results results =
            Sketch(lasting(20) + jamming("'capacity': 2", "'each_unit': true", "'count': 2, 'down': 10"))
                .flow("A", every(2, 5), {process(kPress, "1")})
                .run();
        QCOMPARE(row(results, "entity/A/total_time").max, 8);
        QCOMPARE(means(results, "resource/Press/%1", {"failures", "number_failed", "state_percent/Failed"}), "2 1 40");
    }

    // Six jobs that never overlap.
    void theUnitRuleDecidesWhichUnitWorks() {
        for (const auto& [rule, expected] : {std::pair{"longest_idle", "2 2 2"}, {"preferred_order", "6 0 0"}}) {
            const Results results =
                Sketch(
                    QString("'resources': [{'name': 'Press', 'capacity': 3, 'report_units': true, 'unit_rule': '%1'}]")
                        .arg(rule))
                    .flow("A", every(2, 6), {process(kPress, "1")})
                    .run();
            QCOMPARE(means(results, "unit/Press #%1/number_seized", {"1", "2", "3"}), expected);
        }
    }

    // The machine repair queue: 0 to 3 units are down in the proportions 1 : 3/4 : 6/16 : 6/64, or 32 : 24 : 12 : 3.
    void unitsThatShareAFitterFollowTheory() {
        const Results results = Sketch(lasting(50'000) + jamming("'capacity': 3", "'each_unit': true",
                                                                 "'up': 'EXPO(4)', 'down': 'EXPO(1)'" + kByFitter))
                                    .flow("A", {}, {})
                                    .run();
        VERIFY_NEAR(mean(results, "resource/Press/number_failed"), 57.0 / 71, 0.03);
        VERIFY_NEAR(mean(results, "resource/Fitter/utilization"), 39.0 / 71, 0.015);
        VERIFY_NEAR(mean(results, "resource/Press/state_percent/Failed"), 300.0 / 71, 0.5);
    }

    // Due at 10, but the fitter works for A 8-12. The repair is 12-16, at 1 a minute.
    void aRepairWaitsForItsCrew() {
        const Results results = Sketch(lasting(20) + jamming("'capacity': 1", "'rule': 'wait'",
                                                             "'up': 10, 'down': 4" + kByFitter, "'busy_cost': 60"))
                                    .flow("A", at(8), {process(units("Fitter"), "4")})
                                    .run();
        QCOMPARE(mean(results, "resource/Press/state_percent/Failed"), 30);
        QCOMPARE(mean(results, "queue/Jam.Queue/waiting_time"), 2);
        QCOMPARE(means(results, "system/System/%1", {"other_cost", "total_cost", "number_in", "number_out"}),
                 "4 8 1 1");
    }

    // A works 8-13. The repair is 13-17 under wait, else 10-14; then A needs 3 or 5 more. B, from 11, is last.
    void theCrewIsCalledWhenTheRepairCanStart() {
        for (const auto& [rule, expected] :
             {std::pair{"wait", "5 7"}, {"ignore", "5 4"}, {"preempt", "9 7"}, {"restart", "11 9"}}) {
            QCOMPARE(times(Sketch(jamming("'capacity': 1", QString("'rule': '%1'").arg(rule),
                                          "'up': 10, 'down': 4" + kByFitter))
                               .flow("A", at(8), {process(kPress, "5")})
                               .flow("B", at(11), {process(kPress, "1")}),
                           {"A", "B"}),
                     expected);
        }
    }

    // The fitter is off 12-17. The repair from 10 ends at 14, at 17 + 2 or at 17 + 4, and A a minute later.
    void theEndOfTheCrewsShiftCanStopARepair() {
        for (const auto& [rule, expected] :
             {std::pair{"wait", "4"}, {"ignore", "4"}, {"preempt", "9"}, {"restart", "11"}}) {
            QCOMPARE(times(Sketch("'schedules': [{'name': 'Shift', 'rows': [[1, 12], [0, 5], [1]]}], " +
                                  jamming("'capacity': 1", "'rule': 'wait'", "'up': 10, 'down': 4" + kByFitter,
                                          QString("'schedule': 'Shift', 'schedule_rule': '%1'").arg(rule)))
                               .flow("A", at(11), {process(kPress, "1")}),
                           {"A"}),
                     expected);
        }
    }

    // The fitter is ill 12-17, so the repair takes 10-12 and 17-19.
    void theCrewsOwnFailureStopsARepair() {
        QCOMPARE(times(Sketch("'resources': [{'name': 'Press', 'failures': [{'failure': 'Jam'}]}, {'name': 'Fitter', "
                              "'failures': [{'failure': 'Ill', 'rule': 'preempt'}]}], 'failures': [{'name': 'Ill', "
                              "'up': 12, 'down': 5}, {'name': 'Jam', 'up': 10, 'down': 4" +
                              kByFitter + "}]")
                           .flow("A", at(11), {process(kPress, "1")}),
                       {"A"}),
                 "9");
    }

    // Jam is due at 10 and repaired by 15. Service, due at 12, follows 15-19.
    void overlappingFailuresShowTheirCausesInTurn() {
        const Sketch sketch =
            Sketch(lasting(20) +
                   "'resources': [{'name': 'Press', 'state_set': 'States', 'failures': [{'failure': 'Service'}, "
                   "{'failure': 'Jam'}]}], 'failures': [{'name': 'Service', 'up': 12, 'down': 4}, {'name': 'Jam', "
                   "'up': 10, 'down': 5}], 'state_sets': [{'name': 'States', 'states': [{'name': 'Jammed', 'when': "
                   "'Jam'}, {'name': 'Serviced', 'when': 'Service'}]}]")
                .flow("A", "'first': 13, 'interval': 3", {call()})
                .method("Show", "print STATE(Press) = Jammed, STATE(Press) = Serviced, STATE(Press) = Failed");
        QCOMPARE(sketch.printed(), "1 0 1@13, 0 1 1@16, 0 0 0@19");
        QCOMPARE(means(sketch.run(), "resource/Press/state_percent/%1", {"Jammed", "Serviced", "Idle"}), "25 20 55");
    }

    // A's two units are one release, B's at 2 is the second, and C's at 3 does not count. Down 3-8, and after D and
    // E again 10-15.
    void releasesDuringAFailureDoNotCount() {
        QCOMPARE(times(Sketch(jamming("'capacity': 3", "'rule': 'wait'", "'count': 2, 'down': 5"))
                           .flow("A", {}, {process(units("Press", "2"), "1")})
                           .flow("B", {}, {process(kPress, "2")})
                           .flow("C", at(1), {process(kPress, "2")})
                           .flow("D", at(4), {process(kPress, "1")})
                           .flow("E", at(9), {process(kPress, "1")})
                           .flow("F", at(11), {process(kPress, "1")}),
                       {"C", "D", "E", "F"}),
                 "2 5 1 5");
    }

    // One of two is busy from 12, so the break is 12-17.
    void aBreakStartsOnceTheWorkFitsTheNewCapacity() {
        QCOMPARE(times(Sketch(onShift("wait", "[[2, 10], [1, 5], [2]]"))
                           .flow("A", {}, {process(kPress, "12")})
                           .flow("B", {}, {process(kPress, "30")})
                           .flow("C", at(11), {process(kPress, "1")}),
                       {"C"}),
                 "7");
    }

    // The break is 14-19. That skips the row 15-17, so B starts at 20; in Arena's mode that row starts at 19.
    void anOverrunSkipsARowOrPutsItOff() {
        for (const auto& [run, expected] : {std::pair{"", "10"}, {"'run': {'compatibility': 'arena'}, ", "9"}}) {
            QCOMPARE(times(Sketch(run + onShift("wait", "[[1, 10], [0, 5], [1, 2], [0, 3]]"))
                               .flow("A", {}, {process(kPress, "14")})
                               .flow("B", at(11), {process(kPress, "1")}),
                           {"B"}),
                     expected);
        }
    }

    void aHolderHasTheSmallestOfItsPriorities() {
        QCOMPARE(times(Sketch("'resources': [{'name': 'Press', 'capacity': 2}]")
                           .flow("A", {},
                                 {seize(kPress, "'priority': 1"), seize(kPress, "'priority': 3"), delay("10"),
                                  release(units("Press", "2"))})
                           .flow("B", at(1), {process(kPress, "2", "'priority': 2, 'preempt': true")}),
                       {"A", "B"}),
                 "10 11");
    }

    void aSmallHolderIsSparedIfALaterVictimIsEnough() {
        QCOMPARE(times(Sketch("'resources': [{'name': 'Press', 'capacity': 4}]")
                           .flow("Small", {}, {process(kPress, "10", "'priority': 4")})
                           .flow("Big", {}, {process(units("Press", "3"), "10", "'priority': 3")})
                           .flow("Urgent", at(2), {process(units("Press", "3"), "2", "'preempt': true")}),
                       {"Small", "Big", "Urgent"}),
                 "10 12 2");
    }

    // The one unit of 7-10 is too few for Big, and Small stays behind it. Both lose 5-10.
    void interruptedEntitiesDoNotOvertakeEachOther() {
        QCOMPARE(times(Sketch(onShift("preempt", "[[3, 5], [0, 2], [1, 3], [3]]"))
                           .flow("Big", {}, {process(units("Press", "2"), "10")})
                           .flow("Small", at(1), {process(kPress, "10")}),
                       {"Big", "Small"}),
                 "15 15");
    }

    // A has the press back at 4, so B cannot slip in at 5, and the lathe at 8. Its other 8 minutes end at 16.
    void twoLostResourcesComeBackSeparately() {
        QCOMPARE(times(Sketch(onTwoShifts("[[1, 2], [0, 2], [1]]", "[[1, 3], [0, 5], [1]]"))
                           .flow("A", {}, {process(kBoth, "10")})
                           .flow("B", at(5), {process(kPress, "1", "'priority': 1")}),
                       {"A", "B"}),
                 "16 12");
    }

    // The break is 4-8. A delay of 3 that would begin at 6 begins at 8; one at 9 is not held up.
    void aHolderOutsideADelayIsStoppedAtItsNext() {
        for (const auto& [source, expected] : {std::pair{"wait 6", "11"}, {"wait 9", "12"}}) {
            QCOMPARE(times(Sketch(onShift("preempt", "[[1, 4], [0, 4], [1]]"))
                               .flow("A", {}, {seize(kPress), call("Pause"), delay("3"), release(kPress)})
                               .method("Pause", source),
                           {"A"}),
                     expected);
        }
    }

    // The set-ups are 1 for the first, then 2, none, 5 and 6: 14 of the 20 minutes.
    void aSetUpDependsOnThePreviousJob() {
        Sketch sketch(lasting(20) + onShift("wait", "[[1]]") + kFamilies);
        for (const auto& [type, family] : {std::pair{"A", 1}, {"B", 2}, {"C", 2}, {"D", 3}, {"E", 1}}) {
            sketch.flow(type, {}, job(family, kPress, "1"));
        }
        QCOMPARE(times(sketch, {"A", "B", "C", "D", "E"}), "2 5 6 12 19");
        QCOMPARE(means(sketch.run(), "resource/Press/state_percent/%1", {"Changing", "Busy"}), "70 25");
        QCOMPARE(means(sketch.run(), "entity/E/%1_time", {"wait", "non_value_added", "value_added"}), "12 6 1");
    }

    // The break 2-5 stops a set-up of 4, which then takes 2 more, or all 4 again.
    void aSetUpCanBeInterrupted() {
        for (const auto& [rule, expected] : {std::pair{"preempt", "8 3 4 20"}, {"restart", "10 3 6 30"}}) {
            const Results results = Sketch(lasting(20) + onShift(rule, "[[1, 2], [0, 3], [1]]") + kFamilies)
                                        .flow("A", {}, job(1, kPress, "4"))
                                        .run();
            QCOMPARE(means(results, "%1",
                           {"entity/A/total_time", "entity/A/wait_time", "entity/A/non_value_added_time",
                            "resource/Press/state_percent/Changing"}),
                     expected);
        }
    }

    // From the families 1 and 3 to 2 takes 2 and 7.
    void theSlowestUnitDecidesASetUp() {
        QCOMPARE(times(Sketch(onShift("wait", "[[2]]") + kFamilies)
                           .flow("A", {}, job(1))
                           .flow("B", {}, job(3))
                           .flow("C", at(2), job(2, units("Press", "2"))),
                       {"C"}),
                 "8");
    }

    // B stops A at 2, and is done after 2 + 1. A then needs 2 + 9, and leaves the press set up for its own family.
    void interruptedWorkSetsUpAgainAfterAnotherFamily() {
        const auto urgent = [](const QString& family, const QString& time, const QString& priority) {
            return QStringList{process(
                kPress, time,
                "'preempt': true, 'priority': " + priority + ", 'setup': {'time': 2, 'family': " + family + '}')};
        };
        QCOMPARE(times(Sketch("'resources': [{'name': 'Press'}]")
                           .flow("A", {}, urgent("1", "11", "3"))
                           .flow("B", at(2), urgent("2", "1", "1"))
                           .flow("C", at(20), urgent("2", "1", "3")),
                       {"A", "B", "C"}),
                 "16 3 3");
    }

    void workThatAlwaysRestartsEndsARunWithNoLength() {
        VERIFY_CONTAINS(Sketch(onShift("restart", "[[1, 1], [0, 1]]")).flow("A", {}, {process(kPress, "2")}).problems(),
                        "endless_run: Resource \"Press\"");
    }

    // C follows A with no set-up, and B then needs 2.
    void aQueueCanPreferTheFamilyThatIsSetUp() {
        QCOMPARE(times(Sketch(onShift("wait", "[[1]]") + kFamilies +
                              ", 'queues': [{'name': 'Jobs', 'order': 'highest', 'by': 'Family = SETUP(Press)', "
                              "'at_selection': true}]")
                           .flow("A", {}, job(1))
                           .flow("B", {}, job(2))
                           .flow("C", {}, job(1)),
                       {"A", "B", "C"}),
                 "1 5 2");
    }

    // On joining, X has 12 / 1 and Y 40 / 5. At 10 they have 2 and 6.
    void aCriticalRatioIsEvaluatedAtSelection() {
        const auto order = [](const QString& due, const QString& work) {
            return QStringList{assign("Due", due), assign("Work", work), process(kPress, "Work", "'queue': 'Jobs'")};
        };
        for (const auto& [afresh, expected] : {std::pair{"true", "11 16"}, {"false", "16 15"}}) {
            QCOMPARE(times(Sketch(QString("'resources': [{'name': 'Press'}], 'attributes': [{'name': 'Due'}, {'name': "
                                          "'Work'}], 'queues': [{'name': 'Jobs', 'order': 'lowest', 'by': "
                                          "'(Due - TNOW) / Work', 'at_selection': %1}]")
                                      .arg(afresh))
                               .flow("First", {}, order("0", "10"))
                               .flow("X", {}, order("12", "1"))
                               .flow("Y", {}, order("40", "5")),
                           {"X", "Y"}),
                     expected);
        }
    }

    // One minute in 7 and one in 11 first coincide at 76.
    void aRunGoesOnWhileSchedulesCanFreeSomebody() {
        const Sketch sketch =
            Sketch(onTwoShifts("[[0, 6], [1, 1]]", "[[0, 10], [1, 1]]")).flow("A", {}, {process(kBoth, "1")});
        QCOMPARE(mean(sketch.run(), "system/System/end_time"), 77);
        QCOMPARE(sketch.problems(), "");
    }

    // The fitter is off 12-17, and would finish the repair then.
    void aRunMayEndDuringAnInterruptedRepair() {
        const Sketch sketch = Sketch("'schedules': [{'name': 'Shift', 'rows': [[1, 12], [0, 5]]}], " +
                                     jamming("'capacity': 1", "'rule': 'wait'", "'up': 10, 'down': 4" + kByFitter,
                                             "'schedule': 'Shift', 'schedule_rule': 'preempt'"))
                                  .flow("A", {}, {delay("13")});
        QCOMPARE(mean(sketch.run(), "system/System/end_time"), 13);
        QCOMPARE(sketch.problems(), "");
    }

    // The shifts never coincide, so the arrival at 9 is the last event. The press was on for 8 of those 9 minutes.
    void aRunEndsWhenSchedulesCanFreeNobody() {
        const Sketch sketch =
            Sketch(onTwoShifts("[[1, 8], [0, 8]]", "[[0, 8], [1, 8]]")).flow("A", at(9), {process(kBoth, "1")});
        QCOMPARE(mean(sketch.run(), "system/System/end_time"), 9);
        QCOMPARE(mean(sketch.run(), "resource/Press/number_scheduled"), 8.0 / 9);
        VERIFY_CONTAINS(sketch.problems(), "left_waiting");
    }
};

QTEST_GUILESS_MAIN(DowntimeTest)
#include "downtime_test.moc"
