#include "engine/results/results_text.h"

#include <cmath>

namespace sojourn {
namespace {

/// A spreadsheet would run a text that starts like a formula, so that gets an apostrophe in front.
QString textCell(QString text) {
    if (const QString visible = text.trimmed(); !visible.isEmpty() && QStringView(u"=+-@").contains(visible.front())) {
        text.prepend('\'');
    }
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar character) { return QStringView(u",;\"\t\r\n").contains(character); });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString numberCell(double number) {
    return std::isfinite(number) ? expressionText(number) : QString();
}

}  // namespace

QByteArray resultsCsv(const Results& results) {
    QByteArray text = "kind,name,statistic,category,units,mean,half_width,min,max,count\r\n";
    for (const Statistic& row : results.statistics) {
        const QStringList cells = {rowKindKey(row.kind),
                                   textCell(row.name),
                                   row.statistic,
                                   textCell(row.category),
                                   row.dimension == Dimension::Time ? results.units : QString(),
                                   numberCell(row.mean),
                                   numberCell(row.halfWidth),
                                   numberCell(row.min),
                                   numberCell(row.max),
                                   row.measure == Measure::Observed ? QString::number(row.count) : QString()};
        text += cells.join(',').toUtf8() + "\r\n";
    }
    return text;
}

}  // namespace sojourn
