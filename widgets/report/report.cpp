#include "widgets/report/report.h"

#include "engine/file/files.h"
#include "engine/results/results_text.h"
#include "widgets/report/html_report.h"
#include "widgets/report/pdf_report.h"

#include <algorithm>

namespace sojourn {
namespace {

/// A format has one of the two writers: of the bare figures, or of a document with charts.
struct Format {
    const char* extension = nullptr;
    QByteArray (*figures)(const Results&) = nullptr;
    QByteArray (*document)(const report::Content&) = nullptr;
};

/// Without a byte-order mark, spreadsheets read names beyond ASCII in the system's code page.
QByteArray csvFile(const Results& results) {
    const QByteArray text = resultsCsv(results);
    return std::ranges::all_of(text, [](uchar byte) { return byte < 0x80; }) ? text : "\xEF\xBB\xBF" + text;
}

constexpr std::array kFormats = {
    Format{.extension = ".pdf", .document = report::pdfOf}, Format{.extension = ".html", .document = report::htmlOf},
    Format{.extension = ".csv", .figures = csvFile}, Format{.extension = ".json", .figures = resultsJson}};

const Format* formatOf(const QString& path) {
    const auto found = std::ranges::find_if(
        kFormats, [&](const Format& format) { return path.endsWith(format.extension, Qt::CaseInsensitive); });
    return found != kFormats.end() ? &*found : nullptr;
}

report::ChartFigures chartsFor(const Results& results, const QString& path) {
    return reportNeedsCharts(path) ? report::chartFigures(results) : report::ChartFigures();
}

void write(const Results& results, const report::ChartFigures& charts, const QString& path) {
    const Format* format = formatOf(path);
    if (format == nullptr) {
        throw Failure("unknown_format",
                      {QT_TRANSLATE_NOOP("Engine", "\"%1\" must end in .pdf, .html, .csv or .json."), {path}});
    }
    writeFile(path, format->figures != nullptr ? format->figures(results)
                                               : format->document(report::contentOf(results, charts)));
}

}  // namespace

void writeReport(const Results& results, const QString& path) {
    write(results, chartsFor(results, path), path);
}

std::function<void()> prepareReport(std::shared_ptr<const Results> results, const QString& path) {
    report::ChartFigures charts = chartsFor(*results, path);
    return [results = std::move(results), charts = std::move(charts), path] { write(*results, charts, path); };
}

bool isReportPath(const QString& path) {
    return formatOf(path) != nullptr;
}

bool reportNeedsCharts(const QString& path) {
    const Format* format = formatOf(path);
    return format != nullptr && format->document != nullptr;
}

}  // namespace sojourn
