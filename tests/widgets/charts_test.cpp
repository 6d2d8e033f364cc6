#include "editor/style/colors.h"
#include "engine/run/experiment.h"
#include "tests/support/runs.h"
#include "tests/support/sample_results.h"
#include "widgets/charts/chart_data.h"
#include "widgets/charts/chart_heading.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/charts/custom_plot.h"

#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>
#include <QWheelEvent>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

QStringList legendOf(const ChartData& chart) {
    QStringList labels;
    for (const ChartData::LegendEntry& entry : chart.legend) {
        labels << entry.label;
    }
    return labels;
}

/// The name of the area that is seen at a point; empty if there is none.
QString areaAt(const ChartData& chart, QPointF point) {
    QString name;
    for (const ChartData::Shape& shape : chart.shapes) {
        if (shape.style == ChartData::Style::Area && shape.points.containsPoint(point, Qt::OddEvenFill)) {
            name = shape.name;
        }
    }
    return name;
}

double plottedUntil(QCustomPlot* plot) {
    bool found = false;
    return plot->plottableCount() > 0 ? plot->plottable(0)->getKeyRange(found).upper : 0;
}

QColor colorAt(QCustomPlot* plot, double x, double y) {
    const QImage image = plot->grab().toImage();
    const QPointF at(plot->xAxis->coordToPixel(x), plot->yAxis->coordToPixel(y));
    return image.pixelColor((at * image.devicePixelRatio()).toPoint());
}

Series seriesOf(const Sketch& sketch) {
    return *runAll(compiled(sketch.model()), {.series = true}).series;
}

struct ShownPanel : ChartsPanel {
    explicit ShownPanel(Series series, QSize size = {1100, 280}) {
        resize(size);
        show();
        feed(std::move(series));
    }

    void feed(Series series) { setSeries(std::make_shared<const Series>(std::move(series))); }
    QCustomPlot* plot(const QString& name) const { return findChild<QCustomPlot*>(name); }

    void clickTab(int index) const {
        auto* tabs = findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }

    QStringList visiblePlots() const {
        QStringList names;
        for (const QCustomPlot* plot : findChildren<QCustomPlot*>()) {
            if (plot->isVisible()) {
                names << plot->objectName();
            }
        }
        return names;
    }

    QString visibleText() const {
        QString text;
        for (const QLabel* label : findChildren<QLabel*>()) {
            text += label->isVisible() ? label->text() : QString();
        }
        return text;
    }
};

}  // namespace

class ChartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void aBandHasTheColourOfItsState() {
        ShownPanel panel(sampleSeries(8, {"Drill", "Saw"}));
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        QCOMPARE(colorAt(panel.plot("statesPlot"), 1.5, 0), stateColor({"Busy", StateRole::Busy}));
        QCOMPARE(colorAt(panel.plot("statesPlot"), 3.5, 1), stateColor({"Idle", StateRole::Idle}));
    }

    void mergedSlicesAreStackedByTheirLengths() {
        Series series = sampleSeries(4);
        series.ends = {1, 2, 3, 12};  // Busy for 3 minutes of 12: the lowest quarter of the band.
        const ChartData chart = chartOf(ChartKind::States, series, {.resources = {0}, .columns = 1});
        const QRectF band = chart.shapes.front().points.boundingRect();
        QCOMPARE(areaAt(chart, {6, band.bottom() - 0.24 * band.height()}), "Busy");
        QCOMPARE(areaAt(chart, {6, band.bottom() - 0.26 * band.height()}), "Idle");
        QCOMPARE(chart.xLabel, "Time (minutes)");
    }

    void statesNeverEnteredStayOutOfTheLegend() {
        for (const ChartKind kind : {ChartKind::States, ChartKind::StateShares}) {
            const ChartData chart = chartOf(kind, sampleSeries(8, {"Drill", "Saw"}), {.resources = {0, 1}});
            QCOMPARE(legendOf(chart), QStringList({"Busy", "Idle"}));
        }
    }

    void statesOfOneColourShareAnEntryInTheLegend() {
        Series series = sampleSeries(8, {"Drill", "Saw"});
        for (Series::State& state : series.resources[1].states) {
            if (state.state.role == StateRole::Busy) {
                state.state.name = "Cutting";
            }
        }
        for (const ChartKind kind : {ChartKind::States, ChartKind::StateShares}) {
            QCOMPARE(legendOf(chartOf(kind, series, {.resources = {0, 1}})), QStringList({"Busy, Cutting", "Idle"}));
        }
    }

    void sharesAreBarsWithPercentages() {
        const ChartData chart = chartOf(ChartKind::StateShares, sampleSeries(8), {.resources = {0}});
        QCOMPARE(areaAt(chart, {74, 0}), "Busy");
        QCOMPARE(areaAt(chart, {76, 0}), "Idle");
        QCOMPARE(chart.captions.at(0).text, "75.0%");
        QCOMPARE(chart.captions.at(1).text, "25.0%");
    }

    void aShortPeakSurvivesMerging() {
        const ChartData chart = chartOf(ChartKind::Queues, sampleSeries(1024), {.columns = 10});
        QCOMPARE(areaAt(chart, {6.5, 9.9}), "Line");
        QCOMPARE(areaAt(chart, {6.5, 10.1}), "");
        QCOMPARE(chart.shapes.back().points, QPolygonF({QPointF(0, 1), QPointF(1024, 1)}));
    }

    void ofManyQueuesTheLongestAreShownAndItSaysSo() {
        const ChartData chart = chartOf(ChartKind::Queues, sampleSeries(8, {}, numbered("Q", 2000)), {.queues = 2});
        QCOMPARE(legendOf(chart), QStringList({"Q 1999", "Q 2000"}));
        QVERIFY(chart.note.contains("2 longest of 2,000"));
    }

    void aModulesOwnQueueGoesByTheModulesName() {
        const ChartData chart = chartOf(ChartKind::Queues, sampleSeries(8, {}, {"Wash 1.Queue", "Shelf"}), {});
        QCOMPARE(legendOf(chart), QStringList({"Wash 1", "Shelf"}));
    }

    void costsAddUpToTheTotalBothWays() {
        const ChartData byCategory = chartOf(ChartKind::CostsByCategory, sampleSeries(200), {});
        QCOMPARE(legendOf(byCategory), QStringList({"Value added", "Wait", "Idle"}));
        QCOMPARE(areaAt(byCategory, {100.1, 199}), "Value added");
        QCOMPARE(areaAt(byCategory, {100.1, 201}), "Wait");
        const ChartData bySource = chartOf(ChartKind::CostsBySource, sampleSeries(200), {});
        QCOMPARE(areaAt(bySource, {100.1, 224}), "Busy");
        QCOMPARE(areaAt(bySource, {100.1, 226}), "Holding");
        for (const ChartData& chart : {byCategory, bySource}) {
            QCOMPARE(areaAt(chart, {100.1, 349}), "Idle");
            QCOMPARE(areaAt(chart, {100.1, 351}), "");
            QCOMPARE(chart.note, "total 700.00");
        }
    }

    void aNegativeCostLiesBelowTheAxis() {
        Series series = sampleSeries(10);
        series.costs = {{}, {10, {.busy = 20, .usage = -10}}};
        const ChartData chart = chartOf(ChartKind::CostsBySource, series, {});
        QCOMPARE(areaAt(chart, {5, 9}), "Busy");
        QCOMPARE(areaAt(chart, {5, -4}), "Usage");
        QCOMPARE(chart.note, "total 10.00");
    }

    void theDataGrowsAndEndsWithTheLastSeries() {
        ShownPanel panel(sampleSeries(0));
        for (const int minutes : {10, 20}) {
            panel.feed(sampleSeries(minutes));
            for (const char* name : {"statesPlot", "queuesPlot", "costsByCategoryPlot"}) {
                QTRY_COMPARE(plottedUntil(panel.plot(name)), minutes);
            }
        }
    }

    void aBurstOfSeriesIsDrawnOnceAndHiddenChartsWait() {
        ShownPanel panel(sampleSeries(1));
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        const QSignalSpy shown(panel.plot("statesPlot"), &QCustomPlot::afterReplot);
        const QSignalSpy hidden(panel.plot("costsBySourcePlot"), &QCustomPlot::afterReplot);
        for (int minutes = 2; minutes <= 100; ++minutes) {
            panel.feed(sampleSeries(minutes));
        }
        QTRY_COMPARE(plottedUntil(panel.plot("statesPlot")), 100);
        QCOMPARE(shown.count(), 1);
        QCOMPARE(hidden.count(), 0);
        panel.clickTab(3);
        QCOMPARE(plottedUntil(panel.plot("costsBySourcePlot")), 100);
    }

    void statesAndCostsComeFirstAndEveryChartHasATab_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("wide") << QSize(1100, 280);
        QTest::newRow("small") << QSize(500, 200);
        QTest::newRow("tall") << QSize(360, 900);
    }
    void statesAndCostsComeFirstAndEveryChartHasATab() {
        QFETCH(QSize, size);
        const ShownPanel panel(sampleSeries(8), size);
        QStringList seen = panel.visiblePlots();
        QVERIFY(seen.contains("statesPlot") && seen.contains("costsByCategoryPlot"));
        for (int tab = 1; tab < 4; ++tab) {
            QTest::keyClick(panel.findChild<QTabBar*>(), Qt::Key_Right);
            seen << panel.visiblePlots();
        }
        seen.removeDuplicates();
        QCOMPARE(seen.size(), 5);
    }

    void manyResourcesScroll() {
        ShownPanel panel(sampleSeries(8, numbered("R", 2000)));
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        QCustomPlot* plot = panel.plot("statesPlot");
        QCOMPARE(plot->yAxis->tickVectorLabels().front(), "R 1");
        QVERIFY(plot->axisRect()->height() / plot->yAxis->tickVector().size() >= plot->fontMetrics().ascent());

        const QPoint at = plot->rect().center();
        QWheelEvent wheel(at, plot->mapToGlobal(at), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&wheel);
        qApp->notify(plot, &wheel);
        QCOMPARE(plot->yAxis->tickVectorLabels().front(), "R 4");
        QTest::keyClick(plot->parentWidget()->parentWidget()->findChild<QScrollBar*>(), Qt::Key_End);
        QCOMPARE(plot->yAxis->tickVectorLabels().back(), "R 2000");
    }

    void longNamesLeaveRoomForTheData() {
        const QStringList names = numbered(QString("Токарный станок Máy tiện ").repeated(8), 5);
        ShownPanel panel(sampleSeries(8, names, names));
        QVERIFY(QTest::qWaitForWindowExposed(&panel));
        for (const QString& name : panel.visiblePlots()) {
            const QCustomPlot* plot = panel.plot(name);
            QVERIFY2(plot->axisRect()->width() > plot->width() / 2, qPrintable(name));
            QVERIFY2(plot->axisRect()->height() > plot->height() / 2, qPrintable(name));
        }
    }

    void aLongLegendStaysInItsRoom() {
        const ChartData chart = chartOf(ChartKind::Queues, sampleSeries(8, {}, numbered("Queue", 99)), {.queues = 99});
        QVERIFY(ChartHeading(chart, QFont(), QPalette(), {300, 90}).height() <= 90);
    }

    void theWarmUpIsMarked() {
        Series series = sampleSeries(100);
        series.warmup = 30;
        const ShownPanel panel(series);
        for (const char* name : {"statesPlot", "queuesPlot", "costsByCategoryPlot"}) {
            const auto* end = panel.plot(name)->findChild<QCPItemStraightLine*>("warmupEnd");
            QVERIFY(end->visible());
            QCOMPARE(end->point1->key(), 30);
            QCOMPARE(panel.plot(name)->xAxis2->tickVectorLabels(), QStringList("Warm-up"));
        }
    }

    void variablesAloneFillTheOverviewAndMayBeNegative() {
        const Series series = seriesOf(Sketch(R"('run': {'length': 8, 'warmup': 2},
            'variables': [{'name': 'Stock', 'initial': 2, 'report': true}, {'name': 'Unreported'}],
            'statistics': [{'name': 'Worth', 'time_average': '10 * Stock'}])")
                                           .starting("Sell", "wait 4\nStock -= 5"));
        const ChartData chart = chartOf(ChartKind::Variables, series, {});
        QCOMPARE(legendOf(chart), QStringList({"Worth", "Stock"}));
        QCOMPARE(chart.shapes.at(0).points.boundingRect(), QRectF(QPointF(0, -30), QPointF(8, 20)));
        for (const QPointF& point : chart.shapes.at(1).points) {
            QVERIFY(point.x() == 4 || qFuzzyCompare(point.y(), point.x() < 4 ? 2 : -3));
        }

        const ShownPanel panel(series);
        QCOMPARE(panel.visiblePlots(), QStringList("variablesPlot"));
        QCOMPARE(panel.visibleText(), "First replication");
        QVERIFY(panel.plot("variablesPlot")->yAxis->range().contains(-30));
    }

    void aLineAtZeroIsClearOfTheEdges() {
        for (const double other : {-2.0, 0.0, 2.0}) {
            const ShownPanel panel({.units = "minutes", .ends = {1, 2}, .variables = {{"V", {0, other}}}});
            const QCPRange range = panel.plot("variablesPlot")->yAxis->range();
            QVERIFY(range.lower < 0 && range.upper > 0);
        }
    }

    void ofManyVariablesThoseThatChangeAreShownAndItSaysSo() {
        QStringList variables;
        for (const QString& name : numbered("V", 1000)) {
            variables << "{'name': '" + name + "', 'initial': 0.1, 'report': true}";
        }
        const Series series = seriesOf(Sketch("'run': {'length': 7}, 'variables': [" + variables.join(',') + ']')
                                           .starting("Set", "wait 1\nV 40 := 0"));
        QCOMPARE(series.variables.size(), Series::kMostVariables);
        const ChartData chart = chartOf(ChartKind::Variables, series, {.variables = 2});
        QCOMPARE(legendOf(chart), QStringList({"V 1", "V 40"}));
        QVERIFY(chart.note.startsWith("2 of 1,000"));
    }

    void aSentenceStandsInForEmptyAxes() {
        ShownPanel panel({.units = "minutes", .ends = {1}, .costs = {{}, {.time = 1}}});
        QCOMPARE(panel.visiblePlots(), QStringList());
        for (const char* words : {"no resources", "no queues", "No costs"}) {
            QVERIFY2(panel.visibleText().contains(words), words);
        }
        panel.setSeries(nullptr);
        QVERIFY(panel.visibleText().startsWith("Run the model"));
        panel.feed(sampleSeries(8));
        QCOMPARE(panel.visibleText(), "First replication");
    }
};

QTEST_MAIN(ChartsTest)
#include "charts_test.moc"
