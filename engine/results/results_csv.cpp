#include "engine/results/results_text.h"
#include "engine/table/csv_cells.h"

namespace sojourn {

QByteArray resultsCsv(const Results& results) {
    QByteArray text = "kind,name,statistic,category,units,mean,half_width,min,max,count\r\n";
    for (const Statistic& row : results.statistics) {
        const QStringList cells = {rowKindKey(row.kind),
                                   csvText(row.name),
                                   row.statistic,
                                   csvText(row.category),
                                   row.dimension == Dimension::Time ? results.units : QString(),
                                   csvNumber(row.mean),
                                   csvNumber(row.halfWidth),
                                   csvNumber(row.min),
                                   csvNumber(row.max),
                                   row.measure == Measure::Observed ? QString::number(row.count) : QString()};
        text += cells.join(',').toUtf8() + "\r\n";
    }
    return text;
}

}  // namespace sojourn
