#include "widgets/results/figure_text.h"

#include "engine/model/common_fields.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

constexpr int kMeanDigits = 4;
constexpr int kHalfWidthDigits = 2;
constexpr int kMostDecimals = 8;
constexpr double kLeastPlainNumber = 1e-5;

int decimalsForDigits(double value, int digits) {
    if (value == 0 || !std::isfinite(value)) {
        return 0;
    }
    return std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))));
}

int decimalsOf(double value, Dimension dimension) {
    if (dimension == Dimension::Cost) {
        return std::max(2, decimalsForDigits(value, 2));
    }
    return value == std::round(value) ? 0 : decimalsForDigits(value, kMeanDigits);
}

bool isWhole(double value) {
    return !std::isfinite(value) || value == std::round(value);
}

/// The decimals that the figures of a row share: enough for the mean, and for the half width not to be rounded away.
int decimalsOf(const Statistic& row) {
    const auto figure = [&](ResultColumn column) { return FigureText::value(row, column).value_or(0); };
    const double mean = figure(ResultColumn::Mean);
    const double halfWidth = figure(ResultColumn::HalfWidth);
    const bool isCost = row.dimension == Dimension::Cost;
    int decimals = isCost ? decimalsOf(mean, row.dimension) : 0;
    if (!isCost && !isWhole(mean)) {
        decimals = decimalsForDigits(mean, kMeanDigits);
    } else if (!isCost) {
        for (const ResultColumn extreme : {ResultColumn::Minimum, ResultColumn::Maximum}) {
            decimals = std::max(decimals, decimalsOf(figure(extreme), row.dimension));
        }
    }
    if (halfWidth >= kLeastPlainNumber) {
        decimals = std::max(decimals, decimalsForDigits(halfWidth, isCost ? 1 : kHalfWidthDigits));
    }
    return std::min(decimals, kMostDecimals);
}

/// The extremes of a count, such as a queue's length, need no decimals.
bool hasWholeExtremes(const Statistic& row) {
    return row.dimension != Dimension::Cost && row.dimension != Dimension::Time && isWhole(row.min) && isWhole(row.max);
}

}  // namespace

bool holdsNumbers(ResultColumn column) {
    return column != ResultColumn::Name && column != ResultColumn::Statistic && column != ResultColumn::Unit;
}

QString spreadsheetText(const QString& text) {
    const QString line = text.simplified();
    return !line.isEmpty() && QStringView(u"=+-@\"").contains(line.front()) ? '\'' + line : line;
}

QString spreadsheetNumber(std::optional<double> value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return value && std::isfinite(*value) ? locale.toString(*value, 'g', 15) : QString();
}

FigureText::FigureText(const Results& results) : results_(results), timeUnit_(timeUnit(results.units)) {}

QString FigureText::number(double value, Dimension dimension) {
    return withDecimals(value, decimalsOf(value, dimension));
}

QString FigureText::withDecimals(double value, int decimals) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    if (std::isinf(value)) {
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("-∞");
    }
    if (value != 0 && (std::abs(value) < kLeastPlainNumber || std::abs(value) >= 1e13)) {
        return QLocale().toString(value, 'e', kMeanDigits - 1);
    }
    return QLocale().toString(value, 'f', decimals);
}

int FigureText::decimalsFor(double largest) {
    return std::min(decimalsForDigits(largest, kMeanDigits), kMostDecimals);
}

QString FigureText::timeUnit(const QString& units) {
    const std::vector<Choice> choices = fields::unitChoices();
    const auto found = std::ranges::find(choices, units, &Choice::value);
    return found != choices.end() ? found->label.translated() : units;
}

QString FigureText::heading(ResultColumn column) {
    return QStringList{tr("Name"), tr("Statistic"), tr("Mean"),    tr("Half width"),
                       tr("Unit"), tr("Minimum"),   tr("Maximum"), tr("Count")}
        .at(static_cast<int>(column));
}

std::optional<double> FigureText::value(const Statistic& row, ResultColumn column) {
    const double scale = row.dimension == Dimension::Share ? 100 : 1;
    const auto onlyIf = [](bool applies, double value) { return applies ? std::optional(value) : std::nullopt; };
    switch (column) {
    case ResultColumn::Mean:
        return row.mean * scale;
    case ResultColumn::HalfWidth:
        return row.halfWidth * scale;
    case ResultColumn::Minimum:
        return onlyIf(row.measure != Measure::Final, row.min * scale);
    case ResultColumn::Maximum:
        return onlyIf(row.measure != Measure::Final, row.max * scale);
    case ResultColumn::Count:
        return onlyIf(row.measure == Measure::Observed, static_cast<double>(row.count));
    default:
        return std::nullopt;
    }
}

QString FigureText::cell(const Statistic& row, ResultColumn column) const {
    const std::optional<double> figure = value(row, column);
    switch (column) {
    case ResultColumn::Name:
        return row.kind == RowKind::System ? rowKindLabel(row.kind).translated() : row.name;
    case ResultColumn::Statistic:
        return row.label.translated();
    case ResultColumn::Unit:
        if (row.dimension == Dimension::Share || row.dimension == Dimension::Percent) {
            return QLocale().percent();
        }
        return row.dimension == Dimension::Time ? timeUnit_ : QString();
    case ResultColumn::Mean:
    case ResultColumn::HalfWidth:
        return withDecimals(figure.value_or(0), decimalsOf(row));
    default:
        const bool whole = column == ResultColumn::Count || hasWholeExtremes(row);
        return figure ? withDecimals(*figure, whole ? 0 : decimalsOf(row)) : QString();
    }
}

QString FigureText::whyMissing(const Statistic& row, ResultColumn column) const {
    if (!std::isnan(value(row, column).value_or(0))) {
        return {};
    }
    if (column != ResultColumn::HalfWidth || std::isnan(row.mean)) {
        return tr("There was no observation.");
    }
    if (std::isinf(row.mean)) {
        return tr("An infinite mean has no half width.");
    }
    if (results_.replications > 1) {
        return tr("Fewer than two replications had an observation.");
    }
    if (row.measure == Measure::Final) {
        return tr("A single replication gives only one value. Run more replications for a half width.");
    }
    return tr(
        "The observations of this single replication are too few or too correlated for a half width. "
        "Run more replications, or a longer one.");
}

}  // namespace sojourn
