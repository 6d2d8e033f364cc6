#include "app/window/main_window.h"
#include "app/window/method_panels.h"
#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/canvas_view.h"
#include "engine/file/model_file.h"
#include "engine/script/keywords.h"
#include "tests/support/editor_models.h"
#include "tests/support/runs.h"
#include "tests/support/user.h"
#include "widgets/debugger/console.h"
#include "widgets/problems/problems_list.h"
#include "widgets/script/method_editor.h"
#include "widgets/script/script_edit.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

using State = RunController::State;

// Low waits from time 0, Sure from 1 and High from 2. The one unit that comes at 5 wakes all three. High takes it,
// so Low goes back to waiting, while Sure runs in any case.
const QString kWave = R"('run': {'length': 10}, 'variables': [{'name': 'Stock'}], 'methods': [
    {'name': 'Low', 'start': true, 'source': ['waituntil Stock > 0 prio 2 wait 20', 'print \'low\'']},
    {'name': 'Sure', 'start': true, 'source': ['wait 1', 'stopuntil Stock >= 1', 'print \'sure\', Stock']},
    {'name': 'High', 'start': true, 'source': [
        'wait 2', 'waituntil Stock > 0 prio 9', 'var mine := Stock', 'Take(mine)', 'print \'high\', mine']},
    {'name': 'Take', 'source': ['param amount', 'Stock -= amount', 'print \'took\', amount']},
    {'name': 'Supply', 'start': true, 'source': [
        'var load := 1', 'wait 5', 'Stock += load', 'print \'supplied\'']}])";

/// Each row with its cells joined by "|".
QStringList rowsOf(const QTableView& table) {
    QStringList rows;
    for (int row = 0; row < table.model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < table.model()->columnCount(); ++column) {
            if (!table.isColumnHidden(column)) {
                cells.append(table.model()->index(row, column).data().toString());
            }
        }
        rows.append(cells.join('|'));
    }
    return rows;
}

}  // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

    Document& document() { return window_->document(); }
    MethodEditor& editor() { return window_->workspace().methods().editor(); }
    ScriptEdit& text() { return editor().text(); }
    Console& console() { return window_->workspace().methods().console(); }
    QTableView& table(const QString& name) { return shown<QTableView>(*window_, name); }
    QStringList rows(const QString& name) { return rowsOf(table(name)); }
    ObjectId method(const QString& name) { return named(document().model(), name, Kind::Method).id; }

    void open(const QString& name) {
        document().select({method(name)});
        click(*text().viewport());
        press(QKeySequence::MoveToStartOfDocument);
    }

    void clickMargin(int line) {
        const QTextCursor cursor(text().document()->findBlockByNumber(line - 1));
        click(shown(*window_, "margin"), {6, text().cursorRect(cursor).center().y()});
    }

    /// The marked line, as "High 3".
    QString place() {
        const auto line = text().runLine();
        return line ? document().model().find(editor().method())->name() + ' ' + QString::number(line->line + 1) : "";
    }

    bool hasErrorBadge(const QString& name) {
        const auto& scene = dynamic_cast<const CanvasScene&>(*window_->workspace().canvas().scene());
        return scene.lookOf(*scene.flowchart().node(method(name))).problem == Severity::Error;
    }

    void haltInTheWave() {
        open("High");
        clickMargin(3);
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "High 3");
    }

    void finish() {
        press(Qt::CTRL | Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(window_->runs().results() != nullptr, 60'000);
    }

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<QSettings> settings_;
    std::unique_ptr<MainWindow> window_;

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        settings_ = std::make_unique<QSettings>(folder_->filePath("settings.ini"), QSettings::IniFormat);
        window_ = std::make_unique<MainWindow>(*settings_);
        window_->setWindowState(Qt::WindowNoState);
        window_->resize(1280, 800);
        present(*window_);
        window_->runs().controller().setSpeed(1);
        document().reset(Sketch(kWave).model(), folder_->filePath("wave.sojourn"));
    }

    void cleanup() {
        window_.reset();
        settings_.reset();
    }

    void stepsThroughAWave() {
        haltInTheWave();
        QCOMPARE(window_->runs().controller().state(), State::Paused);
        QVERIFY(window_->workspace().canvas().isVisible());
        QCOMPARE(rows("suspended"), QStringList({"Low|1|waituntil Stock > 0|Stock = 1|2|5|20||Claimed",
                                                 "Sure|2|stopuntil Stock >= 1|Stock = 1|1|4|||Claimed"}));
        QCOMPARE(rows("callStack"), QStringList({"High|3", "In a wave started by|", "Supply|3"}));
        clickCell(table("callStack"), 2);
        QCOMPARE(place(), "Supply 3");
        QCOMPARE(rows("variables"), QStringList({"Locals of Supply|", "load|1", "Variables of the model|", "Stock|1"}));
        clickCell(table("suspended"), 1);
        QCOMPARE(place(), "Sure 2");
        QCOMPARE(rows("callStack").last(), "Sure|2");

        press(Qt::Key_F10);
        QTRY_COMPARE(place(), "High 4");
        QVERIFY(rows("variables").contains("mine|1"));
        press(Qt::Key_F11);
        QTRY_COMPARE(place(), "Take 2");
        QCOMPARE(rows("callStack"), QStringList({"Take|2", "High|4", "In a wave started by|", "Supply|3"}));
        press(Qt::SHIFT | Qt::Key_F11);
        QTRY_COMPARE(place(), "High 5");
        QCOMPARE(rowsOf(console()), QStringList("5.000|took 1"));
        press(Qt::Key_F10);
        QTRY_COMPARE(place(), "Sure 3");
        QCOMPARE(rows("suspended"), QStringList("Low|1|waituntil Stock > 0|Stock = 0|2|5|20||"));
        press(Qt::Key_F10);
        QTRY_COMPARE(place(), "Supply 4");

        finish();
        QCOMPARE(rowsOf(console()), QStringList({"5.000|took 1", "5.000|high 1", "5.000|sure 0", "5.000|supplied"}));
        QCOMPARE(place(), "");
        QVERIFY(findShown(*window_, "callStack") == nullptr);
        // Low is still suspended, which is no cause for alarm.
        QCOMPARE(window_->runs().results()->warnings.at(0).code, "still_suspended");
        QVERIFY(!window_->statusBar()->currentMessage().contains("warning"));
        QVERIFY(findShown(*window_, "resultsWarnings") == nullptr);
    }

    void everyQuickStepCounts() {
        haltInTheWave();
        for (const DebugStep step : {DebugStep::Over, DebugStep::Into, DebugStep::Out, DebugStep::Over}) {
            window_->runs().debugStep(step);
        }
        QTRY_COMPARE(place(), "Sure 3");
    }

    void aBreakpointMovesToALineThatHalts() {
        document().reset(Sketch("'run': {'length': 9}")
                             .starting("init", "Pick(0)")
                             .method("Pick", "param n\nif n > 0\nprint 1\nelse\nprint 2\nend")
                             .model());
        open("Pick");
        for (const int line : {1, 4, 6}) {
            clickMargin(line);
        }
        QCOMPARE(text().breakpoints(), std::set({1, 4}));
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "Pick 2");
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "Pick 5");
    }

    void stepIntoBeginsARun() {
        press(Qt::Key_F11);
        QTRY_COMPARE(place(), "Low 1");
        press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(place(), "");
    }

    void anEditDuringTheRunMisleadsNobody() {
        haltInTheWave();
        press(QKeySequence::MoveToStartOfDocument);
        type("-- new");
        press(Qt::Key_Return);
        QVERIFY(shown<QTextEdit>(*window_, "olderText").toPlainText().contains("older text"));
        QCOMPARE(place(), "High 4");
        QCOMPARE(text().breakpoints(), std::set{3});
        clickMargin(6);
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "High 6");
        QCOMPARE(rowsOf(console()), QStringList("5.000|took 1"));
        press(Qt::Key_End);
        type(", 2");
        QCOMPARE(place(), "");
    }

    void anErrorShowsWhereItHappened() {
        document().reset(Sketch(R"('run': {'length': 9}, 'attributes': [{'name': 'Size'}],
            'methods': [{'name': 'Pack', 'source': ['Size := 4', 'var gap := -1', 'wait gap']}],
            'modules': [{'type': 'create', 'name': 'In', 'interval': 5, 'next': 'Do'},
                        {'type': 'call', 'name': 'Do', 'method': 'Pack', 'next': 'Out'},
                        {'type': 'dispose', 'name': 'Out'}])")
                             .model());
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "Pack 3");
        QVERIFY(window_->workspace().problems().isVisible());
        QCOMPARE(rows("variables"), QStringList({"Locals of Pack|", "gap|-1", "Attributes of Entity 1|", "Size|4"}));
        QVERIFY(hasErrorBadge("Pack"));
        document().setValue(method("Pack"), {"source", 2}, "wait -gap");
        QVERIFY(!hasErrorBadge("Pack"));
        document().select({named(document().model(), "In", Kind::Module).id});
        QTRY_VERIFY(!shown(*window_, "interval").visibleRegion().isEmpty());
    }

    void anErrorInAnExpressionMarksItsOwnLine() {
        document().reset(
            Sketch("'run': {'length': 9}").starting("init", "var n := 0\nwait 3\nprint n\nprint 1 / n").model());
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "init 4");
        QCOMPARE(rows("callStack"), QStringList("init|4"));
    }

    void anEndlessLoopEndsAnAnimatedRun() {
        document().reset(
            Sketch("'run': {'length': 9, 'max_steps': 200000}").starting("Spin", "while true\nend").model());
        press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(place().startsWith("Spin"), 60'000);
        QCOMPARE(window_->runs().controller().state(), State::Idle);
        QVERIFY(hasErrorBadge("Spin"));
    }

    void saysWhenSuspendedMethodsAreLeftOut() {
        document().reset(Sketch(R"('run': {'length': 9}, 'methods': [{'name': 'Nap', 'source': ['wait 5']},
            {'name': 'init', 'source': ['for var i := 1 to 1200', '&Nap.executeIn(0)', 'next', 'wait 1', 'print 1']}])")
                             .model());
        open("init");
        clickMargin(5);
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "init 5");
        QCOMPARE(rows("suspended").first(), "Nap|1|wait|||1|5||");
        QCOMPARE(shown<QLabel>(*window_, "suspendedNote").text(), "Only the first 1,000 of 1,200 are shown.");
    }

    void theConsoleHasEveryReplicationUntilTheNextRun() {
        document().reset(Sketch(R"('run': {'length': 9, 'replications': 2},
            'methods': [{'name': 'init', 'source': ['wait 2', 'print \'<b>\', NREP']}])")
                             .model());
        finish();
        auto& pages = shown<QTabWidget>(*window_, "pages");
        const int tab = pages.indexOf(&console());
        QCOMPARE(pages.tabText(tab), "Console (2)");
        click(*pages.tabBar(), pages.tabBar()->tabRect(tab).center());
        clickCell(console(), 0, Console::Text);
        press(QKeySequence::SelectAll);
        press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "Replication 1\t2.000\t<b> 1\nReplication 2\t2.000\t<b> 2\n");
        press(Qt::Key_F11);
        QCOMPARE(pages.tabText(tab), "Console");
    }

    void aModelWithoutMethodsLosesNoRoom() {
        open("High");
        document().reset(workshop());
        QVERIFY(!editor().isVisible());
        auto& pages = shown<QTabWidget>(*window_, "pages");
        QVERIFY(!pages.isTabVisible(pages.indexOf(&console())));
        QTRY_COMPARE(window_->workspace().canvas().size(), window_->centralWidget()->size());
    }

    void aBurstOfTypingIsOneStepAndIsNeverLost() {
        open("Low");
        const QStringList original = text().lines();
        type("print 1; print 2; ");
        press(QKeySequence::MoveToEndOfDocument);
        type(", 3");
        press(QKeySequence::Save);
        QCOMPARE(sourceLines(named(loadModel(document().filePath()), "Low", Kind::Method)),
                 QStringList({"print 1; print 2; " + original[0], original[1] + ", 3"}));
        press(QKeySequence::Undo);
        QCOMPARE(text().lines(), QStringList({"print 1; print 2; " + original[0], original[1]}));
        press(QKeySequence::Undo);
        QCOMPARE(text().lines(), original);
        press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(text().lines()[0], "print 1; print 2; " + original[0]);
        QCOMPARE(text().textCursor().blockNumber(), 1);
    }

    void aMethodOpensFromItsNode() {
        CanvasView& canvas = window_->workspace().canvas();
        click(*canvas.viewport(), canvas.nodeCenter(method("Low")));
        QTRY_VERIFY(text().isVisible());
        QCOMPARE(editor().method(), method("Low"));
        click(shown(*window_, "closeMethod"));
        QTRY_COMPARE(canvas.size(), window_->centralWidget()->size());
        doubleClick(*canvas.viewport(), canvas.nodeCenter(method("Take")));
        QVERIFY(text().hasFocus());
        press(Qt::Key_Down);
        press(Qt::Key_F9);
        QCOMPARE(text().breakpoints(), std::set{1});
        document().setValue(named(document().model(), "Stock", Kind::Variable).id, {"name"}, "On hand");
        QCOMPARE(text().lines().value(1), "On hand -= amount");
        press(Qt::Key_F5);
        QTRY_COMPARE(place(), "Take 2");
    }

    void aClickOnAProblemGoesToItsColumn() {
        document().reset(
            Sketch(R"('run': {'length': 9}, 'methods': [{'name': 'A', 'source': ['', 'print Gone']}])").model());
        press(Qt::Key_F5);
        ProblemsList& problems = window_->workspace().problems();
        QTRY_VERIFY(hasErrors(problems.problems()));
        clickCell(problems, 0);
        QVERIFY(text().hasFocus());
        QCOMPARE(text().textCursor().blockNumber(), 1);
        QCOMPARE(text().textCursor().positionInBlock(), 6);
    }
};

QTEST_MAIN(DebuggerTest)
#include "debugger_test.moc"
