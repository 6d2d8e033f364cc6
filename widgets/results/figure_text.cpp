#include "widgets/results/figure_text.h"

#include "engine/model/common_fields.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

constexpr int kMeanDigits = 4;
constexpr int kHalfWidthDigits = 2;

int decimalsForDigits(double value, int digits) {
    if (value == 0 || !std::isfinite(value)) {
        return 0;
    }
    return std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))));
}

int decimalsOf(double value, Dimension dimension) {
    if (dimension == Dimension::Cost && (value == 0 || std::abs(value) >= 1)) {
        return 2;
    }
    return value == std::round(value) ? 0 : decimalsForDigits(value, kMeanDigits);
}

QString withDecimals(double value, int decimals) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    if (std::isinf(value)) {
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("-∞");
    }
    if (value != 0 && (std::abs(value) < 1e-5 || std::abs(value) >= 1e13)) {
        return QLocale().toString(value, 'e', kMeanDigits - 1);
    }
    return QLocale().toString(value, 'f', decimals);
}

/// Ends at the same decimal place as its mean, unless that would round it away.
QString halfWidthText(double halfWidth, double mean, Dimension dimension) {
    const int decimals = std::max(decimalsOf(mean, dimension), decimalsForDigits(halfWidth, kHalfWidthDigits));
    return withDecimals(halfWidth, halfWidth == 0 ? 0 : decimals);
}

}  // namespace

bool holdsNumbers(ResultColumn column) {
    return column != ResultColumn::Name && column != ResultColumn::Statistic && column != ResultColumn::Unit;
}

FigureText::FigureText(const Results& results) : results_(results), timeUnit_(timeUnit(results.units)) {}

QString FigureText::number(double value, Dimension dimension) {
    return withDecimals(value, decimalsOf(value, dimension));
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
    case ResultColumn::HalfWidth:
        return halfWidthText(figure.value_or(0), value(row, ResultColumn::Mean).value_or(0), row.dimension);
    default:
        return figure ? number(*figure, column == ResultColumn::Count ? Dimension::Number : row.dimension) : QString();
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
