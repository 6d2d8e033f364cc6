#include "widgets/results/breakdown_text.h"

#include "widgets/results/figure_text.h"

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

struct Breakdowns {
    Q_DECLARE_TR_FUNCTIONS(Breakdowns)
};

double figureOf(const Statistic* row, ResultColumn column) {
    return row != nullptr ? FigureText::value(*row, column).value_or(qQNaN()) : qQNaN();
}

QString headingOf(const Breakdown::Column& column, const Results& results) {
    const QString unit = FigureText(results).cell(*column.first, ResultColumn::Unit);
    return unit.isEmpty() ? column.title : Breakdowns::tr("%1 (%2)").arg(column.title, unit);
}

/// The cells share their decimals, and the half widths their length, so that the digits line up.
QStringList cellsOf(const Breakdown::Column& column) {
    double largest = 0;
    bool allWhole = true;
    for (const Statistic* row : column.cells) {
        for (const double figure : {figureOf(row, ResultColumn::Mean), figureOf(row, ResultColumn::HalfWidth)}) {
            if (std::isfinite(figure)) {
                largest = std::max(largest, std::abs(figure));
                allWhole = allWhole && figure == std::round(figure);
            }
        }
    }
    const int decimals = allWhole ? 0 : FigureText::decimalsFor(largest);
    QStringList halfWidths;
    qsizetype longest = 0;
    for (const Statistic* row : column.cells) {
        const double halfWidth = figureOf(row, ResultColumn::HalfWidth);
        halfWidths << FigureText::withDecimals(halfWidth, decimals);
        longest = std::isnan(halfWidth) ? longest : std::max(longest, halfWidths.back().size());
    }
    QStringList cells;
    for (const Statistic* row : column.cells) {
        constexpr QChar kDigitSpace(0x2007);
        const double mean = figureOf(row, ResultColumn::Mean);
        const QString halfWidth = " ± " + halfWidths[cells.size()].rightJustified(longest, kDigitSpace);
        cells << FigureText::withDecimals(mean, decimals) + (longest > 0 && !std::isnan(mean) ? halfWidth : QString());
    }
    return cells;
}

}  // namespace

BreakdownText textOf(const Breakdown& breakdown, const Results& results) {
    BreakdownText text = {{breakdown.placeHeading()}};
    for (std::size_t place = 0; place < breakdown.places.size(); ++place) {
        text.rows.push_back({breakdown.placeLabel(place)});
    }
    for (const Breakdown::Column& column : breakdown.columns) {
        text.headings << headingOf(column, results);
        const QStringList cells = cellsOf(column);
        for (int place = 0; place < cells.size(); ++place) {
            text.rows[place] << cells[place];
        }
    }
    return text;
}

QString nameOf(const Breakdown& breakdown) {
    return Breakdowns::tr("%1: %2").arg(breakdown.first().name, breakdown.title());
}

QString tabSeparated(const Breakdown& breakdown, const Results& results) {
    QStringList cells = {breakdown.placeHeading()};
    for (const Breakdown::Column& column : breakdown.columns) {
        cells << spreadsheetText(headingOf(column, results)) << FigureText::heading(ResultColumn::HalfWidth);
    }
    QString text = cells.join('\t') + '\n';
    for (std::size_t place = 0; place < breakdown.places.size(); ++place) {
        cells = {spreadsheetText(breakdown.placeLabel(place))};
        for (const Breakdown::Column& column : breakdown.columns) {
            cells << spreadsheetNumber(figureOf(column.cells[place], ResultColumn::Mean))
                  << spreadsheetNumber(figureOf(column.cells[place], ResultColumn::HalfWidth));
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

}  // namespace sojourn
