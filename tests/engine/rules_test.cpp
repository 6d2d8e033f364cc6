#include "engine/expression/functions.h"
#include "tests/support/traces.h"

#include <QTest>

#include <cmath>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kDesk = "'resources': [{'name': 'Desk'}]";
const QString kStaff =
    "'attributes': [{'name': 'Mine'}, {'name': 'Need', 'initial': 1}], 'resources': [{'name': 'Ann'}, {'name': 'Bo'}, "
    "{'name': 'Cy'}],"
    "'sets': [{'name': 'Staff', 'members': ['Ann', 'Bo', 'Cy']}]";
const QString kArena = "'run': {'compatibility': 'arena'}, ";

QString staff(const QString& rule) {
    return "{'set': 'Staff', 'rule': '" + rule + "', 'save': 'Mine'}";
}

/// Appends a digit to the variable Order.
QString note(const QString& digit) {
    return assign("Order", "Order * 10 + " + digit);
}

const QString kOrder = "'variables': [{'name': 'Order'}], 'statistics': [{'name': 'Digits', 'output': 'Order'}]";

}  // namespace

// Every expected figure is worked out from docs/rules.md.
class RulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sixtySecondsAreAMinuteInEveryBaseUnit() {
        const QString again = "'type': 'decide', 'branches': [{'if': 'N < 60', 'next': 'A 1'}]";
        for (const QString unit : {"seconds", "minutes", "hours", "days"}) {
            const QList<double> times = totalTimes(
                Sketch("'attributes': [{'name': 'N'}], 'run': {'hours_per_day': 7.5, 'units': '" + unit + "'}")
                    .flow("A", {}, {delay("1", "'units': 'seconds'"), assign("N", "N + 1"), again})
                    .flow("B", {}, {delay("1", "'units': 'minutes'")})
                    .run(),
                {"A", "B"});
            QVERIFY(times[0] == times[1]);
        }
        QCOMPARE(totalTimes(Sketch("'run': {'hours_per_day': 8, 'units': 'hours'}")
                                .flow("A", {}, {delay("2", "'units': 'days'")})
                                .run(),
                            {"A"}),
                 QList{16.0});
    }

    // In minutes, 0.3 - 0.1 is less than 0.2.
    void timesCompareExactlyInExpressions() {
        const Results results =
            Sketch("'attributes': [{'name': 'Due'}]")
                .flow("A", "'interval': 0.1, 'max_arrivals': 1000",
                      {assign("Due", "TNOW + 0.2"), delay("0.2"),
                       record("right",
                              "TNOW - Entity.CreateTime = 0.2 and TNOW = Due and TNOW >= Due and not TNOW > Due"),
                       record("right",
                              "TNOW mod 0.1 = 0 and TNOW div 0.1 = Entity.SerialNumber + 1 and AINT(TNOW - "
                              "Entity.CreateTime + 0.8) = 1")})
                .run();
        QCOMPARE(mean(results, "record/right/value"), 1);
    }

    void aTimeMayBeAnyDistribution() {
        for (const Function& function : builtInFunctions()) {
            const QStringList calls = {"", "(1)", "(1, 1)", "(0, 1, 2)", "(1, 1, 1, 1)"};
            if (function.op == Op::Draw) {
                const QString time = function.name + calls[function.arity < 0 ? 2 : function.arity];
                QVERIFY2(totalTimes(Sketch().flow("A", "'per_arrival': 20", {delay(time)}).run(), {"A"})[0] > 0,
                         qPrintable(time));
            }
        }
    }

    void aDelayOfZeroYieldsExceptInArenasMode() {
        const auto order = [](const QString& mode) {
            return mean(Sketch(mode + kOrder).flow("A", {}, {delay("0"), note("1")}).flow("B", {}, {note("2")}).run(),
                        "user/Digits/value");
        };
        QCOMPARE(order({}), 21);
        QCOMPARE(order(kArena), 12);
    }

    // 1 releases and goes on. 2 and 3 are served together; 2 hands over to 4, which goes ahead of 3.
    void thoseMadeReadyLastMoveFirst() {
        const Results results = Sketch(kOrder + ", 'resources': [{'name': 'Pool', 'capacity': 2}]")
                                    .flow("A", {}, {process(units("Pool", "2"), "5"), note("1")})
                                    .flow("B", at(1), {seize(units("Pool")), release(units("Pool")), note("2")})
                                    .flow("C", at(2), {seize(units("Pool")), note("3"), release(units("Pool"))})
                                    .flow("D", at(3), {seize(units("Pool")), note("4"), release(units("Pool"))})
                                    .run();
        QCOMPARE(mean(results, "user/Digits/value"), 1243);
    }

    void theEntitiesOfOneArrivalMoveInOrderBeforeTheNextEvent() {
        const Results results = Sketch(kOrder)
                                    .flow("A", "'per_arrival': 3", {note("Entity.SerialNumber")})
                                    .flow("B", {}, {note("9")})
                                    .run();
        QCOMPARE(mean(results, "user/Digits/value"), 1239);
    }

    void maxArrivalsCountsArrivalsAndMayFollowAVariable() {
        QCOMPARE(mean(Sketch().flow("A", "'interval': 1, 'per_arrival': 3, 'max_arrivals': 2", {}).run(),
                      "entity/A/number_in"),
                 6);
        QCOMPARE(mean(Sketch().flow("A", "'interval': 1, 'max_arrivals': 0", {}).run(), "entity/A/number_in"), 0);
        const Results results = Sketch("'variables': [{'name': 'Limit', 'initial': 100}]")
                                    .flow("A", "'interval': 1, 'max_arrivals': 'Limit'", {})
                                    .flow("B", at(4.5), {assign("Limit", "0")})
                                    .run();
        QCOMPARE(mean(results, "entity/A/number_in"), 5);
    }

    void aNegativeTimeIsZeroOnlyIfItComesFromADraw() {
        const QString data = "'attributes': [{'name': 'Drawn'}], 'variables': [{'name': 'Copy'}]";
        const auto problems = [&](const QString& value) {
            return Sketch(data)
                .flow("A", {}, {assign("Drawn", value), assign("Copy", "Drawn"), delay("Copy")})
                .problems();
        };
        QVERIFY(problems("UNIF(-2, -1)").contains("Number of such times: 1."));
        QVERIFY(problems("-1").contains("The time -1 is negative"));
        QCOMPARE(Sketch().flow("A", {}, {delay("1 / 7"), delay("1 / 7 - TNOW"), delay("0.3 - 0.1 - 0.2")}).problems(),
                 "");
    }

    // B waits for Ann and Bo. C, behind it in the queue, must leave Bo to it; D wants Cy and passes both.
    void aWaiterKeepsThoseBehindItFromWhatItWants() {
        const auto times = [](const QString& more) {
            const QString shared = "'queue': 'Line'";
            return totalTimes(Sketch(more + kStaff)
                                  .flow("A", {}, {process(units("Ann"), "10")})
                                  .flow("B", at(1), {process(units("Ann") + ',' + units("Bo"), "2", shared)})
                                  .flow("C", at(2), {process(units("Bo"), "1", shared)})
                                  .flow("D", at(3), {process(units("Cy"), "1", shared)})
                                  .run(),
                              {"B", "C", "D"});
        };
        QCOMPARE(times({}), (QList<double>{11, 11, 1}));
        QCOMPARE(times("'queues': [{'name': 'Line', 'overtaking': true}], "), (QList<double>{11, 1, 1}));
        QCOMPARE(times(kArena), (QList<double>{11, 11, 10}));
    }

    // When B leaves the queue at 10, C gets the second unit of Y, though no unit of Y was released.
    void aWaiterThatLeavesUnblocksThoseBehindIt() {
        const Results results = Sketch("'resources': [{'name': 'X'}, {'name': 'Y', 'capacity': 2}]")
                                    .flow("A", {}, {process(units("X"), "10")})
                                    .flow("B", at(1), {process(units("X") + ',' + units("Y"), "5", "'queue': 'Line'")})
                                    .flow("C", at(2), {process(units("Y"), "1", "'queue': 'Line'")})
                                    .run();
        QCOMPARE(totalTimes(results, {"C"}), QList{9.0});
    }

    // The stack's candidate is C, of priority 3, so D from the other queue goes first although B has priority 1.
    void theOrderPicksAQueuesCandidateAndPriorityPicksAmongQueues() {
        const Results results = Sketch(kDesk + ", 'queues': [{'name': 'Stack', 'order': 'lifo'}]")
                                    .flow("A", {}, {process(units("Desk"), "10")})
                                    .flow("B", at(1), {process(units("Desk"), "1", "'queue': 'Stack', 'priority': 1")})
                                    .flow("C", at(2), {process(units("Desk"), "1", "'queue': 'Stack', 'priority': 3")})
                                    .flow("D", at(3), {process(units("Desk"), "1")})
                                    .run();
        QCOMPARE(totalTimes(results, {"D", "C", "B"}), (QList<double>{8, 10, 12}));
    }

    void equalHeadsAlternateOnlyInArenasMode() {
        const auto times = [](const QString& mode) {
            return totalTimes(Sketch(mode + kDesk)
                                  .flow("A", {}, {process(units("Desk"), "1")})
                                  .flow("B", "'per_arrival': 2", {process(units("Desk"), "1")})
                                  .flow("C", "'per_arrival': 2", {process(units("Desk"), "1")})
                                  .run(),
                              {"B", "C"});
        };
        QCOMPARE(times({}), (QList{2.5, 4.5}));
        QCOMPARE(times(kArena), (QList<double>{3, 4}));
    }

    void aRuleNeverPicksWhatAnotherLineNeeds() {
        const Results results =
            Sketch(kStaff)
                .flow("A", {},
                      {process(staff("preferred_order") + ',' + units("Ann") + ',' + staff("preferred_order"), "1"),
                       record("last", "Mine")})
                .run();
        QCOMPARE(totalTimes(results, {"A"}), QList{1.0});
        QCOMPARE(mean(results, "record/last/value"), 3);
        QCOMPARE(mean(results, "resource/Bo/number_seized"), 1);
    }

    // Ann, Bo and Cy are released at 9, 5 and 7.
    void longestIdleTakesTheEarliestRelease() {
        const Results results = Sketch(kStaff)
                                    .flow("A", {}, {process(units("Ann"), "9")})
                                    .flow("B", {}, {process(units("Bo"), "5")})
                                    .flow("C", {}, {process(units("Cy"), "7")})
                                    .flow("D", at(10),
                                          {process(staff("longest_idle"), "1"), record("first", "Mine"),
                                           process(staff("longest_idle"), "1"), record("second", "Mine")})
                                    .run();
        QCOMPARE(mean(results, "record/first/value"), 2);
        QCOMPARE(mean(results, "record/second/value"), 3);
    }

    void smallestNumberBusyIgnoresCapacity() {
        const Results results =
            Sketch(
                "'resources': [{'name': 'Big', 'capacity': 9}, {'name': 'Small', 'capacity': 2}], 'sets': [{'name': "
                "'Pools', 'members': ['Big', 'Small']}]")
                .flow("A", "'per_arrival': 6", {process("{'set': 'Pools', 'rule': 'smallest_number_busy'}", "1")})
                .run();
        QCOMPARE(mean(results, "resource/Small/number_seized"), 2);
        QCOMPARE(mean(results, "resource/Big/number_seized"), 4);
    }

    void theRandomRulePicksEvenlyAmongTheFree() {
        const Results results =
            Sketch(kStaff)
                .flow("A", {}, {process(units("Bo"), "20000")})
                .flow("B", "'first': 1, 'interval': 1, 'max_arrivals': 10000", {process(staff("random"), "0.5")})
                .run();
        QVERIFY(std::abs(mean(results, "resource/Ann/number_seized") - 5000) < 4 * 50);
        QCOMPARE(mean(results, "resource/Bo/number_seized"), 1);
    }

    void aSetIsReleasedLastOrFirstSeized() {
        const auto busy = [](const QString& rule) {
            const Results results = Sketch(kStaff)
                                        .flow("A", {},
                                              {seize(staff("cyclical")), seize(staff("cyclical")), delay("1"),
                                               release("{'set': 'Staff', 'rule': '" + rule + "'}"), delay("3"),
                                               release("{'set': 'Staff'}")})
                                        .run();
            return QList{mean(results, "resource/Ann/utilization"), mean(results, "resource/Bo/utilization")};
        };
        QCOMPARE(busy("last_seized"), (QList{1.0, 0.25}));
        QCOMPARE(busy("first_seized"), (QList{0.25, 1.0}));
    }

    void aSetThatOnlyOthersHoldGivesUpItsLongestHeldMember() {
        const Results results = Sketch("'run': {'length': 10}, " + kStaff)
                                    .flow("A", {}, {seize(units("Cy"))})
                                    .flow("B", at(1), {seize(units("Ann"))})
                                    .flow("C", at(4), {release("{'set': 'Staff'}")})
                                    .run();
        QCOMPARE(mean(results, "resource/Cy/utilization"), 0.4);
        QCOMPARE(mean(results, "resource/Ann/utilization"), 0.9);
    }

    void cyclicalGoesOnAfterAMemberThatAnEarlierLineNames() {
        const Results results =
            Sketch(kStaff)
                .flow("A", {},
                      {process("{'set': 'Staff', 'rule': 'specific_member', 'index': 2}, " + staff("cyclical"), "1"),
                       record("next", "Mine")})
                .run();
        QCOMPARE(mean(results, "record/next/value"), 3);
    }

    void aProcessReleasesWhatItSeizedThoughTheExpressionHasChanged() {
        const Results results = Sketch(
                                    "'variables': [{'name': 'N', 'initial': 2}], 'resources': [{'name': 'Pool', "
                                    "'capacity': 5}], 'run': {'length': 8}")
                                    .flow("A", {}, {process(units("Pool", "N"), "4")})
                                    .flow("B", at(1), {assign("N", "1")})
                                    .run();
        QCOMPARE(mean(results, "resource/Pool/number_busy"), 1);
    }

    // At 2, C frees the unit that A has held longest. A pays for 2 minutes of it and for its loan of Van; B for all 9.
    void aReleaseOfOthersUnitsTakesTheLongestHeld() {
        const Results results =
            Sketch("'resources': [{'name': 'Bay', 'capacity': 2, 'busy_cost': 60}, {'name': 'Van', 'busy_cost': 6}]")
                .flow("A", {}, {seize(units("Bay")), process(units("Van"), "10")})
                .flow("B", at(1), {seize(units("Bay")), delay("9"), release(units("Bay"))})
                .flow("C", at(2), {release(units("Bay"))})
                .run();
        QCOMPARE(mean(results, "entity/A/total_cost"), 3);
        QCOMPARE(mean(results, "entity/B/total_cost"), 9);
        QVERIFY(results.warnings.empty());
    }

    void unitsOfADisposedHolderCostOtherUntilTheyAreReleased() {
        const Results results = Sketch("'resources': [{'name': 'Card', 'capacity': 3, 'busy_cost': 60}]")
                                    .flow("A", "'per_arrival': 2", {seize(units("Card"))})
                                    .flow("B", at(4), {release(units("Card", "2"))})
                                    .run();
        QCOMPARE(mean(results, "system/System/other_cost"), 8);
        QVERIFY(results.warnings.empty());
    }

    // Two are busy from 0 to 6. Capacity falls to 1 at 2 and to 0 at 8, so C, who comes at 3, starts at 6.
    void loweringCapacityLetsWorkFinishAsOvertime() {
        const Results results =
            Sketch("'resources': [{'name': 'Pool', 'capacity': 2, 'idle_cost': 60}], 'run': {'length': 10}")
                .flow("A", "'per_arrival': 2", {process(units("Pool"), "6")})
                .flow("B", at(2), {assign("MR(Pool)", "1"), delay("6"), assign("MR(Pool)", "0")})
                .flow("C", at(3), {process(units("Pool"), "1")})
                .run();
        QCOMPARE(totalTimes(results, {"C"}), QList{4.0});
        QCOMPARE(mean(results, "resource/Pool/overtime"), 4);
        QCOMPARE(mean(results, "resource/Pool/utilization"), 0.7);
        QCOMPARE(mean(results, "resource/Pool/scheduled_utilization"), 1.3);
        QCOMPARE(mean(results, "resource/Pool/idle_cost"), 1);
        QCOMPARE(mean(results, "resource/Pool/state_percent/Inactive"), 20);
        QCOMPARE(mean(results, "resource/Pool/state_spells/Busy"), 1);
    }

    // One unit stays busy throughout, so only the hand-over at 4 can end the state that A set.
    void aHandOverEndsASetState() {
        const Results results = Sketch(
                                    "'resources': [{'name': 'Oven', 'capacity': 2, 'state_set': 'S'}], 'state_sets': "
                                    "[{'name': 'S', 'states': [{'name': 'Heating'}]}]")
                                    .flow("Base", {}, {process(units("Oven"), "10")})
                                    .flow("A", {}, {process("{'resource': 'Oven', 'state': 'Heating'}", "4")})
                                    .flow("B", at(1), {process(units("Oven"), "1")})
                                    .run();
        QCOMPARE(mean(results, "resource/Oven/state_percent/Heating"), 40);
        QCOMPARE(mean(results, "resource/Oven/state_percent/Busy"), 60);
    }

    void anInfiniteResourceNeverMakesAnyoneWait() {
        const Results results = Sketch("'resources': [{'name': 'Air', 'capacity': 'infinite'}]")
                                    .flow("A", "'per_arrival': 50", {process(units("Air"), "2")})
                                    .run();
        QCOMPARE(mean(results, "resource/Air/number_busy"), 50);
        QCOMPARE(mean(results, "resource/Air/utilization"), 0);
        QVERIFY(std::isinf(mean(results, "resource/Air/number_scheduled")));
    }

    void aChangeOfTypeKeepsTheHoldingCostAndInitialCostsStayOutOfTheSystem() {
        const Results results =
            Sketch(
                "'entities': [{'name': 'Raw', 'holding_cost': 60, 'initial_cost': {'transfer': 5}}, {'name': 'Done', "
                "'holding_cost': 600}]")
                .flow("Raw", {}, {delay("1"), assign("Entity.Type", "Done"), assign("Entity.Type", "Done"), delay("3")})
                .run();
        QCOMPARE(mean(results, "entity/Done/total_cost"), 9);
        QCOMPARE(mean(results, "entity/Done/number_in"), 1);
        QCOMPARE(mean(results, "entity/Raw/number_out"), 1);
        QCOMPARE(mean(results, "entity/Raw/wip"), 0.25);
        QCOMPARE(row(results, "entity/Raw/total_time").count, 0);
        QCOMPARE(mean(results, "system/System/total_cost"), 4);
        QCOMPARE(mean(results, "system/System/number_in"), 1);
    }

    // B waits from 1 to 6, across the warm-up at 4, and is still being served at the end.
    void aWaitAcrossTheWarmUpCountsInFullButItsCostDoesNot() {
        const Results results =
            Sketch("'run': {'warmup': 4, 'length': 8}, 'entities': [{'name': 'B', 'holding_cost': 60}], " + kDesk)
                .flow("A", {}, {process(units("Desk"), "6")})
                .flow("B", at(1), {process(units("Desk"), "9")})
                .run();
        QCOMPARE(mean(results, "queue/B 1.Queue/waiting_time"), 5);
        QCOMPARE(mean(results, "queue/B 1.Queue/number_waiting"), 0.5);
        QCOMPARE(mean(results, "system/System/wait_cost"), 2);
        QCOMPARE(mean(results, "system/System/value_added_cost"), 2);
        QCOMPARE(mean(results, "entity/B/number_in"), 0);
    }

    void recordsAndUserStatisticsFollowTheirDefinitions() {
        const Results results = Sketch(
                                    "'run': {'length': 8}, 'variables': [{'name': 'N', 'report': true}],"
                                    "'statistics': [{'name': 'Twice', 'time_average': '2 * N'}, {'name': 'End', "
                                    "'output': 'NC(Passed) + TAVG(Gap) + DMAX(Twice)'}]")
                                    .flow("A", "'interval': 2, 'max_arrivals': 3",
                                          {assign("N", "N + 1"), delay("0.3"),
                                           "'type': 'record', 'name': 'Age', 'since': 'Entity.CreateTime'",
                                           "'type': 'record', 'name': 'Gap', 'between': true",
                                           "'type': 'record', 'name': 'Passed', 'count': 1.5"})
                                    .run();
        QCOMPARE(mean(results, "user/N/value"), 2.25);
        QCOMPARE(mean(results, "user/Twice/value"), 4.5);
        QVERIFY(mean(results, "record/Age/value") == 0.3);
        QCOMPARE(row(results, "record/Gap/value").count, 2);
        QCOMPARE(mean(results, "user/End/value"), 4.5 + 2 + 6);
    }

    void chancesShareOutTheEntities() {
        const QString split =
            "'type': 'decide', 'branches': [{'chance': 10, 'next': 'Few'}, {'chance': 0, 'next': 'Few'}, {'chance': "
            "60, 'next': 'A leaves'}]";
        const Results results = Sketch()
                                    .flow("A", "'per_arrival': 100000",
                                          {split, "'type': 'record', 'name': 'Rest', 'count': 1, 'next': 'A leaves'",
                                           "'type': 'record', 'name': 'Few', 'count': 1"})
                                    .run();
        QVERIFY(std::abs(mean(results, "record/Few/count") - 10'000) < 4 * 95);
        QVERIFY(std::abs(mean(results, "record/Rest/count") - 30'000) < 4 * 145);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
