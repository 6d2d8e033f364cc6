#include "engine/expression/rename.h"
#include "engine/file/model_file.h"
#include "engine/script/keywords.h"
#include "tests/support/runs.h"

#include <QTest>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

const QString kData =
    "'run': {'length': 100, 'max_steps': 10000}, 'attributes': [{'name': 'Size'}],"
    "'variables': [{'name': 'X'}, {'name': 'Cells', 'size': [3]}, {'name': 'Signal'}, {'name': 'End of shift', "
    "'initial': 8}, {'name': 'Time to go', 'initial': 2}],"
    "'resources': [{'name': 'Drill'}], 'expressions': [{'name': 'Late', 'value': 'TNOW > 5'}]";

Sketch running(const QString& source) {
    Sketch sketch(kData);
    return sketch.method("Twice", "param n -> real\nreturn 2 * n")
        .method("Count up", "X += 1\nreturn X")
        .method("Nothing", "")
        .method("Release all", "print 'all'")
        .starting("Main", source);
}

}  // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void statementsDoWhatTheManualSays() {
        const QList<std::pair<QString, QString>> cases = {
            {"print 1, 2.5, 0.1 + 0.2, 1e15, -0, 'a -- b', true -- comment", "1 2.5 0.3 1000000000000000 0 a -- b 1@0"},
            {"print Drill, STATE(Drill); print", "Drill Idle@0, @0"},
            {"var a, b: integer, s: string\nVAR c := 4; c *= 2; c -= 1; PRINT A, b, s = '', c", "0 0 1 7@0"},
            {"for var i := 3 downto 1; print i; next; for var i := 2 to 1; print i; next", "3@0, 2@0, 1@0"},
            {"for var i := 0 to 0.3 step 0.1; X += 1; next; for var j := 5 to 1 step -2; X += 10; end; print X",
             "34@0"},
            {"X := 2; for var i := 1 to X; X := 9; print i; next", "1@0, 2@0"},
            {"for var i := 1 to 2; for var j := 1 to 9; if j = 2 then exitLoop end; print i, j; next; next",
             "1 1@0, 2 1@0"},
            {"repeat; X += 1; if X < 3 then continue end; print X; until X >= 2 and X mod 2 = 0 and X > 2", "3@0, 4@0"},
            {"for var i := 1 to 4\nswitch i * Count up / X\ncase 1, 3, 7\nprint 'odd'\ncase 2, 3 then continue\nelse "
             "print 'other'\nend\nprint i\nnext\nprint X",
             "odd@0, 1@0, odd@0, 3@0, other@0, 4@0, 4@0"},
            {"switch 'b'\ncase 'a'\nprint 1\ncase 'b'\nprint 2\nend", "2@0"},
            {"if X then print 1 elseif X + 1 then print 2 else print 3 end", "2@0"},
            {"if true; var X := 5; var y := 6; print X; end; print X, y", "5@0, 0 6@0"},
            {"Cells(Count up) += 5; print X, Cells(1), Cells(2)", "1 5 0@0"},
            {"X += Count up; print X", "2@0"},
            {"Signal := 3; End of shift += Signal; wait Time to go; print End of shift; Release all", "11@2, all@2"},
            {"print Twice(Twice(2)); Twice(1); Nothing; Nothing(); return; print 0", "8@0"},
            {"wait 90 seconds; print 1; &Release all.executeIn(0.5 hours)", "1@1.5, all@31.5"},
            {"for var i := 2 downto 1 step -1; print i; next", "2@0, 1@0"},
            {"var release := Drill -- comment\rprint release", "Drill@0"},
            {"var t := UNIF(-2, -1); wait t; print 1", "1@0"},
        };
        for (const auto& [source, expected] : cases) {
            QCOMPARE(running(source).printed(), expected);
        }
    }

    void aMistakeGivesItsLineAndColumn() {
        const QList<std::pair<QString, QString>> cases = {
            {"print 1\n  print Sise", "line 2, column 9: The name \"Sise\" is not known. Did you mean \"Size\"?"},
            {"X = 1", "line 1, column 3: Expected \":=\""},
            {"waitunitl X", "line 1, column 1: \"waitunitl\" does not start a statement. Did you mean \"waituntil\"?"},
            {"print 1 2", "column 9: Expected the end of the statement"},
            {"\nwhile X\nif X\nend", "line 2, column 1: This block has no \"end\""},
            {"while X\nnext\nend", "line 2, column 1: This \"next\" belongs to no open block. The block from line 1"},
            {"if X\nelse\nelse\nend", "line 3, column 1: No branch"},
            {"switch X\nprint 1\nend", "line 2, column 1: Expected \"case\""},
            {"for var i := 1 to 2 step 0; next", "column 26: The step"},
            {"Nothing.executeIn(1)", "write & before"},
            {"exitLoop", "not inside a loop"},
            {"X := 1\nparam n", "line 2, column 1: Parameters"},
            {"param n", "cannot have parameters"},
            {"var n: intger", "column 8: Expected one of integer"},
            {"var TNOW", "another meaning"},
            {"TNOW := 1", "Only an attribute"},
            {"X := 1 + Twice(1, 2)", "must be 1, not 2"},
            {"&Twice.executeIn(1)", "must be 1, not 0"},
            {"&Twise.executeIn(1, 2)", "no method named \"Twise\". Did you mean \"Twice\"?"},
            {"X := 1; print Size", "column 9: No entity calls this method"},
            {"wait -1", "column 6: -1 is not a time"},
            {"waituntil TNOW > 5",
             "column 11: A condition can read the clock only as TNOW >= a time. To let time pass, use wait."},
            {"waituntil Late", "only as TNOW >="},
            {"stopuntil X prio RA", "column 18: A condition or priority"},
            {"waituntil Count up > 3", "cannot draw, or call a method that assigns"},
            {"seize 2 of Drill", "whose capacity is fixed at 1"},
            {"create Drill at Nowhere", "no module named \"Nowhere\""},
            {"wait 3\nX := 1; X := Nothing",
             "line 2, column 9: The method \"Nothing\" ended without returning a value. (replication 1, time 3 "
             "minutes)"},
            {"var n: integer := 7 / 2", "\"n\" is an integer, and cannot be 3.5"},
            {"wait 1; wait 0 - TNOW", "The time -1 is negative"},
            {"X := 1\nwhile X\nend", "clock_stands_still"},
            {"repeat; wait 0; until X", "clock_stands_still"},
            {"&Main.executeIn(0)", "clock_stands_still"},
            {"&Main.executeIn(0); &Main.executeIn(0)", "clock_stands_still"},
            {"X := 1; Main", "calls_too_deep: Method \"Main\", line 1, column 9"},
        };
        for (const auto& [source, expected] : cases) {
            const QString problems = running(source).problems();
            QVERIFY2(problems.contains(expected) && problems.contains("Method \"Main\", line "),
                     qPrintable(source + " gave " + problems));
        }
    }

    void oneMistakeIsReportedOnceAndAllAreReported() {
        QCOMPARE(running("var n := Nope\nif n +\nprint n\nend\nfor var i := 1 to Nope\nprint i\nnext")
                     .problems()
                     .count('\n'),
                 3);
    }

    void aRunThatCanNeverEndIsRefused() {
        QVERIFY(Sketch()
                    .starting("Tick", "while true\nwait 1\nend")
                    .problems()
                    .contains("endless_run: Method \"Tick\", line 1"));
        QCOMPARE(Sketch().starting("Tick", "while true\nwait 1\nif TNOW = 3 then exitLoop end\nend\nprint 1").printed(),
                 "1@3");
        QVERIFY(Sketch()
                    .method("Nap", "wait 1")
                    .starting("Tick", "repeat; Nap; until false")
                    .problems()
                    .contains("endless_run"));
        QVERIFY(Sketch()
                    .method("Tick", "&Tick.executeIn(1)")
                    .method("init", "&Tick.executeIn(0)")
                    .problems()
                    .contains("endless_run: Method \"Tick\""));
        QCOMPARE(Sketch().starting("Tick", "print 1; if TNOW < 1 then &Tick.executeIn(1) end").printed(), "1@0, 1@1");
        QCOMPARE(Sketch().starting("Tick", "if false\nwhile true; wait 1; end\nend\nprint 1").printed(), "1@0");
    }

    void theDefaultLimitsAllowLongLoopsAndDeepCalls() {
        QCOMPARE(Sketch()
                     .method("Depth", "param n\nif n = 0 then return 0 end\nreturn 1 + Depth(n - 1)")
                     .starting("Main", "var sum\nfor var i := 1 to 10000000; sum += 1; next\nprint sum, Depth(1000)")
                     .printed(),
                 "10000000 1000@0");
    }

    void aMethodThatNothingRunsIsPointedOut() {
        const QString problems = running("print Twice(1); &Nothing.executeIn(1)")
                                     .flow("A", {}, {"'type': 'call', 'method': 'Count up'"})
                                     .problems();
        QVERIFY2(problems.startsWith("unused_method: Method \"Release all\"") && problems.count('\n') == 1,
                 qPrintable(problems));
    }

    void aMethodMayBeNamedLikeAStatement() {
        QCOMPARE(Sketch()
                     .method("Signal", "param n; print n")
                     .method("Release", "print 2")
                     .starting("Main", "Signal(1); signal 5; Release")
                     .printed(),
                 "1@0, 2@0");
    }

    // With a limit of 10,000 steps, each of these would take 1e8 laps or tests to reach it by its own count.
    void theWorkThatALoopSetsOffCountsAgainstIt() {
        const auto slow = [] { return Sketch(kData).method("Slow", "for var i := 1 to 9000; next; return 0"); };
        QVERIFY(slow()
                    .starting("A", "waituntil X < Slow")
                    .starting("B", "for var i := 1 to 9000; X += 1; next")
                    .problems()
                    .contains("clock_stands_still: Method \"B\""));
        QVERIFY(slow()
                    .flow("A", {},
                          {assign("X", "X + 1 + Slow"),
                           "'type': 'decide', 'branches': [{'if': 'X < 4000', 'next': 'A 1'}]"})
                    .problems()
                    .contains("clock_stands_still: Assign"));
    }

    void manyCallsThatAreScheduledAtOnceAreNoEndlessRound() {
        QCOMPARE(Sketch(kData)
                     .method("Work", "for var i := 1 to 9000; X += 1; next")
                     .starting("Main", "for var i := 1 to 50; &Work.executeIn(0); next; wait 1; print X")
                     .printed(),
                 "450000@1");
    }

    void aFieldCanCallAMethodThatNeitherWaitsNorActs() {
        const auto withDelay = [](const QString& source) {
            return Sketch(kData)
                .method("Setup", "param n\n" + source)
                .flow("A", {}, {assign("Size", "2"), delay("Setup(3)")});
        };
        QCOMPARE(totalTimes(withDelay("var t; for var i := 1 to n; t += Size; next; return t").run(), {"A"}),
                 QList{6.0});
        QVERIFY(withDelay("wait 1; return 1").problems().contains("wrong_scope: Delay \"A 2\", time"));
        QVERIFY(withDelay("while n; end").problems().contains("clock_stands_still: Method \"Setup\", line 2"));
    }

    void addingLinesDoesNotChangeWhatAMethodDraws() {
        QCOMPARE(running("-- A comment.\nX := 1\nprint RA, RA").printed(), running("print RA, RA").printed());
        QCOMPARE(running("print RA = RA\nX := RA\nprint X = RA").printed(), "0@0, 0@0");
    }

    void aRenameReachesIntoMethods() {
        const Model model =
            running("var Drill2 := Drill -- Drill\nseize drill; print 'Drill', NQ(Main.Queue), Drill2").model();
        QCOMPARE(sourceLines(withExpressionsRenamed(model, *model.find(Kind::Resource, "Drill"), "Big lathe").at(0)),
                 (QStringList{"var Drill2 := Big lathe -- Drill",
                              "seize Big lathe; print \"Drill\", NQ(Main.Queue), Drill2"}));
        QVERIFY(sourceLines(withExpressionsRenamed(model, *model.find(Kind::Method, "Main"), "Go").at(0))[1].contains(
            "NQ(Go.Queue)"));
    }

    void eachLineOfSourceIsALineOfTheFile() {
        const QByteArray text = modelText(running("X := 1\nX := 2").model());
        QVERIFY(text.contains("\n      \"X := 1\",\n      \"X := 2\"\n"));
        QCOMPARE(modelText(parseModel(text)), text);
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
