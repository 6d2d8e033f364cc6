#include "widgets/charts/breakdown_chart.h"

#include "editor/style/colors.h"
#include "widgets/results/breakdown_text.h"
#include "widgets/results/figure_text.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sojourn {
namespace {

using Style = ChartData::Style;

struct Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)
};

/// Pale, so that a whisker shows on it.
QColor barColor(int index) {
    QColor color = seriesColor(index);
    color.setAlpha(120);
    return color;
}

/// A mean with its 95% interval, which is cut off where no value can be.
struct Estimate {
    double mean = qQNaN();
    double low = 0;
    double high = 0;

    bool exists() const { return std::isfinite(mean); }
    bool hasInterval() const { return high > low; }
};

std::vector<Estimate> estimatesOf(const Breakdown::Column& column) {
    const bool hasNegatives = std::ranges::any_of(column.cells, [](const Statistic* row) {
        return row != nullptr && (row->mean < 0 || (row->measure != Measure::Final && row->min < 0));
    });
    std::vector<Estimate> estimates;
    for (const Statistic* row : column.cells) {
        Estimate& estimate = estimates.emplace_back();
        if (row != nullptr) {
            const double mean = FigureText::value(*row, ResultColumn::Mean).value_or(0);
            const double halfWidth = std::fmax(FigureText::value(*row, ResultColumn::HalfWidth).value_or(0), 0);
            const bool isPart =
                (row->dimension == Dimension::Percent || row->dimension == Dimension::Share) && mean <= 100;
            estimate = {mean, hasNegatives ? mean - halfWidth : std::max(mean - halfWidth, 0.0),
                        isPart ? std::min(mean + halfWidth, 100.0) : mean + halfWidth};
        }
    }
    return estimates;
}

QString edgeText(double edge) {
    return std::isfinite(edge) ? QLocale().toString(edge, 'g', 8) : QString();
}

void addWhisker(ChartData& chart, QPointF from, QPointF to) {
    chart.note = Charts::tr("with 95% intervals");
    chart.shapes.push_back({{}, Style::Line, seriesColor(0), QPolygonF({from, to})});
}

/// A period with no figure leaves a gap.
void addSteps(ChartData& chart, const Breakdown::Column& column, const QColor& color) {
    const std::vector<Estimate> estimates = estimatesOf(column);
    const QColor faint(color.red(), color.green(), color.blue(), 50);
    QPolygonF line;
    QPolygonF band;
    for (std::size_t place = 0; place <= estimates.size(); ++place) {
        if (place < estimates.size() && estimates[place].exists()) {
            for (const auto x : {static_cast<double>(place), static_cast<double>(place + 1)}) {
                line.append({x, estimates[place].mean});
                band.append({x, estimates[place].high});
                band.prepend({x, estimates[place].low});
            }
        } else if (!line.isEmpty()) {
            chart.shapes.push_back({column.title, Style::Area, faint, std::exchange(band, {})});
            chart.shapes.push_back({column.title, Style::Line, color, std::exchange(line, {})});
        }
    }
    if (std::ranges::any_of(estimates, &Estimate::hasInterval)) {
        chart.note = Charts::tr("95% intervals shaded");
    }
}

void addPeriods(ChartData& chart, const Breakdown& breakdown, const QString& units) {
    for (int index = 0; index < std::ssize(breakdown.columns); ++index) {
        addSteps(chart, breakdown.columns[index], seriesColor(index));
        if (breakdown.columns.size() > 1) {
            chart.legend.push_back({breakdown.columns[index].title, seriesColor(index)});
        }
    }
    std::ranges::stable_sort(chart.shapes, {}, &ChartData::Shape::style);
    // Periods that repeat after whole days are named by the time of day, and others by a range.
    chart.ticksAreTimes = breakdown.first().category.contains(':');
    for (const Statistic* place : breakdown.places) {
        chart.xTicks << (chart.ticksAreTimes ? QString(place->category).remove(" 00:00") : edgeText(place->from));
    }
    chart.xLabel =
        chart.ticksAreTimes ? Charts::tr("Period") : Charts::tr("Time (%1)").arg(FigureText::timeUnit(units));
    chart.xEnd = static_cast<double>(breakdown.places.size());
}

void addBins(ChartData& chart, const Breakdown& breakdown) {
    const std::vector<Estimate> estimates = estimatesOf(breakdown.columns.front());
    const double gap = estimates.size() <= 60 ? 0.04 : 0;
    double lastEdge = 0;
    for (std::size_t place = 0; place < estimates.size(); ++place) {
        const Statistic& bin = *breakdown.places[place];
        const Estimate& share = estimates[place];
        const bool isOutside = std::isinf(bin.from) || std::isinf(bin.to);
        if (isOutside && !(share.mean > 0)) {
            continue;
        }
        const auto left = static_cast<double>(chart.xTicks.size());
        chart.firstTick += std::isinf(bin.from) ? 1 : 0;
        chart.xTicks << edgeText(bin.from);
        lastEdge = bin.to;
        if (isOutside && chart.legend.empty()) {
            chart.legend.push_back({Charts::tr("Outside the bins"), barColor(1)});
        }
        if (share.exists()) {
            const QRectF bar(left + gap, 0, 1 - 2 * gap, share.mean);
            chart.shapes.push_back({bin.category, Style::Area, barColor(isOutside ? 1 : 0), bar});
        }
        if (share.exists() && share.hasInterval()) {
            addWhisker(chart, {left + 0.5, share.low}, {left + 0.5, share.high});
        }
    }
    chart.xEnd = static_cast<double>(chart.xTicks.size());
    chart.xTicks << edgeText(lastEdge);
}

/// With the unit of what was counted, which only the first row of that name has.
QString binAxisLabel(const Statistic& bin, const Results& results) {
    const auto counted = std::ranges::find_if(results.statistics, [&](const Statistic& row) {
        return row.kind == bin.kind && row.name == bin.name && row.axis == Axis::None;
    });
    const bool isTime = counted != results.statistics.end() && counted->dimension == Dimension::Time;
    const QString name = bin.name.simplified();
    return isTime ? Charts::tr("%1 (%2)").arg(name, FigureText::timeUnit(results.units)) : name;
}

void addCategories(ChartData& chart, const Breakdown& breakdown, int mostBars) {
    constexpr double kBarHeight = 0.7;
    const std::vector<Estimate> estimates = estimatesOf(breakdown.columns.front());
    std::vector<double> shares(estimates.size());
    std::ranges::transform(estimates, shares.begin(), [](const Estimate& share) { return std::fmax(share.mean, 0); });
    const std::vector<int> shown = indicesOfLargest(shares, mostBars);
    for (const int place : shown) {
        const auto y = static_cast<double>(chart.rows.size());
        chart.rows << breakdown.placeLabel(place);
        chart.shapes.push_back(
            {chart.rows.back(), Style::Area, barColor(0), QRectF(0, y - kBarHeight / 2, shares[place], kBarHeight)});
        if (estimates[place].hasInterval()) {
            addWhisker(chart, {estimates[place].low, y}, {estimates[place].high, y});
        }
    }
    if (shown.size() < shares.size()) {
        chart.note = Charts::tr("the %L1 largest of %L2").arg(shown.size()).arg(shares.size());
    }
    chart.xLabel = Charts::tr("Share of time (%)");
    chart.xEnd = 100;
}

}  // namespace

ChartData chartOf(const Breakdown& breakdown, const Results& results, int mostBars) {
    ChartData chart = {.title = nameOf(breakdown).simplified()};
    if (breakdown.first().axis == Axis::Category) {
        addCategories(chart, breakdown, mostBars);
        return chart;
    }
    chart.yLabel = FigureText(results).cell(breakdown.first(), ResultColumn::Unit);
    if (breakdown.first().axis == Axis::Period) {
        addPeriods(chart, breakdown, results.units);
    } else {
        addBins(chart, breakdown);
        chart.xLabel = binAxisLabel(breakdown.first(), results);
    }
    return chart;
}

}  // namespace sojourn
