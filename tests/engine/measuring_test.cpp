#include "tests/support/traces.h"

#include <cmath>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kDesk = "'resources': [{'name': 'Desk'}]";

/// What a method prints of the expressions at that time, which is left out.
QString valuesAt(double time, Sketch sketch, const QString& expressions) {
    return sketch.starting("Watch", QString("wait %1\nprint ").arg(time) + expressions).printed().section('@', 0, 0);
}

/// Four callers come at 0 to 3 and talk for 3 each, so they wait 0, 2, 4 and 6. Their sizes are 10 to 40.
Sketch callers(const QString& statistics = {}, const QString& talkKeys = {}) {
    return Sketch(
               "'run': {'length': 12}, 'attributes': [{'name': 'Size'}], 'resources': [{'name': 'Desk', "
               "'busy_cost': 60, 'use_cost': 2}], 'statistics': [" +
               statistics + ']')
        .flow("A", every(1, 4), {assign("Size", "10 * IDENT"), named("Talk", process(units("Desk"), "3", talkKeys))});
}

/// Level is 0 until 2, then 1 until 5, 4 until 6, 1 until 7, 9 until 8 and 0 until the end at 10.
Sketch levels(const QString& statistic, int warmup = 0) {
    return Sketch(QString("'run': {'length': 10, 'warmup': %1}, 'variables': [{'name': 'Level'}], 'statistics': "
                          "[{'name': 'S', %2}]")
                      .arg(warmup)
                      .arg(statistic))
        .flow("A", at(2),
              {assign("Level", "1"), delay("3"), assign("Level", "4"), delay("1"), assign("Level", "1"), delay("1"),
               assign("Level", "9"), delay("1"), assign("Level", "0")});
}

const QString kFrequencies =
    "'frequency': 'Level', 'categories': [{'name': 'Empty', 'value': 0, 'exclude': true}, {'name': 'High', 'above': 1, "
    "'up_to': 4}, {'name': 'Low', 'above': 0, 'up_to': 1}]";

/// Observes TNOW at the times 0, 1, 2 and so on.
Results clockReadings(const QString& run, const QString& keys) {
    return Sketch("'run': {" + run + '}').flow("A", "'interval': 1", {record("R", "TNOW") + ", " + keys}).run();
}

QString along(const Results& results, const QString& name, const QString& statistic) {
    QStringList figures;
    for (const Statistic& row : results.statistics) {
        if (row.name == name && row.statistic == statistic) {
            figures += QString::number(row.mean);
        }
    }
    return figures.join(' ');
}

}  // namespace

// Every expected figure is worked out from docs/results.md and docs/expressions.md, or comes from theory.
class MeasuringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Of 0 to 199, 100 are at or under 99, 180 under 179, 199 under 198, and 50 under 49.
    void percentilesOfSmallWholeNumbersAreExact() {
        const Results results = clockReadings("'length': 199", "'percentiles': [50, 90, 99.5, 0.1], 'threshold': 49");
        QCOMPARE(means(results, "record/R/%1", {"p50", "p90", "p99.5", "p0.1", "share_under"}), "99 179 198 0 0.25");
    }

    void otherPercentilesAreWithinTheirStatedError() {
        const Results results = clockReadings("'length': 19999", "'percentiles': [10, 50, 99]");
        for (const int percent : {10, 50, 99}) {
            const double exact = 200 * percent - 1;
            VERIFY_NEAR(mean(results, QString("record/R/p%1").arg(percent)), exact, 0.004 * exact);
        }
    }

    // M/M/1 at a load of a half: P(wait > t) = exp(-t / 2) / 2, and the total time is exponential with mean 2.
    void percentilesOfAQueueFollowTheory() {
        const Results results =
            Sketch(kDesk +
                   ", 'run': {'length': 20000, 'replications': 10}, 'statistics': [{'name': 'Wait', 'queue': "
                   "'A 1.Queue', 'percentiles': [40, 90], 'threshold': 1}, {'name': 'Stay', 'entity': 'A', 'measure': "
                   "'total_time', 'percentiles': [50]}, {'name': 'Inside', 'entity': 'A', 'measure': 'wip', "
                   "'threshold': 2}]")
                .flow("A", "'interval': 'EXPO(2)'", {process(units("Desk"), "EXPO(1)")})
                .run();
        QCOMPARE(mean(results, "user/Wait/p40"), 0);
        VERIFY_NEAR(mean(results, "user/Wait/p90"), 2 * std::log(5), 0.2);
        VERIFY_NEAR(mean(results, "user/Wait/share_under"), 1 - std::exp(-0.5) / 2, 0.012);
        VERIFY_NEAR(mean(results, "user/Stay/p50"), 2 * std::log(2), 0.05);
        VERIFY_NEAR(mean(results, "user/Inside/share_under"), 1 - 0.125, 0.01);
        QVERIFY(row(results, "user/Wait/p90").halfWidth > 0);
    }

    // 0 to 9 fall as: 0 1 | 2 3 | 4 5 6 | 7 8 9.
    void aBinHasItsLowerEndAndTheLastHasBoth() {
        QCOMPARE(along(clockReadings("'length': 9", "'histogram': {'from': 2, 'to': 6, 'bins': 2}"), "R", "histogram"),
                 "20 20 30 30");
    }

    // In the base unit, 20 seconds is a third, which no whole number of ticks or digits gives exactly.
    void aWaitOfJustTheThresholdIsUnderIt() {
        const Results results =
            Sketch(kDesk + ", 'statistics': [{'name': 'S', 'queue': 'A 1.Queue', 'threshold': '20 / 60'}]")
                .flow("A", "'first': 1000.1, 'per_arrival': 4", {process(units("Desk"), "20", "'units': 'seconds'")})
                .run();
        QCOMPARE(mean(results, "user/S/share_under"), 0.5);
    }

    // The level is 0 for 4 minutes, 1 for 4, and 4 and 9 for one each. By halves its areas are 3 and 14.
    void theSharesOfATimeAverageAreOfTime() {
        const Results results = levels(
                                    "'time_average': 'Level', 'percentiles': [40, 50, 90], 'threshold': 1, "
                                    "'histogram': {'to': 8, 'bins': 2}, 'period': 5")
                                    .run();
        QCOMPARE(means(results, "user/S/%1", {"value", "p40", "p50", "p90", "share_under"}), "1.7 0 1 4 0.8");
        QCOMPARE(along(results, "S", "histogram"), "0 80 10 10");
        QCOMPARE(along(results, "S", "period_value"), "0.6 2.8");
        QCOMPARE(along(results, "S", "period_share_under"), "1 0.6");
    }

    // The waits 0, 2, 4 and 6 end at 0, 3, 6 and 9.
    void aWaitBelongsToThePeriodInWhichItEnds() {
        const Results results =
            callers("{'name': 'S', 'queue': 'Talk.Queue', 'period': 6, 'percentiles': [90], 'threshold': 4}").run();
        QCOMPARE(along(results, "S", "period_value"), "1 5");
        QCOMPARE(along(results, "S", "period_p90"), "2 6");
        QCOMPARE(along(results, "S", "period_share_under"), "1 0.5");
    }

    // After the warm-up, the first period of the cycle has 8 to 11 and the second 6, 7 and 12 to 15.
    void periodsLeaveOutTheWarmUp() {
        const QString run = "'length': 15.5, 'warmup': 5";
        QCOMPARE(along(clockReadings(run, "'period': 4, 'periods': 2"), "R", "period_value"), "9.5 11.1667");
        QCOMPARE(along(clockReadings(run, "'period': 4"), "R", "period_value"), "6.5 9.5 13.5");
        // From 4 to 5 the level is 1.
        QCOMPARE(along(levels("'time_average': 'Level', 'period': 5", 4).run(), "S", "period_value"), "1 2.8");
    }

    // One a minute for the first 10 hours of two days: an hour of the morning has 60 once and 0 once.
    void aCountByPeriodIsTheMeanOfOnePeriod() {
        const Results results =
            Sketch("'run': {'length': 2880}")
                .flow("A", every(1, 600), {"'type': 'record', 'count': 1, 'period': 60, 'periods': 24"})
                .run();
        QCOMPARE(means(results, "record/A 1/period_value/%1", {"00:00", "09:00", "10:00"}), "30 30 0");
    }

    // The second period is half over at 6, and has had the arrivals of 4, 5 and 6.
    void aCountInPartOfAPeriodIsNotScaledUp() {
        QCOMPARE(along(Sketch("'run': {'length': 6}")
                           .flow("A", "'interval': 1", {"'type': 'record', 'count': 1, 'period': 4"})
                           .run(),
                       "A 1", "period_value"),
                 "4 3");
    }

    // The third caller gives up at 5.5 and the fourth is served at 6, after 3.
    void thoseWhoRenegeGiveAShareButNoWait() {
        const Results results = callers("{'name': 'S', 'queue': 'Talk.Queue', 'measure': 'reneged_share'}",
                                        "'patience': 3.5, 'reneged': 'A leaves', 'report': true")
                                    .run();
        QCOMPARE(mean(results, "user/S/value"), 0.25);
        QCOMPARE(mean(results, "queue/Talk.Queue/waiting_time"), 5.0 / 3);
        // The module observes all four: (0 + 2 + 3.5 + 3) / 4.
        QCOMPARE(means(results, "module/Talk/%1", {"wait_time", "number_out"}), "2.125 4");
    }

    // Empty has 2 + 2 minutes, High 1, Low 3 + 1, and the value 9 is out of range for 1.
    void frequenciesSortTimeIntoCategories() {
        const Results results = levels(kFrequencies + ", 'period': 5").run();
        QCOMPARE(along(results, "S", "frequency_percent"), "40 10 40 10");
        QCOMPARE(means(results, "user/S/frequency_restricted_percent/%1", {"High", "Low"}), "20 80");
        QCOMPARE(along(results, "S", "frequency_spells"), "2 1 2 1");
        QCOMPARE(along(results, "S", "frequency_mean_time"), "2 1 2 1");
        QCOMPARE(along(results, "S", "period_frequency_3"), "60 20");
        QCOMPARE(along(levels(kFrequencies, 6).run(), "S", "frequency_percent"), "50 0 25 25");
    }

    // The callers stay 3, 5, 7 and 9, and each costs 3 + 2.
    void aModuleReportsItsTimeAndCost() {
        const Results results =
            callers("{'name': 'S', 'module': 'Talk', 'measure': 'total_time', 'percentiles': [75]}", "'report': true")
                .run();
        QCOMPARE(means(results, "module/Talk/%1",
                       {"total_time", "wait_time", "total_cost", "accumulated_time", "accumulated_cost", "wip",
                        "number_in", "number_out"}),
                 "6 3 5 24 20 2 4 4");
        QCOMPARE(mean(results, "user/S/p75"), 7);
    }

    void theRunCanReportEveryModuleInWhichTimePasses() {
        const Results results = Sketch("'run': {'report_modules': true}")
                                    .flow("A", every(1, 2),
                                          {delay("2"), "'type': 'batch', 'size': 2, 'temporary': true",
                                           "'type': 'route', 'station': 'A 4', 'time': 4", "'type': 'station'"})
                                    .run();
        QCOMPARE(means(results, "module/A %1/total_time", {"1", "2", "3"}), "2 0.5 4");
        QVERIFY(results.find(RowKind::Module, "A 4", "total_time") == nullptr);
    }

    // At 4 the first caller has left, the second talks, and the third and fourth wait.
    void functionsOfQueuesAndModules() {
        const QString ends = "FIRSTINQ(Talk.Queue), LASTINQ(Talk.Queue), SAQUE(Talk.Queue, Size)";
        QCOMPARE(valuesAt(4, callers(), ends + ", ENTATRANK(2, Talk.Queue), AQUE(Talk.Queue, 1, Size)"), "3 4 70 4 30");
        QCOMPARE(valuesAt(11, callers(), ends), "0 0 0");
        QCOMPARE(valuesAt(4, callers(), "Talk.WIP, Talk.NumberIn, Talk.NumberOut"), "3 4 1");
    }

    // By 8 the waits are 0, 2 and 4, and the stays 3 and 5. The fourth caller has waited 5, so the queue's area is 11.
    void functionsOfBuiltInFigures() {
        QCOMPARE(valuesAt(8, callers(),
                          "TAVG(Talk.Queue.WaitingTime), TSTD(Talk.Queue.WaitingTime), TVALUE(Talk.Queue.WaitingTime), "
                          "TNUM(Talk.Queue.WaitingTime), TMIN(A.TotalTime), TMAX(A.TotalTime)"),
                 "2 2 4 3 3 5");
        QCOMPARE(valuesAt(8, callers(),
                          "DAVG(Talk.Queue.NumberInQueue), DMAX(Talk.Queue.NumberInQueue), DVALUE(A.WIP), "
                          "DAVG(Desk.Utilization), DVALUE(Desk.NumberBusy)"),
                 "1.375 2 2 1 1");
        QCOMPARE(valuesAt(1, callers(), "TAVG(A.TotalTime), TSTD(A.TotalTime), TVALUE(A.TotalTime)"), "0 0 0");
        QCOMPARE(valuesAt(5.5, levels("'time_average': 'Level'"), "DVALUE(S)"), "4");
    }

    void functionsOfFrequencies() {
        QCOMPARE(valuesAt(10, levels(kFrequencies),
                          "FAVG(S, 3), FCOUNT(S, 3), FRQTIM(S, 3), FSTAND(S, 3), FRESTR(S, 3), FVALUE(S, 2), "
                          "FVALUE(S, 1), FTOT(S), FTOTR(S), FCATS(S)"),
                 "2 2 4 40 80 1 0 10 5 3");
    }

    // 40 batches become 20 of twice the size: 1,000 observations make 31 of 32, and 999.5 minutes 31 of 32.
    void functionsOfBatchMeans() {
        const Sketch sketch =
            Sketch(
                "'run': {'length': 999.5}, 'variables': [{'name': 'X'}], 'statistics': [{'name': 'S', "
                "'time_average': 'X'}, {'name': 'T', 'output': 'THALF(R)'}, {'name': 'D', 'output': 'DHALF(S)'}]")
                .flow("A", "'interval': 1", {assign("X", "UNIF(0, 1)"), record("R", "X")});
        QCOMPARE(valuesAt(999.5, sketch, "TNUMBAT(R), TBATSIZ(R), DNUMBAT(S), DBATSIZ(S)"), "31 32 31 32");
        QCOMPARE(valuesAt(100, sketch, "THALF(R) = 2e20, DHALF(S) = 2e20"), "1 1");
        // Student's t for 30 degrees times the deviation of a uniform over the root of 992, give or take 3 errors.
        const double expected = 2.042 / std::sqrt(12 * 992);
        const Results results = sketch.run();
        VERIFY_NEAR(mean(results, "user/T/value"), expected, 0.4 * expected);
        VERIFY_NEAR(mean(results, "user/D/value"), expected, 0.4 * expected);
        QCOMPARE(mean(results, "user/T/value"), row(results, "record/R/value").halfWidth);
    }

    // The press is down 4-6, and its shift has 2 units until 5 and then 3.
    void functionsOfResourcesAndSchedules() {
        const Sketch sketch =
            Sketch(
                "'run': {'length': 8}, 'resources': [{'name': 'Desk'}, {'name': 'Press', 'schedule': 'Shift', "
                "'state_set': 'States', 'failures': [{'failure': 'Jam'}]}], 'failures': [{'name': 'Jam', 'up': 4, "
                "'down': 2}], 'schedules': [{'name': 'Shift', 'rows': [[2, 5], [3, 5]]}], 'state_sets': [{'name': "
                "'States', 'states': [{'name': 'Jammed', 'when': 'Jam'}]}]")
                .flow("A", at(1), {process(units("Press"), "1", "'setup': {'family': 7, 'time': 1}")});
        const QString all =
            "IRF(Press), STATE(Press) = STATEVALUE(Press, Jammed), SCHEDVALUE(Shift), SETUP(Press), NSYM(Press) = 2";
        QCOMPARE(valuesAt(0.5, sketch, all), "0 0 2 0 1");
        QCOMPARE(valuesAt(5, sketch, all), "1 1 3 7 1");
    }

    // Nobody comes before 10, and then 30 an hour: from time 4 that is 6 and an exponential with mean 2.
    void nsexpoDrawsAtTheRatesOfASchedule() {
        const Results results = Sketch("'schedules': [{'name': 'Calls', 'rows': [[0, 10], [30]]}]")
                                    .flow("A", "'first': 4, 'per_arrival': 10000", {record("R", "NSEXPO(Calls)")})
                                    .run();
        VERIFY_NEAR(mean(results, "record/R/value"), 8, 4 * 0.02);
        VERIFY_NEAR(row(results, "record/R/value").min, 6.001, 0.001);
    }

    void functionsOfMembersAndStorages() {
        QCOMPARE(Sketch("'attributes': [{'name': 'Size'}]")
                     .flow("A", every(1, 3),
                           {assign("Size", "10 * IDENT"), "'type': 'store', 'storage': 'Hall'",
                            "'type': 'batch', 'size': 3, 'temporary': true", assign("J", "2"), call()})
                     .method("Show", "print NG, J, AG(J, Size), NSTO(Hall)")
                     .printed(),
                 "3 2 20 3@2");
    }

    void functionsOfASequence() {
        QCOMPARE(Sketch("'sequences': [{'name': 'Plan', 'steps': [{'station': 'Mill'}]}]")
                     .flow("A", {},
                           {call(), assign("Entity.Sequence", "Plan"), call(), "'type': 'route', 'sequence': true",
                            named("Mill", "'type': 'station'"), call()})
                     .method("Show",
                             "print Entity.Sequence, Entity.Jobstep, Entity.PlannedStation, Entity.CurrentStation, "
                             "Entity.Station")
                     .printed(),
                 "0 0 0 0 0@0, Plan 0 Mill 0 0@0, Plan 1 0 Mill Mill@0");
    }

    // All were created at 0, but joined at 3, 2 and 1. The latest start goes first, at 10.
    void aWaitersStartTimeIsWhenItJoined() {
        const auto joiningAt = [](const QString& time) {
            return QStringList{delay(time), process(units("Desk"), "10", "'queue': 'Line'")};
        };
        QCOMPARE(times(Sketch(kDesk + ", 'queues': [{'name': 'Line', 'order': 'highest', 'by': 'Entity.StartTime', "
                                      "'at_selection': true}]")
                           .flow("First", {}, joiningAt("0"))
                           .flow("B", {}, joiningAt("1"))
                           .flow("C", {}, joiningAt("3"))
                           .flow("D", {}, joiningAt("2")),
                       {"C", "D", "B"}),
                 "20 30 40");
    }

    // The outputs are 1, 2, 3 and so on. Over n of them the half width is t * sqrt((n + 1) / 12): 6.35, 2.48, 2.05.
    void outputsCanBeReadByLaterOutputsAndReplications() {
        const Results results =
            Sketch(
                "'run': {'replications': 5}, 'statistics': [{'name': 'Out', 'output': 'NREP'}, {'name': 'Twice', "
                "'output': '2 * OVALUE(Out)'}]")
                .flow("A", {}, {record("Last", "OVALUE(Out)"), record("Half", "ORUNHALF(Out)")})
                .run(4);
        QCOMPARE(row(results, "user/Twice/value").values, (std::vector<double>{2, 4, 6, 8, 10}));
        QCOMPARE(row(results, "record/Last/value").values, (std::vector<double>{0, 1, 2, 3, 4}));
        const std::vector<double>& halves = row(results, "record/Half/value").values;
        QCOMPARE(halves[1], 2e20);
        VERIFY_NEAR(halves[2], 12.706 * std::sqrt(3.0 / 12), 0.001);
        VERIFY_NEAR(halves[4], 3.182 * std::sqrt(5.0 / 12), 0.001);
    }

    // The fifth replication is the first to see a half width under 2.1, and so is the last.
    void assigningMrepChangesTheNumberOfReplications() {
        for (const int planned : {1, 50}) {
            const Results results =
                Sketch(QString("'run': {'replications': %1}, 'statistics': [{'name': 'Out', 'output': 'NREP'}]")
                           .arg(planned))
                    .flow("A", {}, {assign("MREP", "NREP + (ORUNHALF(Out) > 2.1)"), record("R", "MREP")})
                    .run(4);
            QCOMPARE(results.replications, 5);
            QCOMPARE(row(results, "record/R/value").values, (std::vector<double>{2, 3, 4, 5, 5}));
        }
    }

    void aModelsOwnNamesHideNewerFunctionsAndStates() {
        QCOMPARE(
            Sketch("'variables': [{'name': 'J', 'initial': 4}, {'name': 'NE', 'initial': [5, 6]}, {'name': 'Busy', "
                   "'initial': 8}], 'attributes': [{'name': 'NG', 'initial': 7}]")
                .flow("A", {}, {assign("J", "J + 1"), assign("NG", "NG + J"), call()})
                .method("Show", "var rows := 3\nprint J, NG, NE(2), Busy, rows")
                .printed(),
            "5 12 6 8 3@0");
    }
};

QTEST_GUILESS_MAIN(MeasuringTest)
#include "measuring_test.moc"
