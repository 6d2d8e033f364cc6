#include "engine/results/results_text.h"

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

QString labelOf(const Statistic& row) {
    return "    " + row.label.translated() + (row.dimension == Dimension::Percent ? " (%)" : "");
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
    return lines.join('\n').trimmed() + '\n';
}

}  // namespace

QString outputText(const OutputLine& line, bool namesReplication) {
    const QString replication = namesReplication ? '#' + QString::number(line.replication) + ' ' : QString();
    return '[' + replication + Message(line.time).english() + "] " + line.text + '\n';
}

QString resultsText(const Results& results) {
    qsizetype labelWidth = 0;
    for (const Statistic& row : results.statistics) {
        labelWidth = std::max(labelWidth, labelOf(row).size());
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
    return text;
}

}  // namespace sojourn
