#include "widgets/report/report_content.h"

#include "editor/canvas/flowchart_picture.h"
#include "editor/style/theme.h"
#include "engine/version.h"
#include "widgets/charts/breakdown_chart.h"
#include "widgets/charts/plot.h"
#include "widgets/report/breakdown_section.h"
#include "widgets/report/method_sections.h"
#include "widgets/results/figure_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace sojourn::report {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

constexpr int kMostBars = 20;

Figure figureOf(const ChartData& chart) {
    const int rows = static_cast<int>(chart.rows.size());
    const QSize size(kTextWidth, rows > 0 ? 110 + std::min(36 * rows, 60 + 14 * rows) : 240);
    const auto paint = [size, picture = Plot::picture(chart, size, scalableFont(11))](QPainter& painter,
                                                                                      const QRectF& target) {
        painter.translate(target.topLeft());
        // A QPicture scales itself from the screen's resolution to the device's, which is undone here.
        painter.scale(target.width() / size.width() * picture.logicalDpiX() / painter.device()->logicalDpiX(),
                      target.height() / size.height() * picture.logicalDpiY() / painter.device()->logicalDpiY());
        painter.drawPicture(0, 0, picture);
    };
    return {chart.title, size, paint};
}

Section opening(const Results& results) {
    Section section;
    const QString description = results.model.header().fields.value(u"description").toString();
    if (!description.isEmpty()) {
        section.blocks.emplace_back(Paragraph{description});
    }
    if (std::vector<Headline> headlines = headlinesOf(results); !headlines.empty()) {
        section.blocks.emplace_back(std::move(headlines));
    }
    return section;
}

Section warnings(const Results& results) {
    Section section = {Report::tr("Warnings")};
    for (const QString& warning : warningsOf(results)) {
        section.blocks.emplace_back(Paragraph{warning, Paragraph::Style::Warning});
    }
    return section;
}

Section settings(const Results& results, const QString& creator) {
    const auto time = [&](double value) {
        return QLocale().toString(value, 'g', 15) + ' ' + FigureText::timeUnit(results.units);
    };
    const Object& run = results.model.run();
    const auto spec = [&](const QString& key) -> const FieldSpec& { return *run.spec().field(key, run.fields); };
    const bool endless = !results.length && !run.fields.contains(u"until");
    std::vector<Fact> facts = {{spec("replications").label.translated(), QLocale().toString(results.replications)}};
    if (results.length || endless) {
        facts.push_back({spec("length").label.translated(),
                         results.length ? time(*results.length) : spec("length").whenUnset.translated()});
    }
    facts.push_back(
        {spec("warmup").label.translated(), results.warmup > 0 ? time(results.warmup) : Report::tr("none")});
    facts.push_back({spec("seed").label.translated(), QString::number(results.seed)});

    // The results hold these as they were run. Any other setting is listed if the model gives it.
    const QStringList listed = {"units", "length", "warmup", "replications", "seed"};
    for (const FieldSpec& field : run.spec().fields) {
        if (run.fields.contains(field.key) && !listed.contains(field.key)) {
            const QString value = expressionText(run.fields.value(field.key));
            const auto choice = std::ranges::find(field.choices, value, &Choice::value);
            facts.push_back(
                {field.label.translated(), choice != field.choices.end() ? choice->label.translated() : value});
        }
    }
    if (!results.overrides.isEmpty()) {
        facts.push_back({Report::tr("Changed for this run"), results.overrides.join('\n')});
    }
    if (!results.writtenFiles.isEmpty()) {
        QStringList names;
        // A report gets passed on, and the folders on its author's disk are nobody else's business.
        for (const QString& path : results.writtenFiles) {
            names << QFileInfo(path).fileName();
        }
        facts.push_back({Report::tr("Files written"), names.join('\n')});
    }
    facts.push_back({Report::tr("Program"), creator});
    return {Report::tr("Run settings"), {facts}};
}

Section flowchart(const Model& model) {
    Section section = {Report::tr("Flowchart")};
    for (const FlowchartPicture& picture : FlowchartPicture::allOf(model)) {
        const QString title = picture.title().isEmpty() ? section.heading : picture.title();
        const auto paint = [picture](QPainter& painter, const QRectF& target) { picture.paint(painter, target); };
        section.blocks.emplace_back(Figure{title, picture.size(), paint});
    }
    return section;
}

Section chartSection(const std::vector<Figure>& charts) {
    Section section = {Report::tr("Charts")};
    if (!charts.empty()) {
        section.blocks.emplace_back(Paragraph{
            Report::tr("The charts show the first replication. The tables give the means over all replications."),
            Paragraph::Style::Note});
        section.blocks.insert(section.blocks.end(), charts.begin(), charts.end());
    }
    return section;
}

Section tableNotes(const Results& results) {
    QStringList notes = {
        Report::tr("The 95% confidence interval of a figure is its mean plus or minus its half width."),
        Report::tr("Minimum and maximum are the extreme single values, and count is the number of "
                   "observations in all replications.")};
    notes << (results.replications > 1
                  ? Report::tr("A dash means that there were too few observations.")
                  : Report::tr("A dash means that the single replication had too few observations, or that they were "
                               "too correlated for a half width."));
    if (std::ranges::any_of(results.statistics, isUnused)) {
        notes << Report::tr(
            "Times, costs, states and counts of balking, reneging and failures that were zero throughout are left "
            "out.");
    }
    return {Report::tr("Reading the tables"), {Paragraph{notes.join(' '), Paragraph::Style::Note}}};
}

Section tableOf(const Results& results, RowKind kind) {
    std::vector<const Statistic*> rows;
    for (const Statistic& row : results.statistics) {
        if (row.kind == kind && row.axis == Axis::None && !isUnused(row)) {
            rows.push_back(&row);
        }
    }
    Table table;
    std::vector<ResultColumn> columns;
    for (int index = static_cast<int>(ResultColumn::Statistic); index < kResultColumnCount; ++index) {
        columns.push_back(static_cast<ResultColumn>(index));
        table.columns.push_back({FigureText::heading(columns.back()), holdsNumbers(columns.back())});
    }
    const FigureText text(results);
    for (const Statistic* row : rows) {
        const QString name = kind == RowKind::System ? QString() : row->name;
        if (table.groups.empty() || table.groups.back().name != name) {
            table.groups.push_back({name});
        }
        QStringList& cells = table.groups.back().rows.emplace_back();
        for (const ResultColumn column : columns) {
            cells << text.cell(*row, column);
        }
    }
    Section section = {rowKindLabel(kind).translated()};
    if (!rows.empty()) {
        section.blocks.emplace_back(std::move(table));
    }
    return section;
}

std::vector<Figure> seriesFigures(const Series& series) {
    const ChartScope scope = {.resources = busiestResources(series, kMostBars), .columns = 512};
    std::vector<Figure> figures;
    for (const ChartKind kind : kChartKinds) {
        ChartData chart = chartOf(kind, series, scope);
        if (listsResources(kind) && scope.resources.size() < series.resources.size()) {
            chart.note = Report::tr("the %L1 busiest of %L2").arg(scope.resources.size()).arg(series.resources.size());
        }
        if (chart.whyEmpty.isEmpty()) {
            figures.push_back(figureOf(chart));
        }
    }
    return figures;
}

}  // namespace

ChartFigures chartFigures(const Results& results) {
    ChartFigures figures = {results.series ? seriesFigures(*results.series) : std::vector<Figure>()};
    for (const Breakdown& breakdown : breakdownsOf(results)) {
        figures.ofBreakdowns.push_back(figureOf(chartOf(breakdown, results, kMostBars)));
    }
    return figures;
}

Content contentOf(const Results& results, const ChartFigures& charts) {
    const QString name = results.model.header().name().simplified();
    Content content = {name.isEmpty() ? Report::tr("Simulation report") : name, "Sojourn " + version()};
    content.sections = {opening(results),
                        warnings(results),
                        settings(results, content.creator),
                        flowchart(results.model),
                        chartSection(charts.ofSeries),
                        tableNotes(results)};
    for (const RowKind kind : {RowKind::System, RowKind::Entity, RowKind::Queue, RowKind::Resource, RowKind::Unit,
                               RowKind::Module, RowKind::Storage, RowKind::Record, RowKind::User}) {
        content.sections.push_back(tableOf(results, kind));
    }
    content.sections.push_back(breakdownSection(results, charts.ofBreakdowns));
    content.sections.push_back(outputSection(results));
    content.sections.push_back(methodsSection(results));
    std::erase_if(content.sections, [](const Section& section) { return section.blocks.empty(); });
    return content;
}

}  // namespace sojourn::report
