#include "widgets/report/report.h"

#include "engine/file/files.h"
#include "engine/results/results_text.h"
#include "engine/version.h"
#include "tests/support/sample_results.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <future>

using namespace sojourn;
using namespace sojourn::testing;

namespace {

QByteArray contents(const QString& path) {
    return readFile(path, 1 << 28);
}

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0) {
        qFatal("%s, from poppler-utils, failed", qPrintable(program));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The text of each page, with single spaces between its words.
QStringList pdfPages(const QString& path) {
    QStringList pages = outputOf("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"}).split('\f');
    pages.removeLast();
    for (QString& page : pages) {
        page = page.simplified();
    }
    return pages;
}

/// The text of the body, which is well-formed XML; empty if it is not, or if it has a script.
QString htmlText(const QString& path) {
    const QByteArray html = contents(path);
    QXmlStreamReader reader(html.mid(html.indexOf("<body>")).replace("</html>", ""));
    QStringList pieces;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::Characters) {
            pieces << reader.text().toString();
        } else if (reader.name() == u"script") {
            return {};
        }
    }
    return reader.hasError() ? QString() : pieces.join(' ').simplified();
}

QString textOf(const QString& path) {
    return path.endsWith(".pdf") ? pdfPages(path).join(' ') : htmlText(path);
}

void addDocumentFormats() {
    QTest::addColumn<QString>("file");
    QTest::newRow("PDF") << "report.pdf";
    QTest::newRow("HTML") << "report.html";
}

}  // namespace

class ReportTest : public QObject {
    Q_OBJECT

    QString written(const Results& results, const QString& file) const {
        writeReport(results, folder_.filePath(file));
        return folder_.filePath(file);
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void theExtensionPicksTheFormat() {
        const Results results = sampleResults();
        QVERIFY(contents(written(results, "a.PDF")).startsWith("%PDF-"));
        QVERIFY(contents(written(results, "a.Html")).startsWith("<!DOCTYPE html>"));
        QCOMPARE(contents(written(results, "a.pdf.csv")), resultsCsv(results));
        QCOMPARE(contents(written(results, "a.JSON")), resultsJson(results));
        QVERIFY(reportNeedsCharts("a.pdf") && reportNeedsCharts("a.HTML"));
        QVERIFY(isReportPath("a.csv") && !reportNeedsCharts("a.csv"));
        QVERIFY(!isReportPath("pdf") && !isReportPath("a.pdf.txt") && !reportNeedsCharts("a.txt"));
    }

    void aFailureIsThrownAndLeavesTheOldFile() {
        writeFile(folder_.filePath("notes.txt"), "old");
        QVERIFY_THROWS_EXCEPTION(Failure, written(sampleResults(), "notes.txt"));
        QCOMPARE(contents(folder_.filePath("notes.txt")), "old");
        QVERIFY_THROWS_EXCEPTION(Failure, written(sampleResults(), "missing/report.pdf"));
    }

    void aDocumentHasEverySection_data() { addDocumentFormats(); }
    void aDocumentHasEverySection() {
        QFETCH(QString, file);
        Results results = sampleResults();
        results.overrides = QStringList("Speed=2");
        results.warnings = {{Severity::Warning, "code", {}, QString("The queue keeps growing.")}};
        const QString text = textOf(written(results, file));
        const QStringList expected = {
            "Drill press",
            "One machine and its queue.",
            "Busiest resource",
            "The queue keeps growing.",
            "Replications 10 Length 480 minutes Warm-up none Seed 4711",
            "Speed=2",
            "Sojourn " + version(),
            "Bore",
            "The charts show the first replication.",
            "Resource states",
            "75.0%",
            "Queue lengths",
            "Cost by category",
            "Cost by source",
            "Part Total time 12.35 0.79 minutes 1.50 40.25 12,345",
            "Scrap Value – – – – 0",
            "Total cost 1,680.00 33.33",
        };
        for (const QString& words : expected) {
            QVERIFY2(text.contains(words), qPrintable(words));
        }
        QVERIFY(!text.contains("Transfer time"));
    }

    void namesStayText_data() { addDocumentFormats(); }
    void namesStayText() {
        QFETCH(QString, file);
        for (const QString name : {"<script>", "=1+1", "%1 &amp; %2", "Máy tiện", "Станок \"A\""}) {
            Results results = sampleResults(name, name);
            results.model.setFields(results.model.header().id, {{"name", name}, {"description", name}});
            results.warnings = {{Severity::Warning, "code", {}, name}};
            results.overrides = QStringList(name);
            const QString text = textOf(written(results, file));
            QVERIFY2(text.startsWith(name + ' ' + name), qPrintable(name));
            for (const QString& words : {"Warnings " + name, "this run " + name, name + " Total time"}) {
                QVERIFY2(text.contains(words), qPrintable(words));
            }
        }
    }

    void thePdfIsA4WithNoPixelImages() {
        const QString path = written(sampleResults(), "report.pdf");
        QVERIFY(outputOf("pdfinfo", {path}).contains("(A4)"));
        QVERIFY(!contents(path).contains("/Subtype /Image"));
    }

    void theHtmlLoadsNothing() {
        const QString html = QString::fromUtf8(contents(written(sampleResults(), "report.html")));
        QCOMPARE(html.count("<svg"), 6);
        QVERIFY(!html.contains(QRegularExpression("<script|<link|src=|href=|url[(]|@import")));
    }

    void aLongTableRepeatsItsHeaderOnNumberedPages() {
        Results results = sampleResults();
        const QStringList lathes = numbered("Lathe", 150);
        addUtilizations(results, lathes);
        const QStringList pages = pdfPages(written(results, "report.pdf"));
        QVERIFY(pages.filter("Lathe").size() > 3);
        for (int page = 0; page < pages.size(); ++page) {
            QVERIFY(pages[page].endsWith(QString("Page %1 of %2").arg(page + 1).arg(pages.size())));
            QVERIFY(!pages[page].contains("Lathe") || pages[page].contains("Statistic Mean Half width Unit"));
        }
        for (const QString& lathe : lathes) {
            QCOMPARE(pages.filter(lathe + " Utilization 50.0 1.0 %").size(), 1);
        }
    }

    void aLongDescriptionRunsOnToTheNextPages() {
        Results results = sampleResults();
        results.model.setFields(results.model.header().id, {{"description", QString("Lorem ipsum. ").repeated(1000)}});
        QCOMPARE(textOf(written(results, "report.pdf")).count("ipsum."), 1000);
    }

    void aLargeFlowchartIsWholeAndSaysThatItIsReduced() {
        Results results = sampleResults();
        const QStringList steps = numbered("Step", 40);
        for (int step = 0; step < steps.size(); ++step) {
            const QJsonArray at = {200 * step, 300 + 100 * step};
            results.model.append(Kind::Module, {{"type", "delay"}, {"name", steps[step]}, {"at", at}});
        }
        // pdftotext leaves out what lies off the page.
        const QString text = textOf(written(results, "report.pdf"));
        QCOMPARE(text.count("Step"), steps.size());
        QVERIFY(text.contains("reduced to fit the page"));
    }

    void aWideFlowchartIsRepeatedInPartsThatCanBeRead() {
        Results results = sampleResults();
        results.model.append(Kind::Module, {{"type", "delay"}, {"name", "Nearby"}, {"at", QJsonArray{0, 0}}});
        results.model.append(Kind::Module, {{"type", "delay"}, {"name", "Faraway"}, {"at", QJsonArray{2200, 0}}});
        const QString text = textOf(written(results, "report.pdf"));
        QVERIFY(text.contains("Enlarged, part 1 of"));
        QCOMPARE(text.count("Faraway"), 2);
    }

    void ofManyResourcesTheBusiestAreChartedAndItSaysSo() {
        Results results = sampleResults();
        Series series = sampleSeries(8, numbered("Lathe", 100));
        series.resources[76].states[1].percent = 76;
        results.series = std::make_shared<Series>(series);
        const QString text = textOf(written(results, "report.html"));
        QVERIFY(text.contains("the 20 busiest of 100"));
        QVERIFY(text.contains("Lathe 77") && !text.contains("Lathe 76"));
    }

    void withoutASeriesThereAreNoCharts() {
        Results results = sampleResults();
        results.series = nullptr;
        const QString text = textOf(written(results, "report.pdf"));
        QVERIFY(text.contains("Total cost 1,680.00") && !text.contains("Charts"));
    }

    void aWorkerThreadWritesTheSameDocument_data() { addDocumentFormats(); }
    void aWorkerThreadWritesTheSameDocument() {
        QFETCH(QString, file);
        QTest::failOnWarning(QRegularExpression(".*"));
        const QString path = folder_.filePath("worker-" + file);
        std::async(std::launch::async, prepareReport(std::make_shared<const Results>(sampleResults()), path)).get();
        QVERIFY(textOf(path).contains("Cost by category"));
        QCOMPARE(textOf(path), textOf(written(sampleResults(), file)));
    }

    void methodsAndTheirOutputAreListed_data() { addDocumentFormats(); }
    void methodsAndTheirOutputAreListed() {
        QFETCH(QString, file);
        Results results = sampleResults();
        results.model.append(Kind::Method, {{"name", "Guard"}, {"source", QJsonArray{"", "  waituntil a < b & c"}}});
        results.output = {{2, 1.5, "<script>%1</script>"}};
        QString text = textOf(written(results, file));
        QVERIFY(text.contains("#2 1.5 <script>%1</script>"));
        QVERIFY(text.contains("Guard · When called 1 2 waituntil a < b & c"));
        QVERIFY(!text.contains("is cut"));
        results.output.resize(5000, {3, 2, "again"});
        results.output.push_back({3, 9, "very last"});
        text = textOf(written(results, file));
        QVERIFY(text.contains("is cut"));
        QVERIFY(!text.contains("very last"));
    }

    void breakdownsAndNewerKindsAreReported_data() { addDocumentFormats(); }
    void breakdownsAndNewerKindsAreReported() {
        QFETCH(QString, file);
        Results results = sampleResults();
        results.writtenFiles = {"/home/ann/out.csv"};
        for (const RowKind kind : {RowKind::Unit, RowKind::Module, RowKind::Storage}) {
            results.statistics.push_back({{kind, "My " + rowKindKey(kind), "number_in", {}, "Number in"}, 5, 1});
        }
        addBreakdowns(results, "<b>Wait", 168);
        const QString text = textOf(written(results, file));
        for (const char* part : {"My unit Number in 5", "My module Number in 5", "My storage Number in 5",
                                 "Files written out.csv", "<b>Wait: Value by period", "<b>Wait: Histogram",
                                 "Day 7 23:00 167.5 ± 0.3 335.0 ± 0.5", "Empty 75 ± 2 7"}) {
            QVERIFY2(text.contains(part), part);
        }
    }
};

QTEST_MAIN(ReportTest)
#include "report_test.moc"
