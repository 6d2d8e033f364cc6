#include "engine/results/results_text.h"

#include "engine/results/breakdowns.h"

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

constexpr int kNumberWidth = 13;

QString figureText(double figure, int digits) {
    if (!std::isfinite(figure)) {
        return std::isnan(figure) ? "-" : Message(QT_TRANSLATE_NOOP("Engine", "infinite")).translated();
    }
    const bool isLarge = std::abs(figure) >= std::pow(10, digits - 1) && std::abs(figure) < 1e12;
    return isLarge ? QString::number(figure, 'f', 0) : QString::number(figure, 'g', digits);
}

QString line(const QString& label, qsizetype labelWidth, const QStringList& cells) {
    QString text = label.leftJustified(labelWidth);
    for (const QString& cell : cells) {
        text += ' ' + cell.rightJustified(kNumberWidth - 1);
    }
    return text + '\n';
}

QStringList cellsOf(const Statistic& row) {
    QStringList cells = {figureText(row.mean, 6), figureText(row.halfWidth, 3)};
    if (row.measure != Measure::Final) {
        cells += {figureText(row.min, 6), figureText(row.max, 6)};
    }
    if (row.measure == Measure::Observed) {
        cells += QString::number(row.count);
    }
    return cells;
}

QString unitOf(const Statistic& row) {
    return row.dimension == Dimension::Percent ? " (%)" : "";
}

QString labelOf(const Statistic& row) {
    return "    " + row.label.translated() + unitOf(row);
}

QString heading(const Results& results) {
    const Object& run = results.model.run();
    Message units;
    for (const Choice& choice : run.fieldAt({"units"})->choices) {
        units = choice.value == results.units ? choice.label : units;
    }
    QStringList lines = {
        results.model.header().name(),
        Message(QT_TRANSLATE_NOOP("Engine",
                                  "Replications: %1. Seed: %2. Times are in %3. Half widths are for 95% confidence."),
                {results.replications, results.seed, units})
            .translated()};
    if (!results.overrides.isEmpty()) {
        lines += Message(QT_TRANSLATE_NOOP("Engine", "Initial values replaced: %1"), {results.overrides.join(", ")})
                     .translated();
    }
    for (const QString& path : results.writtenFiles) {
        lines += Message(QT_TRANSLATE_NOOP("Engine", "Written: %1"), {path}).translated();
    }
    return lines.join('\n').trimmed() + '\n';
}

/// The half widths are padded, so that the signs line up.
QStringList estimateTexts(const Breakdown::Column& column) {
    QStringList halfWidths;
    for (const Statistic* row : column.cells) {
        halfWidths += row == nullptr || std::isnan(row->halfWidth) ? "" : " +/- " + figureText(row->halfWidth, 2);
    }
    const qsizetype width = std::ranges::max(halfWidths, {}, &QString::size).size();
    QStringList texts;
    for (const Statistic* row : column.cells) {
        texts += (row != nullptr ? figureText(row->mean, 5) : "-") + halfWidths[texts.size()].leftJustified(width);
    }
    return texts;
}

QString breakdownText(const Breakdown& breakdown) {
    QStringList lines(std::ssize(breakdown.places) + 1, "  ");
    const auto addColumn = [&](const QStringList& cells, bool holdsNumbers) {
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (qsizetype i = 0; i < lines.size(); ++i) {
            lines[i] += holdsNumbers ? cells[i].rightJustified(width + 3) : cells[i].leftJustified(width);
        }
    };
    QStringList cells = {breakdown.placeHeading()};
    for (std::size_t place = 0; place < breakdown.places.size(); ++place) {
        cells += breakdown.placeLabel(place);
    }
    addColumn(cells, false);
    for (const Breakdown::Column& column : breakdown.columns) {
        addColumn(QStringList(column.title + unitOf(*column.first)) + estimateTexts(column), true);
    }
    return '\n' + breakdown.first().name + ": " + breakdown.title() + '\n' + lines.join('\n') + '\n';
}

bool isListed(const Statistic& row) {
    return row.axis == Axis::None && !isAbsentMishap(row);
}

}  // namespace

bool isZeroThroughout(const Statistic& row) {
    return row.mean == 0 && (row.measure == Measure::Final || row.min == row.max);
}

bool isAbsentMishap(const Statistic& row) {
    static const QStringList kMishaps = {"balked", "reneged", "reneged_share", "number_failed", "failures"};
    return isZeroThroughout(row) && kMishaps.contains(row.statistic);
}

QString outputText(const OutputLine& line, bool namesReplication) {
    const QString replication = namesReplication ? '#' + QString::number(line.replication) + ' ' : QString();
    return '[' + replication + Message(line.time).english() + "] " + line.text + '\n';
}

QString resultsText(const Results& results) {
    qsizetype labelWidth = 0;
    for (const Statistic& row : results.statistics) {
        labelWidth = std::max(labelWidth, isListed(row) ? labelOf(row).size() : 0);
    }
    QStringList columns;
    for (const char* column : {QT_TRANSLATE_NOOP("Engine", "Mean"), QT_TRANSLATE_NOOP("Engine", "Half width"),
                               QT_TRANSLATE_NOOP("Engine", "Min"), QT_TRANSLATE_NOOP("Engine", "Max"),
                               QT_TRANSLATE_NOOP("Engine", "Count")}) {
        columns += Message(column).translated();
    }
    QString text = heading(results);
    for (const OutputLine& printed : results.output) {
        text += (&printed == results.output.data() ? "\n" : "") + outputText(printed, results.replications > 1);
    }
    const Statistic* previous = nullptr;
    for (const Statistic& row : results.statistics) {
        if (!isListed(row)) {
            continue;
        }
        const bool startsKind = previous == nullptr || previous->kind != row.kind;
        if (startsKind) {
            text += '\n' + line(rowKindLabel(row.kind).translated(), labelWidth, columns);
        }
        if ((startsKind || previous->name != row.name) && row.kind != RowKind::System) {
            text += "  " + row.name + '\n';
        }
        text += line(labelOf(row), labelWidth, cellsOf(row));
        previous = &row;
    }
    for (const Breakdown& breakdown : breakdownsOf(results)) {
        text += breakdownText(breakdown);
    }
    return text;
}

}  // namespace sojourn
