#include "app/window/main_window.h"
#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/canvas_view.h"
#include "engine/file/files.h"
#include "engine/file/model_file.h"
#include "tests/support/editor_models.h"
#include "tests/support/user.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/charts/custom_plot.h"
#include "widgets/palette/module_palette.h"
#include "widgets/problems/problems_list.h"
#include "widgets/results/results_view.h"

#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QProgressBar>
#include <QRegularExpression>
#include <QSettings>
#include <QStatusBar>
#include <QTemporaryDir>
#include <QTest>
#include <QToolBar>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

using Answers = DialogAnswers;
using State = RunController::State;

const QByteArray kLine = R"("run": {"length": 100000},
    "modules": [{"type": "create", "name": "In", "interval": 10, "next": "Work"},
                {"type": "delay", "name": "Work", "time": 4, "next": "Out"},
                {"type": "dispose", "name": "Out"}])";

/// The furthest time that any curve of the visible charts has reached.
double chartedTime(const ChartsPanel& charts) {
    double furthest = 0;
    for (QCustomPlot* plot : charts.findChildren<QCustomPlot*>()) {
        for (int i = 0; plot->isVisible() && i < plot->plottableCount(); ++i) {
            bool hasData = false;
            const QCPRange times = plot->plottable(i)->getKeyRange(hasData);
            furthest = std::max(furthest, hasData ? times.upper : 0);
        }
    }
    return furthest;
}

QString pdfText(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput());
}

}  // namespace

class EndToEndTest : public QObject {
    Q_OBJECT

    void launch() {
        window_.reset();
        window_ = std::make_unique<MainWindow>(*settings_);
        window_->setWindowState(Qt::WindowNoState);
        window_->resize(1280, 800);
        present(*window_);
    }

    Document& document() { return window_->document(); }
    CanvasView& canvas() { return window_->workspace().canvas(); }
    State state() { return window_->runs().controller().state(); }
    QString clock() { return shown<QLabel>(*window_, "clock").text(); }
    QWidget& field(const QString& name) { return shown(*window_, name); }
    void clickNode(ObjectId id) { click(*canvas().viewport(), canvas().nodeCenter(id)); }
    QJsonValue workTime(const Model& model) { return named(model, "Work").fields.value("time"); }

    ObjectId dropFromPalette(const TypeSpec& type, QPoint position) {
        auto& palette = shown<ModulePalette>(*window_);
        drag(*palette.viewport(), palette.itemCenter(type), *canvas().viewport(), position);
        return document().selection().at(0);
    }

    /// Opens kLine, and leaves a new time for its Delay typed but not committed.
    void typeWorkTime(const QString& time, const QString& path = {}) {
        document().reset(modelWith(kLine), path);
        clickNode(named(document().model(), "Work").id);
        typeInto(field("time"), time);
    }

    void fastForwardToTheEnd() {
        press(Qt::CTRL | Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(window_->runs().results() != nullptr, 30'000);
    }

    double mean(RowKind kind, const QString& name, const QString& statistic) {
        const auto& results = window_->runs().results();
        const Statistic* row = results != nullptr ? results->find(kind, name, statistic) : nullptr;
        return row != nullptr ? row->mean : qQNaN();
    }

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<QSettings> settings_;
    std::unique_ptr<MainWindow> window_;

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        // Qt's file dialog keeps settings of its own.
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_->path());
        settings_ = std::make_unique<QSettings>(folder_->filePath("settings.ini"), QSettings::IniFormat);
        launch();
    }

    void cleanup() {
        window_.reset();
        settings_.reset();
    }

    // Parts arrive at 0, 10, 20 and 30, and take 15 minutes each, so they wait 0, 5, 10 and 15 minutes.
    // Of the 80 minutes the drill is busy for 60, at 37 an hour, and idle for 20, at 12 an hour.
    void buildRunAndExport() {
        press(QKeySequence::New);
        typeInto(field("length"), "80");
        QWidget& surface = *canvas().viewport();
        const ObjectId create = dropFromPalette(*moduleSpec("create"), {120, 70});
        const ObjectId seize = dropFromPalette(*moduleSpec("seize"), {370, 70});
        const ObjectId delay = dropFromPalette(*moduleSpec("delay"), {620, 70});
        const ObjectId release = dropFromPalette(*moduleSpec("release"), {370, 200});
        const ObjectId dispose = dropFromPalette(*moduleSpec("dispose"), {620, 200});
        for (const auto& [from, to] :
             {std::pair{create, seize}, {seize, delay}, {delay, release}, {release, dispose}}) {
            drag(surface, canvas().exitPort(from, 0), surface, canvas().entryPort(to));
        }
        const ObjectId drill = dropFromPalette(specOf(Kind::Resource), {120, 320});
        typeInto(field("name"), "Drill");
        typeInto(field("busy_cost"), "37");
        typeInto(field("idle_cost"), "12");
        drag(surface, canvas().nodeCenter(drill), surface, canvas().nodeCenter(seize));
        drag(surface, canvas().nodeCenter(drill), surface, canvas().nodeCenter(release));
        clickNode(create);
        typeInto(field("interval"), "10");
        typeInto(field("max_arrivals"), "4");
        clickNode(delay);
        typeInto(field("time"), "15");

        press(Qt::Key_F5);
        QCOMPARE(state(), State::Running);
        const ChartsPanel& charts = window_->workspace().charts();
        QVERIFY(charts.isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(chartedTime(charts) > 0, 30'000);
        const double earlier = chartedTime(charts);
        QTRY_VERIFY_WITH_TIMEOUT(chartedTime(charts) > earlier, 30'000);
        QVERIFY(earlier < 80);
        fastForwardToTheEnd();

        QVERIFY(window_->workspace().results().isVisible());
        QCOMPARE(mean(RowKind::Queue, queueNameOf(*document().model().find(seize)), "waiting_time"), 7.5);
        QCOMPARE(mean(RowKind::Entity, "Entity", "total_time"), 22.5);
        QCOMPARE(mean(RowKind::Resource, "Drill", "utilization"), 0.75);
        QCOMPARE(mean(RowKind::System, "System", "total_cost"), 41.0);

        const Answers answers({Answers::file(folder_->filePath("report"))});
        click(field("resultsExport"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder_->filePath("report.pdf")), 30'000);
        const QString text = pdfText(folder_->filePath("report.pdf"));
        for (const char* row :
             {R"(Waiting time.* 7\.50*\s)", R"(Total time.* 22\.50*\s)", R"(Total cost.* 41(\.0+)?\s)"}) {
            QVERIFY2(text.contains(QRegularExpression(row)), qPrintable(row + ('\n' + text)));
        }
    }

    void theFirstStartOpensAnExampleThatRuns() {
        window_->files().openAtStart({});
        QVERIFY(document().filePath().isEmpty() && !document().isModified());
        fastForwardToTheEnd();
        QVERIFY(mean(RowKind::System, "System", "number_out") > 0);
    }

    void theExamplesOpenWholeAndTheSmallOnesAtNearlyFullSize() {
        for (const FileHandler::Example& example : FileHandler::examples()) {
            window_->files().openExample(example.path);
            const Flowchart& flowchart = static_cast<CanvasScene*>(canvas().scene())->flowchart();
            const QRect shown = canvas().mapFromScene(flowchart.bounds()).boundingRect();
            QVERIFY2(canvas().viewport()->rect().contains(shown), qPrintable(example.name));
            QVERIFY2(canvas().zoom() > 0.85 || flowchart.nodes().size() > 20, qPrintable(example.name));
        }
    }

    void altUpLeavesASubmodelWhereverTheFocusIs() {
        document().reset(modelWith(kLine));
        canvas().newSubmodel();
        QVERIFY(document().scope().submodel != ObjectId::None);
        typeInto(field("name"), "Cell");
        press(Qt::ALT | Qt::Key_Up);
        QVERIFY(document().scope().submodel == ObjectId::None);
        QCOMPARE(document().model().names(Kind::Submodel), QStringList("Cell"));
    }

    void theProgressBarWaitsForTheAnimatedReplication() {
        document().reset(modelWith(kLine));
        document().setValue(document().model().run().id, {"replications"}, 2);
        press(Qt::Key_F5);
        const auto* bar = window_->findChild<QToolBar*>()->findChild<QProgressBar*>();
        QTRY_COMPARE(bar->text(), "1 of 2 replications");
        QVERIFY(bar->value() < bar->maximum() / 4);
    }

    void laterStartsReopenTheLastFileAndLayout() {
        const QString path = folder_->filePath("line.sojourn");
        typeWorkTime("6");
        {
            const Answers answers({Answers::file(folder_->filePath("line"))});
            press(QKeySequence::Save);
        }
        QVERIFY(!document().isModified());
        field("paletteDock").close();
        QVERIFY(window_->close());
        launch();
        window_->files().openAtStart({});
        QCOMPARE(document().filePath(), path);
        QCOMPARE(workTime(document().model()), QJsonValue(6));
        QVERIFY(findShown(*window_, "paletteDock") == nullptr);

        QVERIFY(QFile::remove(path));
        window_->files().openAtStart({});
        QVERIFY(document().filePath().isEmpty() && !document().model().objects(Kind::Module).empty());
    }

    void stepRunPauseAndStop() {
        document().reset(modelWith(kLine));
        press(Qt::Key_F10);
        press(Qt::Key_F10);
        QCOMPARE(state(), State::Paused);
        QTRY_COMPARE(clock(), "4.00 of 100,000 minutes");
        press(Qt::Key_F5);
        QTRY_VERIFY(!clock().startsWith("4.00"));
        press(Qt::Key_F6);
        QCOMPARE(state(), State::Paused);
        press(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(state(), State::Idle);
        QVERIFY(window_->runs().results() == nullptr);
    }

    void errorsAreShownInsteadOfARun() {
        typeWorkTime("Nothing");
        click(*canvas().viewport(), {5, 5});
        press(Qt::Key_F5);
        QCOMPARE(state(), State::Idle);
        ProblemsList& list = window_->workspace().problems();
        QVERIFY(list.isVisible());
        QTRY_COMPARE(list.problems().size(), 1U);
        clickCell(list, 0, 1);
        QCOMPARE(QApplication::focusWidget(), &field("time"));
        QVERIFY(window_->statusBar()->currentMessage().contains("cannot run"));
        type("5");
        press(Qt::Key_Return);
        QCOMPARE(window_->statusBar()->currentMessage(), "");
        fastForwardToTheEnd();
        QCOMPARE(mean(RowKind::Entity, "Entity", "total_time"), 5.0);
    }

    void anErrorInARunIsListed() {
        typeWorkTime("1 / (20 - TNOW)");
        press(Qt::CTRL | Qt::Key_F5);
        const ProblemsList& list = window_->workspace().problems();
        QTRY_VERIFY(list.isVisible() && hasErrors(list.problems()));
        QCOMPARE(list.problems().front().place.object, named(document().model(), "Work").id);
    }

    void resultsAreOutdatedByAnEditButNotByAMove() {
        typeWorkTime("5");
        fastForwardToTheEnd();
        clickNode(named(document().model(), "Work").id);
        press(Qt::Key_Down);
        QVERIFY(findShown(*window_, "resultsOutdated") == nullptr);
        typeInto(field("time"), "6");
        press(Qt::Key_Return);
        QVERIFY(findShown(*window_, "resultsOutdated") != nullptr);
        press(QKeySequence::Undo);
        QCOMPARE(workTime(document().model()), QJsonValue(5));
        QVERIFY(findShown(*window_, "resultsOutdated") == nullptr);
    }

    void anotherModelEndsTheRunAndItsResults() {
        document().reset(modelWith(kLine));
        fastForwardToTheEnd();
        press(QKeySequence::New);
        QVERIFY(window_->runs().results() == nullptr);
        document().reset(modelWith(kLine));
        press(Qt::Key_F5);
        press(QKeySequence::New);
        QCOMPARE(state(), State::Idle);
    }

    void editingKeysStayInAFocusedField() {
        typeWorkTime("78");
        press(QKeySequence::SelectAll);
        press(QKeySequence::Cut);
        press(QKeySequence::Paste);
        press(Qt::Key_Home);
        press(Qt::Key_Delete);
        window_->findChild<QAction*>("paste")->trigger();
        clickNode(named(document().model(), "Out").id);
        QCOMPARE(workTime(document().model()), QJsonValue(788));
        press(Qt::Key_Delete);
        QCOMPARE(document().model().names(Kind::Module), QStringList({"In", "Work"}));
        QCOMPARE(window_->findChild<QAction*>("undo")->text(), "&Undo Delete");
    }

    void unsavedChangesAreAskedAbout() {
        const QString path = folder_->filePath("line.sojourn");
        typeWorkTime("6", path);
        {
            const Answers answers({Answers::button(QMessageBox::Cancel, "line.sojourn")});
            press(QKeySequence::New);
        }
        QCOMPARE(workTime(document().model()), QJsonValue(6));
        {
            const Answers answers({Answers::button(QMessageBox::Discard)});
            press(QKeySequence::New);
        }
        QVERIFY(document().model().objects(Kind::Module).empty() && !QFile::exists(path));
        typeWorkTime("7", path);
        const Answers answers({Answers::button(QMessageBox::Save)});
        press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(!window_->isVisible());
        QCOMPARE(workTime(loadModel(path)), QJsonValue(7));
    }

    void aCancelledSaveCancelsTheClose() {
        typeWorkTime("6");
        const Answers answers({Answers::button(QMessageBox::Save), Answers::escape()});
        QVERIFY(!window_->close());
        QVERIFY(document().isModified());
    }

    void aFailedSaveCancelsTheClose() {
        typeWorkTime("6", folder_->filePath("gone/line.sojourn"));
        const Answers answers(
            {Answers::button(QMessageBox::Save), Answers::button(QMessageBox::Ok, "cannot be written")});
        QVERIFY(!window_->close());
        QVERIFY(document().isModified());
    }

    void closingWaitsForAnExport() {
        document().reset(modelWith(kLine));
        fastForwardToTheEnd();
        const Answers answers({Answers::file(folder_->filePath("report.csv"))});
        window_->files().exportReport(window_->runs().results());
        QVERIFY(!window_->close());
        QTRY_VERIFY(!window_->isVisible());
        QVERIFY(QFile::exists(folder_->filePath("report.csv")));
    }

    void aFailedExportSaysWhyAndCancelsTheClose() {
        document().reset(modelWith(kLine));
        fastForwardToTheEnd();
        bool told = false;
        const Answers answers({Answers::file(folder_->filePath("report.doc")), [&](QDialog& dialog) {
                                   Answers::button(QMessageBox::Ok, "not exported")(dialog);
                                   told = true;
                               }});
        window_->files().exportReport(window_->runs().results());
        window_->close();
        QTRY_VERIFY(told);
        QVERIFY(window_->isVisible());
        QVERIFY(!QFile::exists(folder_->filePath("report.doc")));
    }

    void aBrokenFileLeavesTheModelAsItWas() {
        const QString path = folder_->filePath("broken.sojourn");
        writeFile(path, "{\"format\": 1,\n  \"name\": }");
        typeWorkTime("6");
        const Answers answers(
            {Answers::button(QMessageBox::Discard), Answers::file(path), Answers::button(QMessageBox::Ok, "Line 2")});
        press(QKeySequence::Open);
        QCOMPARE(workTime(document().model()), QJsonValue(6));
        QVERIFY(document().isModified());
    }
};

QTEST_MAIN(EndToEndTest)
#include "end_to_end_test.moc"
