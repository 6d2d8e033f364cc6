#include "widgets/charts/chart_data.h"

#include "editor/document/references.h"
#include "editor/style/colors.h"
#include "widgets/charts/time_columns.h"
#include "widgets/results/figure_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

namespace sojourn {
namespace {

struct Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)
};

constexpr double kBandHeight = 0.76;

ChartData overTime(const Series& series, const QString& title) {
    return {.title = title,
            .xLabel = Charts::tr("Time (%1)").arg(FigureText::timeUnit(series.units)),
            .xEnd = !series.ends.empty() && series.ends.back() > 0 ? series.ends.back() : 1,
            .warmup = series.warmup};
}

void addArea(ChartData& chart, const ChartData::LegendEntry& entry, const QPolygonF& outline) {
    chart.shapes.push_back({entry.label, ChartData::Style::Area, entry.color, outline});
    if (std::ranges::find(chart.legend, entry) == chart.legend.end()) {
        chart.legend.push_back(entry);
    }
}

/// A state set's "Working" has the colour of another resource's "Busy", and one swatch serves both.
void joinLegendByColor(ChartData& chart) {
    for (const ChartData::LegendEntry& entry : std::exchange(chart.legend, {})) {
        const auto same = std::ranges::find(chart.legend, entry.color, &ChartData::LegendEntry::color);
        if (same == chart.legend.end()) {
            chart.legend.push_back(entry);
        } else {
            same->label = Charts::tr("%1, %2").arg(same->label, entry.label);
        }
    }
}

ChartData::LegendEntry legendEntry(const StateName& state) {
    return {state.label().translated(), stateColor(state)};
}

/// Work comes first and idleness last, so that a stack reads as a level of use.
std::vector<const Series::State*> inStackOrder(const Series::Resource& resource) {
    std::vector<const Series::State*> states;
    for (const StateRole role :
         {StateRole::Busy, StateRole::Custom, StateRole::Failed, StateRole::Inactive, StateRole::Idle}) {
        for (const Series::State& state : resource.states) {
            if (state.state.role == role) {
                states.push_back(&state);
            }
        }
    }
    return states;
}

void addRows(ChartData& chart, const Series& series, const ChartScope& scope) {
    for (const int index : scope.resources) {
        chart.rows << series.resources[index].name;
    }
    if (series.resources.empty()) {
        chart.whyEmpty = Charts::tr("This model has no resources. Add one and seize it to see its states here.");
    }
}

ChartData statesChart(const Series& series, const ChartScope& scope) {
    ChartData chart = overTime(series, Charts::tr("Resource states"));
    addRows(chart, series, scope);
    const TimeColumns columns(series.ends, scope.columns);
    for (int row = 0; row < std::ssize(scope.resources); ++row) {
        const double floor = row + kBandHeight / 2;
        std::vector<double> tops(columns.size(), floor);
        for (const Series::State* state : inStackOrder(series.resources[scope.resources[row]])) {
            if (std::ranges::any_of(state->share, [](float share) { return share > 0; })) {
                std::ranges::transform(tops, columns.means(state->share), tops.begin(),
                                       [](double top, double share) { return top - share * kBandHeight; });
                addArea(chart, legendEntry(state->state), columns.area(tops, floor));
            }
        }
    }
    // Each area reaches down to its band's floor and is covered by the lower ones, which leaves no seams.
    std::ranges::reverse(chart.shapes);
    joinLegendByColor(chart);
    return chart;
}

ChartData stateSharesChart(const Series& series, const ChartScope& scope) {
    ChartData chart = {
        .title = Charts::tr("Time in each state"), .xLabel = Charts::tr("Share of time (%)"), .xEnd = 100};
    if (series.warmup > 0) {
        const bool over = !series.ends.empty() && series.ends.back() > series.warmup;
        chart.xLabel =
            over ? Charts::tr("Share of time after the warm-up (%)") : Charts::tr("Share of the warm-up (%)");
    }
    addRows(chart, series, scope);
    for (int row = 0; row < std::ssize(scope.resources); ++row) {
        double left = 0;
        for (const Series::State* state : inStackOrder(series.resources[scope.resources[row]])) {
            if (state->percent > 0) {
                const QRectF bar(left, row - kBandHeight / 2, state->percent, kBandHeight);
                addArea(chart, legendEntry(state->state), bar);
                const QString percent = Charts::tr("%1%").arg(QLocale().toString(state->percent, 'f', 1));
                chart.captions.push_back({percent, bar, stateColor(state->state)});
                left += state->percent;
            }
        }
    }
    joinLegendByColor(chart);
    return chart;
}

ChartData queuesChart(const Series& series, const ChartScope& scope) {
    ChartData chart = overTime(series, Charts::tr("Queue lengths"));
    chart.yLabel = Charts::tr("Entities waiting");
    chart.countsEntities = true;
    if (series.queues.empty()) {
        chart.whyEmpty = Charts::tr("This model has no queues. A Hold, a Seize or a Process with a resource has one.");
    }
    std::vector<double> lengths;
    lengths.reserve(series.queues.size());
    for (const Series::Queue& queue : series.queues) {
        lengths.push_back(std::accumulate(queue.mean.begin(), queue.mean.end(), 0.0));
    }
    const std::vector<int> shown = indicesOfLargest(lengths, scope.queues);
    chart.note = shown.size() < series.queues.size()
                     ? Charts::tr("the %L1 longest of %L2; peaks shaded").arg(shown.size()).arg(series.queues.size())
                     : Charts::tr("peaks shaded");

    const TimeColumns columns(series.ends, scope.columns);
    for (int place = 0; place < std::ssize(shown); ++place) {
        const Series::Queue& queue = series.queues[shown[place]];
        const QColor color = seriesColor(place);
        const QColor faint(color.red(), color.green(), color.blue(), shown.size() > 2 ? 36 : 64);
        // A label that is cut short keeps its ends, so the ending that most queues share would hide what differs.
        const QString ending = ownQueueName({});
        chart.legend.push_back({queue.name.endsWith(ending) ? queue.name.chopped(ending.size()) : queue.name, color});
        chart.shapes.push_back({queue.name, ChartData::Style::Area, faint, columns.area(columns.peaks(queue.peak), 0)});
        chart.shapes.push_back({queue.name, ChartData::Style::Line, color, columns.steps(columns.means(queue.mean))});
    }
    std::ranges::stable_sort(chart.shapes, {}, &ChartData::Shape::style);
    return chart;
}

bool changes(const Series::Variable& variable) {
    // The means are differences of running totals, so those of a constant differ in their last digits.
    return std::ranges::any_of(
        variable.mean, [&](double mean) { return std::abs(mean - variable.mean.front()) > 1e-9 * std::abs(mean); });
}

ChartData variablesChart(const Series& series, const ChartScope& scope) {
    ChartData chart = overTime(series, Charts::tr("Variables"));
    chart.yLabel = Charts::tr("Value");
    if (series.variables.empty()) {
        chart.whyEmpty = Charts::tr("This model reports no variables. Report one, or add a time average, under Data.");
    }
    std::vector<double> changing(series.variables.size());
    std::ranges::transform(series.variables, changing.begin(), changes);
    const std::vector<int> shown = indicesOfLargest(changing, scope.variables);
    const std::size_t count = series.variables.size() + series.variablesLeftOut;
    chart.note = shown.size() < count ? Charts::tr("%L1 of %L2; means of short intervals").arg(shown.size()).arg(count)
                                      : Charts::tr("means of short intervals");

    const TimeColumns columns(series.ends, scope.columns);
    for (int place = 0; place < std::ssize(shown); ++place) {
        const auto& [name, mean] = series.variables[shown[place]];
        chart.legend.push_back({name, seriesColor(place)});
        chart.shapes.push_back({name, ChartData::Style::Line, seriesColor(place), columns.steps(columns.means(mean))});
    }
    return chart;
}

struct CostPart {
    ChartData::LegendEntry entry;
    std::function<double(const Costs&)> amount;
};

CostPart idlePart() {
    return {{Charts::tr("Idle"), stateColor({"Idle", StateRole::Idle})}, &Costs::idle};
}

std::vector<CostPart> partsByCategory() {
    std::vector<CostPart> parts;
    parts.reserve(kAllocations.size() + 1);
    for (const Allocation allocation : kAllocations) {
        parts.push_back({{Message(allocationLabel(allocation)).translated(), allocationColor(allocation)},
                         [allocation](const Costs& costs) { return costs.category[indexOf(allocation)]; }});
    }
    parts.push_back(idlePart());
    return parts;
}

std::vector<CostPart> partsBySource() {
    return {{{Charts::tr("Busy"), stateColor({"Busy", StateRole::Busy})}, &Costs::busy},
            {{Charts::tr("Usage"), seriesColor(8)}, &Costs::usage},
            {{Charts::tr("Holding"), seriesColor(9)}, &Costs::holding},
            idlePart()};
}

ChartData costsChart(const Series& series, const QString& title, const std::vector<CostPart>& parts) {
    ChartData chart = overTime(series, title);
    chart.yLabel = Charts::tr("Cumulative cost");
    // Costs pile up above the axis, and any negative ones below it.
    std::vector<double> above(series.costs.size());
    std::vector<double> below(series.costs.size());
    for (const CostPart& part : parts) {
        QPolygonF inner;
        QPolygonF outer;
        bool used = false;
        for (std::size_t i = 0; i < series.costs.size(); ++i) {
            const double amount = part.amount(series.costs[i].costs);
            double& level = amount < 0 ? below[i] : above[i];
            inner.prepend(QPointF(series.costs[i].time, level));
            level += amount;
            outer.append(QPointF(series.costs[i].time, level));
            used = used || amount != 0;
        }
        if (used) {
            addArea(chart, part.entry, outer << inner);
        }
    }
    if (chart.shapes.empty()) {
        chart.whyEmpty = Charts::tr(
            "No costs have arisen. They come from a resource's busy, idle and usage costs and from an entity "
            "type's holding cost.");
    } else {
        chart.note = Charts::tr("total %1").arg(FigureText::number(series.costs.back().costs.total(), Dimension::Cost));
    }
    return chart;
}

}  // namespace

std::vector<int> indicesOfLargest(const std::vector<double>& sizes, int count) {
    std::vector<int> indices(sizes.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, std::greater(), [&](int index) { return sizes[index]; });
    indices.resize(std::min<std::size_t>(indices.size(), count));
    std::ranges::sort(indices);
    return indices;
}

bool listsResources(ChartKind kind) {
    return kind == ChartKind::States || kind == ChartKind::StateShares;
}

bool hasData(ChartKind kind, const Series& series) {
    switch (kind) {
    case ChartKind::States:
    case ChartKind::StateShares:
        return !series.resources.empty();
    case ChartKind::Queues:
        return !series.queues.empty();
    case ChartKind::CostsByCategory:
    case ChartKind::CostsBySource:
        return std::ranges::any_of(series.costs, [](const Series::CostPoint& point) {
            return point.costs.holding != 0 || point.costs.busy != 0 || point.costs.idle != 0 || point.costs.usage != 0;
        });
    case ChartKind::Variables:
        return !series.variables.empty();
    }
    return false;
}

ChartData chartOf(ChartKind kind, const Series& series, const ChartScope& scope) {
    switch (kind) {
    case ChartKind::States:
        return statesChart(series, scope);
    case ChartKind::StateShares:
        return stateSharesChart(series, scope);
    case ChartKind::Queues:
        return queuesChart(series, scope);
    case ChartKind::CostsByCategory:
        return costsChart(series, Charts::tr("Cost by category"), partsByCategory());
    case ChartKind::CostsBySource:
        return costsChart(series, Charts::tr("Cost by source"), partsBySource());
    case ChartKind::Variables:
        return variablesChart(series, scope);
    }
    return {};
}

std::vector<int> busiestResources(const Series& series, int count) {
    std::vector<double> working;
    working.reserve(series.resources.size());
    for (const Series::Resource& resource : series.resources) {
        double percent = 0;
        for (const Series::State& state : resource.states) {
            percent += state.state.role == StateRole::Busy || state.state.role == StateRole::Custom ? state.percent : 0;
        }
        working.push_back(percent);
    }
    return indicesOfLargest(working, count);
}

}  // namespace sojourn
