#include "engine/results/results_text.h"
#include "tests/support/sample_results.h"
#include "tests/support/user.h"
#include "widgets/charts/breakdown_chart.h"
#include "widgets/results/figure_text.h"
#include "widgets/results/highlights.h"
#include "widgets/results/results_view.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTextEdit>

#include <cmath>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

struct ShownView : ResultsView {
    explicit ShownView(const Results& results = sampleResults()) {
        resize(1100, 400);
        setResults(std::make_shared<const Results>(results));
        show();
    }

    QTableView* table() const { return findChild<QTableView*>("resultsTable"); }
    QModelIndex cell(int row, ResultColumn column) const {
        return table()->model()->index(row, static_cast<int>(column));
    }

    /// Each row's cells, with bars between them.
    QStringList rows() const {
        QStringList lines;
        for (int row = 0; row < table()->model()->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < kResultColumnCount; ++column) {
                cells << table()->model()->index(row, column).data().toString();
            }
            lines << cells.join('|');
        }
        return lines;
    }

    QString toolTipOf(const QString& name, ResultColumn column) const {
        const int row = static_cast<int>(rows().indexOf(rows().filter(name + '|').value(0)));
        return QTextDocumentFragment::fromHtml(cell(row, column).data(Qt::ToolTipRole).toString()).toPlainText();
    }

    void click(const QString& button) const {
        QTest::mouseClick(findChild<QAbstractButton*>(button), Qt::LeftButton, {}, {8, 8});
    }
};

QStringList clipboardLines() {
    return QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
}

}  // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void numbersKeepFourDigits_data() {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("text");
        QTest::newRow("whole") << 96.0 << "96";
        QTest::newRow("fraction") << 3.14159 << "3.142";
        QTest::newRow("small") << -0.000123456 << "-0.0001235";
        QTest::newRow("large") << 1234567.8 << "1,234,568";
        QTest::newRow("tiny is not zero") << 2.5e-9 << "2.500e-09";
        QTest::newRow("infinite") << HUGE_VAL << "∞";
        QTest::newRow("none") << std::nan("") << "–";
    }
    void numbersKeepFourDigits() {
        QFETCH(double, value);
        QTEST(FigureText::number(value).toLower(), "text");
    }

    void rowsAreGroupedAndHaveUnits() {
        const ShownView view;
        const QAbstractItemModelTester tester(view.table()->model());
        const QStringList expected = {
            "Entities|||||||",
            "Part|Total time|12.35|0.79|minutes|1.50|40.25|12,345",
            "Queues|||||||",
            "Line|Waiting time|0|0|minutes|0|0|12,345",
            "Resources|||||||",
            "Drill|Utilization|75.0|1.3|%|0|100|",
            "Records|||||||",
            "Scrap|Value|–|–||–|–|0",
            "System|||||||",
            "System|Number out|1,235|21||||",
            "System|Total cost|1,680.00|33.33||||",
        };
        QCOMPARE(view.rows(), expected);
        QVERIFY(view.cell(1, ResultColumn::Mean).data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight);
    }

    void aRowHasOneNumberOfDecimals() {
        Results results = sampleResults();
        Statistic& row = results.statistics.front();
        row.dimension = Dimension::Cost;
        row.mean = 0.5191;
        row.halfWidth = 0.1377;
        row.min = 0;
        row.max = 8.4271;
        QCOMPARE(ShownView(results).rows().at(1), "Part|Total time|0.52|0.14||0.00|8.43|12,345");
        row.halfWidth = 0.004;
        QCOMPARE(ShownView(results).rows().at(1), "Part|Total time|0.519|0.004||0.000|8.427|12,345");
    }

    void longNamesGiveWayToTheFigures() {
        ShownView view(sampleResults(QString(80, 'm')));
        view.resize(960, 400);
        QTRY_COMPARE(view.table()->horizontalScrollBar()->maximum(), 0);
    }

    void numbersFollowTheLocale() {
        QLocale::setDefault(QLocale(QLocale::Vietnamese));
        const ShownView view;
        QCOMPARE(view.rows().at(1), "Part|Total time|12,35|0,79|minutes|1,50|40,25|12.345");
        view.click("resultsCopy");
        QCOMPARE(clipboardLines().at(1), "Entities\tPart\tTotal time\t12,3456\t0,789\tminutes\t1,5\t40,25\t12345");
    }

    void aDashGivesItsReason() {
        Results results = sampleResults();
        results.replications = 1;
        for (Statistic& row : results.statistics) {
            row.halfWidth = std::nan("");
        }
        const ShownView view(results);
        QVERIFY(view.toolTipOf("Scrap", ResultColumn::Mean).contains("no observation"));
        QVERIFY(view.toolTipOf("Part", ResultColumn::HalfWidth).contains("too few or too correlated"));
        QVERIFY(view.toolTipOf("Number out", ResultColumn::HalfWidth).contains("only one value"));
        QCOMPARE(view.toolTipOf("Part", ResultColumn::Mean), "");
    }

    void headlinesNameWhatTheyShow() {
        Results results = sampleResults();
        addUtilizations(results, {"Saw"});
        QStringList lines;
        for (const Headline& headline : headlinesOf(results)) {
            lines << headline.title + '|' + headline.value + '|' + headline.detail;
        }
        QCOMPARE(lines, QStringList({"Entities out|1,235|± 21", "Time in system|12.35 minutes|± 0.79 · Part",
                                     "Total cost|1,680.00|± 33.33", "Busiest resource|75.0 %|± 1.3 · Drill"}));
    }

    void zeroRowsAreBehindACheckBox() {
        const ShownView view;
        QVERIFY(view.rows().filter("Transfer time").isEmpty());
        view.click("resultsShowZeros");
        QCOMPARE(view.rows().filter("Transfer time").size(), 1);
    }

    void theFilterFindsOneRowAmongFiftyThousand() {
        Results results = sampleResults();
        addUtilizations(results, numbered("Lathe", 50'000));
        const ShownView view(results);
        QTest::keyClicks(view.findChild<QLineEdit*>(), "31415 UTIL");
        QCOMPARE(view.rows(), QStringList({"Resources|||||||", "Lathe 31415|Utilization|50.0|1.0|%|0|100|"}));
    }

    void copyTakesTheSelectionBeforeTheWindowsShortcut() {
        ShownView view;
        QAction* windowCopy = view.addAction("Copy", QKeySequence::Copy);
        const QSignalSpy triggered(windowCopy, &QAction::triggered);
        QVERIFY(QTest::qWaitForWindowActive(&view));
        const QPoint drill = view.table()->visualRect(view.cell(5, ResultColumn::Name)).center();
        QTest::mouseClick(view.table()->viewport(), Qt::LeftButton, {}, drill);
        QTest::keySequence(view.table(), QKeySequence::Copy);
        QCOMPARE(clipboardLines(),
                 QStringList({"Kind\tName\tStatistic\tMean\tHalf width\tUnit\tMinimum\tMaximum\tCount",
                              "Resources\tDrill\tUtilization\t75\t1.26\t%\t0\t100\t"}));
        QCOMPARE(triggered.count(), 0);
    }

    void aCopiedNameIsNeverAFormula_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("copied");
        for (const QString name : {"=1+1", "+1", "-1", "@SUM(A1)", "\"=1+1\""}) {
            QTest::newRow(qPrintable(name)) << name << '\'' + name;
        }
        QTest::newRow("after a space") << " =1+1" << "'=1+1";
        QTest::newRow("after a tab") << "a\t=1\n=2" << "a =1 =2";
        QTest::newRow("harmless") << "Máy tiện %1" << "Máy tiện %1";
    }
    void aCopiedNameIsNeverAFormula() {
        QFETCH(QString, name);
        const ShownView view(sampleResults(name));
        view.click("resultsCopy");
        QTEST(clipboardLines().at(1).split('\t').at(1), "copied");
    }

    void namesAndWarningsStayText() {
        const QString name = "<b>%1</b>";
        Results results = sampleResults(name);
        results.warnings = {{Severity::Warning, "code", {}, name}};
        const ShownView view(results);
        QCOMPARE(view.toolTipOf(name, ResultColumn::Name), name);
        const auto* warnings = view.findChild<QTextEdit*>("resultsWarnings");
        QVERIFY(warnings->isVisible());
        QCOMPARE(warnings->toPlainText(), "Warning: " + name);
        const QList<QLabel*> labels = view.findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [&](const QLabel* label) {
            return label->text().endsWith(name) && label->textFormat() == Qt::PlainText;
        }));
    }

    void theViewSaysWhenItIsOutdatedOrEmpty() {
        ShownView view;
        const auto* outdated = view.findChild<QWidget*>("resultsOutdated");
        QVERIFY(!outdated->isVisible());
        view.setOutdated(true);
        QVERIFY(outdated->isVisible());
        view.setResults(std::make_shared<const Results>(sampleResults()));
        QVERIFY(!outdated->isVisible());
        view.setResults(nullptr);
        QVERIFY(view.findChild<QWidget*>("resultsEmpty")->isVisible());
        QVERIFY(!view.table()->isVisible());
    }

    void theExportButtonAsksForAnExport() {
        const ShownView view;
        const QSignalSpy requested(&view, &ResultsView::exportRequested);
        view.click("resultsExport");
        QCOMPARE(requested.count(), 1);
    }

    void aMethodThatStillWaitsIsNoWarning() {
        Results results = sampleResults();
        const ObjectId id = results.model.append(Kind::Method, {{"name", "Guard"}});
        results.warnings = {{Severity::Warning, "still_suspended", {*results.model.find(id), {"source"}, {2}}, {}}};
        const ShownView view(results);
        QVERIFY(!view.findChild<QTextEdit*>("resultsWarnings")->isVisible());
        QVERIFY(view.findChild<QTextEdit*>("resultsNotes")->isVisible());
        QVERIFY(view.findChild<QTextEdit*>("resultsNotes")->toPlainText().contains("Guard (line 3)"));
    }

    void aBreakdownHasAViewOfItsOwn() {
        QVERIFY(findShown<QComboBox>(ShownView()) == nullptr);
        Results results = sampleResults();
        addBreakdowns(results, "=Wait", 4);
        ShownView view(results);
        present(view);
        QCOMPARE(view.rows(), ShownView().rows());

        pick(shown<QComboBox>(view), "=Wait: Value by period");
        QVERIFY(!view.table()->isVisible() && findShown(view, "breakdownPlot") != nullptr);
        const QAbstractItemModel& table = *shown<QTableView>(view).model();
        QCOMPARE(table.headerData(2, Qt::Horizontal), "90th percentile\n(minutes)");
        QCOMPARE(table.index(1, 1).data(), "1.500 ± 0.250");
        QCOMPARE(table.index(2, 1).data(), "–");
        view.click("resultsCopy");
        QCOMPARE(clipboardLines().mid(2, 2), (QStringList{"01:00\t1.5\t0.25\t3\t0.5", "02:00\t\t\t\t"}));

        pick(shown<QComboBox>(view), "=Wait: Frequencies");
        view.setResults(nullptr);
        view.setResults(std::make_shared<const Results>(results));
        QCOMPARE(table.index(1, 1).data(), "75 ± 2");
        QCOMPARE(table.index(1, 2).data(), "7");
        view.setResults(std::make_shared<const Results>(sampleResults()));
        QVERIFY(view.table()->isVisible());
    }

    void chartsOfBreakdownsShowTheirFigures() {
        Results results = sampleResults();
        addBreakdowns(results, "Wait", 4);
        const std::vector<Breakdown> breakdowns = breakdownsOf(results);
        QCOMPARE(breakdowns.size(), 3);
        const auto bounds = [&](int index, const QString& name, ChartData::Style style) {
            QList<QRectF> boxes;
            for (const ChartData::Shape& shape : chartOf(breakdowns[index], results, 1).shapes) {
                if (shape.name == name && shape.style == style) {
                    boxes << shape.points.boundingRect();
                }
            }
            return boxes;
        };
        using enum ChartData::Style;
        QCOMPARE(bounds(0, "Value", Line), (QList<QRectF>{{0, 0.5, 2, 1}, {3, 3.5, 1, 0}}));
        QCOMPARE(bounds(0, "Value", Area), (QList<QRectF>{{0, 0.25, 2, 1.5}, {3, 3.25, 1, 0.5}}));
        QCOMPARE(chartOf(breakdowns[1], results, 1).xTicks, (QStringList{"0", "5", "10", "15", ""}));
        QCOMPARE(bounds(1, "5 to 10", Area).at(0).center(), QPointF(1.5, 15));
        QCOMPARE(bounds(1, "", Line).at(1), QRectF(1.5, 24, 0, 12));
        QCOMPARE(bounds(2, "Empty", Area).at(0).width(), 75);
        QCOMPARE(chartOf(breakdowns[2], results, 1).note, "the 1 largest of 2");
    }

    void aHistogramOfTimesNamesTheirUnit() {
        Results results = sampleResults();
        results.statistics = {{{.kind = RowKind::Record, .name = "Wait", .dimension = Dimension::Time}, 4}};
        addBreakdowns(results, "Wait", 4);
        QCOMPARE(chartOf(breakdownsOf(results).at(1), results, 1).xLabel, "Wait (minutes)");
        results.statistics.front().dimension = Dimension::Number;
        QCOMPARE(chartOf(breakdownsOf(results).at(1), results, 1).xLabel, "Wait");
    }

    void mishapsAreListedOnlyIfTheyHappened() {
        Results results = sampleResults();
        results.statistics = {{{RowKind::Queue, "Line", "balked", {}, "Balked"}, 0},
                              {{RowKind::Queue, "Line", "reneged", {}, "Reneged"}, 3}};
        for (const QString& text : {ShownView(results).rows().join(' '), resultsText(results)}) {
            QVERIFY(text.contains("Reneged") && !text.contains("Balked"));
        }
    }

    void textHasBreakdownsAndWrittenFiles() {
        Results results = sampleResults();
        addBreakdowns(results, "Wait", 2);
        results.writtenFiles = {"out.csv"};
        const QString text = resultsText(results).simplified();
        QVERIFY(text.contains("Wait: Value by period Period Value 90th percentile 00:00 0.5 +/- 0.25 1 +/- 0.5 01:00"));
        QVERIFY(text.contains("Written: out.csv"));
        QVERIFY(ShownView(results).findChild<QTextEdit*>("resultsNotes")->toPlainText().contains("out.csv"));
    }
};

QTEST_MAIN(ResultsTest)
#include "results_test.moc"
