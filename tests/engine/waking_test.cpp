#include "engine/results/results_text.h"
#include "engine/run/experiment.h"
#include "engine/run/watched_run.h"
#include "tests/support/runs.h"

#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kData =
    "'variables': [{'name': 'X'}, {'name': 'Y'}, {'name': 'Flags', 'size': [3]}], 'attributes': [{'name': 'Size'}],"
    "'resources': [{'name': 'Desk', 'busy_cost': 60, 'use_cost': 5}, {'name': 'Spare', 'capacity': 2}], 'sets': "
    "[{'name': 'Both', 'members': ['Desk', 'Spare']}]";
const QString kArena = "'run': {'compatibility': 'arena'}, ";

Sketch sketch(const QString& more = {}) {
    return Sketch(more + kData).method("Tell", "print Entity.Type, Size");
}

QString hold(const QString& keys) {
    return keys.isEmpty() ? "'type': 'hold', 'name': 'Gate'" : "'type': 'hold', " + keys;
}

QString call(const QString& method) {
    return "'type': 'call', 'method': '" + method + "'";
}

const QString kTell = call("Tell");
const QString kNumbered = assign("Size", "Entity.SerialNumber");

/// Halts in the method High, inside the wave that Writer starts.
struct HaltedInWave {
    HaltedInWave() {
        run.setBreakpoints({{model.find(Kind::Method, "High")->id, 1}});
        goOn();
    }

    /// Where it halts, as METHOD:LINE counted from 1.
    QString goOn() {
        std::uint64_t moves = 10'000;
        if (run.advance(kInfinity, moves) != Replication::Stop::Halted) {
            return "finished";
        }
        const MethodView view = run.methods();
        return view.running.empty()
                   ? "paused"
                   : view.running[0].calls[0].method + ':' + QString::number(view.running[0].calls[0].at.line + 1);
    }

    QString steps(const std::vector<DebugStep>& steps) {
        QStringList places;
        for (const DebugStep step : steps) {
            run.beginDebugStep(step);
            places += goOn();
        }
        return places.join(' ');
    }

    Model model =
        sketch()
            .method("Helper", "param n\nvar twice := 2 * n\nreturn twice")
            .starting("High", "waituntil X >= 1 prio 9\nvar a := Helper(4)\nY := 1\nwait 1\nprint a")
            .starting("Low", "var need := 2\nwaituntil X >= need and Flags(need) = 0 prio 3 wait 50\nprint 'low'")
            .starting("Inner", "stopuntil Y\nprint 'inner'")
            .starting("Writer", "wait 7\nX := 2\nprint 'writer'")
            .model();
    std::shared_ptr<const Program> program = compiled(model);
    WatchedRun run{*program};
};

}  // namespace

// Every expected figure is worked out from docs/methods.md.
class WakingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initRunsFirstAndEndSimLast() {
        QCOMPARE(sketch("'run': {'length': 4}, ")
                     .starting("A", "print 'a'")
                     .method("endSim", "print 'end'")
                     .method("init", "print 'init'")
                     .flow("Job", {}, {kTell})
                     .printed(),
                 "init@0, a@0, Job 0@0, end@4");
    }

    // A's write wakes C in an inner wave, which leaves B to the outer one although B's priority is larger.
    void anInnerWaveEndsFirstAndLeavesClaimedMethodsAlone() {
        QCOMPARE(sketch()
                     .starting("A", "waituntil X prio 9; Y := 1; print 'a'")
                     .starting("B", "waituntil X or Y prio 5; print 'b'")
                     .starting("C", "waituntil Y; print 'c'")
                     .starting("D", "wait 1; X := 1; print 'd'")
                     .printed(),
                 "c@1, a@1, b@1, d@1");
    }

    void aClaimIsTestedOnlyAfterEachMethodAndKeepsItsPlaceAndTimeout() {
        QCOMPARE(sketch()
                     .starting("A", "waituntil X prio 9; X := 0; X := 1; print 'a'")
                     .starting("B", "waituntil X; print 'b'")
                     .starting("D", "wait 1; X := 1")
                     .printed(),
                 "a@1, b@1");
        QCOMPARE(sketch()
                     .starting("A", "waituntil X prio 9; X := 0")
                     .starting("B", "waituntil X wait 5; print waitExpired")
                     .starting("D", "wait 1; X := 1")
                     .printed(),
                 "1@5");
    }

    void aConditionFollowsWhatItReadThisTime() {
        QCOMPARE(sketch()
                     .method("Pointed", "return Flags(X + 1)")
                     .starting("A", "waituntil Pointed; print 'a'")
                     .starting("D", "wait 1; X := 2; wait 1; Flags(1) := 1; wait 1; Flags(3) := 1")
                     .printed(),
                 "a@3");
    }

    void theClockWakesAllWhoWaitForThatTimeInOneWave() {
        QCOMPARE(sketch()
                     .starting("A", "waituntil TNOW >= 0.3; print 'a'")
                     .starting("B", "waituntil TNOW >= 0.1 + 0.2 prio 2; print 'b'")
                     .starting("C", "waituntil TNOW >= 9 - X; print 'c'")
                     .starting("D", "wait 1; X := 5")
                     .printed(),
                 "b@0.3, a@0.3, c@4");
    }

    void aTimeThatHasComeCountsInAnyWaveAndAheadOfATimeout() {
        QCOMPARE(sketch()
                     .starting("D", "wait 5; X := 1")
                     .starting("A", "waituntil X; print 'a'")
                     .starting("B", "waituntil TNOW >= 5 prio 9; print 'b'")
                     .printed(),
                 "b@5, a@5");
        QCOMPARE(sketch()
                     .starting("A", "waituntil X and TNOW >= 5 wait 5; print waitExpired")
                     .starting("D", "wait 1; X := 1")
                     .printed(),
                 "0@5");
        QCOMPARE(sketch().starting("A", "waituntil TNOW >= 5 and X wait 5; print waitExpired").printed(), "1@5");
    }

    void anEntitysWaitSoFarIsAPriorityButNoCondition() {
        QCOMPARE(sketch()
                     .starting("D", "wait 9; X := 1")
                     .flow("Job", "'interval': 1, 'max_arrivals': 2",
                           {kNumbered, hold("'waituntil': 'X', 'prio': '-Entity.WaitTime'"), kTell})
                     .printed(),
                 "Job 2@9, Job 1@9");
        QVERIFY(sketch()
                    .flow("Job", {}, {hold("'waituntil': 'Entity.WaitTime >= 3'")})
                    .problems()
                    .contains("only as TNOW >="));
    }

    void thoseOfALaterWaveMoveFirst() {
        QCOMPARE(sketch()
                     .method("Await", "waituntil Flags(Size)")
                     .starting("D", "wait 1; Flags(1) := 1; Flags(2) := 1")
                     .flow("Job", "'per_arrival': 2", {kNumbered, call("Await"), kTell})
                     .printed(),
                 "Job 2@1, Job 1@1");
    }

    void aCancelledEventDoesNotProlongTheRun() {
        const Results results =
            sketch().starting("A", "waituntil X or TNOW >= 70 wait 50").starting("D", "wait 2; X := 1").run();
        QCOMPARE(mean(results, "system/System/end_time"), 2);
    }

    void cancelledTimeoutsDoNotFillTheMemory() {
        const auto program =
            compiled(sketch()
                         .starting("A", "while true; waituntil X wait 1e9; X := 0; if TNOW >= 1e5 then return end; end")
                         .starting("D", "for var i := 1 to 100000; wait 1; X := 1; next")
                         .model());
        Replication replication(*program, 1);
        std::uint64_t moves = ~std::uint64_t{0};
        replication.advance(kInfinity, moves);
        QCOMPARE(program->clock.inUnits(replication.state().now), 100'000);
        QVERIFY(replication.state().timers.all().size() < 20'000);
    }

    void eachRowOfAnAssignIsAStepButAHandOverIsNotSeen() {
        const QString pulse = "'type': 'assign', 'assignments': [{'to': 'X', 'value': 1}, {'to': 'X', 'value': 0}]";
        QCOMPARE(
            sketch().starting("A", "waituntil X; print 'pulse'").flow("Job", "'first': 1", {pulse, kTell}).printed(),
            "pulse@1, Job 0@1");
        QCOMPARE(sketch()
                     .starting("A", "wait 1; waituntil NR(Desk) = 0; print 'free'")
                     .flow("Job", "'per_arrival': 2", {process(units("Desk"), "3")})
                     .printed(),
                 "free@6");
    }

    void conditionsSeeStatesCountsAndRecords() {
        QCOMPARE(sketch()
                     .starting("A",
                               "waituntil STATE(Desk) = Busy; print 'busy'; waituntil NC(Done) = 1; print 'done'; "
                               "waituntil EntitiesWIP(Job) = 0; print 'gone'")
                     .flow("Job", "'first': 1",
                           {process(units("Desk"), "3"), "'type': 'record', 'name': 'Done', 'count': 1", delay("1")})
                     .printed(),
                 "busy@1, done@4, gone@5");
    }

    // At 5 the mover goes first, then those whom the wave made ready, in order, then the one that the Release served.
    void aWaveIsOneStepForThoseItMakesReady() {
        QCOMPARE(sketch()
                     .method("Await", "waituntil NQ(Next 1.Queue) = 0 prio Size")
                     .flow("Mover", {}, {process(units("Desk"), "5"), kTell})
                     .flow("Next", "'first': 1", {seize(units("Desk")), kTell})
                     .flow("Caller", "'first': 2, 'per_arrival': 2", {kNumbered, call("Await"), kTell})
                     .printed(),
                 "Mover 0@5, Caller 4@5, Caller 3@5, Next 0@5");
    }

    void aCallsTimeGoesToItsAllocation() {
        const Results results = sketch()
                                    .method("Work", "wait 3; Size := Entity.TranTime")
                                    .flow("Job", {},
                                          {seize(units("Desk")), call("Work") + ", 'allocation': 'transfer'",
                                           release(units("Desk")), kTell})
                                    .run();
        QCOMPARE(mean(results, "entity/Job/transfer_cost"), 3);
        QCOMPARE(results.output.at(0).text, "Job 3");
    }

    void aMethodCreatesEntitiesThatMoveWhenItStops() {
        QCOMPARE(sketch()
                     .starting("A",
                               "wait 2; for var i := 1 to 2; create Job at Job 1 with Size := 10 * i; next; print "
                               "EntitiesWIP(Job); wait 1")
                     .flow("Job", "'max_arrivals': 0", {kTell})
                     .printed(),
                 "2@2, Job 10@2, Job 20@2");
    }

    void aMethodSignalsReadsAQueueAndReleasesByRank() {
        QCOMPARE(sketch()
                     .starting("A", "wait 1; signal 'go' limit 1; signal 7; wait 1; signal 'go'")
                     .flow("Job", "'per_arrival': 3", {kNumbered, hold("'signal': '\\'go\\''"), kTell})
                     .printed(),
                 "Job 1@1, Job 2@2, Job 3@2");
        QCOMPARE(sketch("'queues': [{'name': 'Gate.Queue', 'order': 'highest', 'by': 'Size'}], ")
                     .starting("A",
                               "wait 1; print AQUE(Gate.Queue, 3, Size); release from Gate rank 2; release from Gate; "
                               "print NQ(Gate.Queue)")
                     .flow("Job", "'per_arrival': 3", {kNumbered, hold({}), kTell})
                     .printed(),
                 "1@1, 1@1, Job 2@1, Job 3@1");
        QVERIFY(sketch()
                    .starting("A", "release from Gate")
                    .flow("Job", {}, {hold({})})
                    .problems()
                    .contains("the Hold has 0"));
    }

    // The repair asks at 1, goes ahead of the second job at 4, and holds the desk for 2 minutes and one use.
    void aMethodWithNoEntitySeizesLikeAnyoneElse() {
        const Results results = sketch()
                                    .starting("Repair", "wait 1; seize Desk priority 1; wait 2; release Desk")
                                    .flow("Job", "'per_arrival': 2", {process(units("Desk"), "4")})
                                    .run();
        QCOMPARE(row(results, "entity/Job/total_time").max, 10);
        QCOMPARE(mean(results, "queue/Repair.Queue/waiting_time"), 3);
        QCOMPARE(mean(results, "system/System/other_cost"), 7);
        QCOMPARE(mean(results, "system/System/total_cost"), 25);
        QCOMPARE(mean(results, "system/System/number_in"), 2);
        QCOMPARE(std::ranges::count(results.warnings, "never_released", &Problem::code), 0);
        QVERIFY(sketch().starting("A", "seize Desk").problems().contains("never_released"));
    }

    void aMethodSeizesForTheEntityThatCalledIt() {
        const Results results =
            sketch()
                .method("Take",
                        "var n := 1; seize n of Both rule preferred_order; var r := Spare; seize r; wait 1; release r")
                .flow("Job", {}, {call("Take"), delay("2"), release("{'set': 'Both'}")})
                .run();
        QCOMPARE(mean(results, "entity/Job/total_cost"), 8);
        QCOMPARE(mean(results, "resource/Spare/number_busy"), 1.0 / 3);
        QCOMPARE(std::ranges::count(results.warnings, "never_released", &Problem::code), 0);
    }

    void aMethodSetsCapacitiesAndStates() {
        const Results results =
            Sketch(
                "'run': {'length': 10}, 'resources': [{'name': 'Oven', 'capacity': 0, 'state_set': 'S'}], "
                "'state_sets': [{'name': 'S', 'states': [{'name': 'Cooling'}]}]")
                .starting("A", "wait 2; MR(Oven) := 1; waituntil NR(Oven) = 0; STATE(Oven) := Cooling")
                .flow("Job", {}, {process(units("Oven"), "3")})
                .run();
        QCOMPARE(totalTimes(results, {"Job"}), QList{5.0});
        QCOMPARE(mean(results, "resource/Oven/state_percent/Cooling"), 50);
    }

    void holdsMissAPulseAndAreTestedInFileOrder() {
        QCOMPARE(sketch()
                     .starting("D", "wait 1; X := 1; X := 0; wait 1; X := 1")
                     .flow("A", "'first': 0.5", {hold("'waituntil': 'X and Y'"), kTell})
                     .flow("B", "'per_arrival': 2", {hold("'waituntil': 'X'"), assign("Y", "1"), kTell})
                     .printed(),
                 "B 0@2, A 0@2, B 0@2");
    }

    // 3 finds 1 and 2 waiting, so it joins them, and is let go only when no entity is left to move.
    void eachHeldEntityHasItsOwnCondition() {
        const Results results =
            sketch()
                .starting("D", "wait 1; X := 2; wait 1; X := 1")
                .flow("Job", "'per_arrival': 3", {kNumbered, hold("'waituntil': 'Size = X or Size = 3'"), kTell})
                .run();
        QCOMPARE(results.output.size(), 3U);
        QCOMPARE(results.output[0].text + results.output[1].text + results.output[2].text, "Job 3Job 2Job 1");
        QCOMPARE(mean(results, "queue/Job 2.Queue/waiting_time"), 1);
        QCOMPARE(row(results, "queue/Job 2.Queue/number_waiting").max, 3);
    }

    void aHoldWakesAtItsTimeButInArenasModeOnlyAfterAnEvent() {
        const auto printed = [](const QString& mode) {
            return sketch(mode)
                .flow("Job", {}, {hold("'waituntil': 'TNOW >= 5'"), kTell})
                .flow("Tick", "'first': 7", {})
                .printed();
        };
        QCOMPARE(printed({}), "Job 0@5");
        QCOMPARE(printed(kArena), "Job 0@7");
    }

    void inArenasModeEachPassFreesTheHeadsInReverseOrder() {
        QCOMPARE(sketch(kArena)
                     .flow("A", "'per_arrival': 2", {hold("'waituntil': 'TNOW > 1'"), kTell})
                     .flow("B", {}, {hold("'waituntil': 'TNOW > 1'"), kTell})
                     .flow("Tick", "'first': 2", {})
                     .printed(),
                 "B 0@2, A 0@2, A 0@2");
    }

    void endlessRoundsThroughTheFlowchartAreStopped() {
        const QString limit = "'run': {'length': 1, 'max_steps': 1000}, ";
        QVERIFY(sketch(limit)
                    .method("Again", "create Job at Job 1")
                    .flow("Job", {}, {call("Again")})
                    .problems()
                    .contains("clock_stands_still: Method \"Again\""));
        QVERIFY(sketch(limit)
                    .flow("Job", {}, {hold("'waituntil': 'X = 0', 'next': 'Job 1'")})
                    .problems()
                    .contains("clock_stands_still"));
    }

    void outputComesInTheOrderOfTheReplications() {
        const Sketch printing = sketch("'run': {'replications': 40}, ")
                                    .starting("A", "for var i := 1 to 2000 / NREP; wait RA; next; print NREP");
        const Results results = printing.run(5);
        QCOMPARE(results.output.size(), 40U);
        QVERIFY(std::ranges::is_sorted(results.output, {}, &OutputLine::replication));
        QCOMPARE(resultsJson(results), resultsJson(printing.run(1)));
    }

    void theDebuggerShowsAWaveInProgress() {
        HaltedInWave halted;
        const MethodView view = halted.run.methods();
        QCOMPARE(view.running.size(), 2U);
        QCOMPARE(view.running[1].calls[0].method, "Writer");
        QCOMPARE(view.running[1].calls[0].at.line, 1);
        QCOMPARE(view.suspendedCount, 2U);
        const MethodView::Suspended& low = view.suspended[0];
        QVERIFY(low.isClaimed && !view.suspended[1].isClaimed);
        QCOMPARE(low.condition, "X >= need and Flags(need) = 0");
        QStringList values;
        for (const auto& [name, text] : low.values) {
            values += name + '=' + text;
        }
        QCOMPARE(values.join(' '), "X=2 need=2 Flags(need)=0");
        QCOMPARE(low.priority, 3);
        QCOMPARE(low.waited, 7);
        QCOMPARE(low.wakeTime, 50);
    }

    void theDebuggerStepsThroughAWave() {
        using enum DebugStep;
        QCOMPARE(HaltedInWave().steps({Into, Into, Into, Into, Into, Into, Into}),
                 "Helper:2 Helper:3 High:3 Inner:2 High:4 Low:3 Writer:3");
        QCOMPARE(HaltedInWave().steps({Over, Over, Over, Over, Over, Over}),
                 "High:3 High:4 Low:3 Writer:3 paused High:5");
        QCOMPARE(HaltedInWave().steps({Into, Out, Out, Out}), "Helper:2 High:3 Low:3 Writer:3");
    }

    void aCopyMadeInsideAWaveGoesOnAlike() {
        HaltedInWave halted;
        Replication copy = halted.run.replication();
        Output output;
        copy.setDebugger(nullptr);
        copy.setOutput(&output);
        std::uint64_t moves = 10'000;
        QCOMPARE(copy.advance(kInfinity, moves), Replication::Stop::Finished);
        QCOMPARE(halted.goOn(), "finished");
        QCOMPARE(output.lines().size(), 4U);
        QVERIFY(
            std::ranges::equal(output.lines(), halted.run.output().lines(), {}, &OutputLine::text, &OutputLine::text));
    }
};

QTEST_GUILESS_MAIN(WakingTest)
#include "waking_test.moc"
