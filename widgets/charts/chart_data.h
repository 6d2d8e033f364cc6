#pragma once

#include "engine/results/series.h"

#include <QColor>
#include <QPolygonF>
#include <QStringList>

namespace sojourn {

enum class ChartKind { States, StateShares, Queues, CostsByCategory, CostsBySource, Variables };
inline constexpr std::array kChartKinds = {ChartKind::States,          ChartKind::StateShares,   ChartKind::Queues,
                                           ChartKind::CostsByCategory, ChartKind::CostsBySource, ChartKind::Variables};

/// What a chart shows, in the units of its axes and apart from any screen or page.
struct ChartData {
    struct LegendEntry {
        QString label;
        QColor color;

        bool operator==(const LegendEntry&) const = default;
    };
    enum class Style { Area, Line };
    struct Shape {
        QString name;
        Style style = Style::Area;
        QColor color;
        QPolygonF points;
    };
    /// Written inside a box of that colour, if it fits.
    struct Caption {
        QString text;
        QRectF box;
        QColor background;
    };

    QString title;
    QString note;      ///< Stands beside the title.
    QString whyEmpty;  ///< If set, there is nothing to draw but this sentence.
    QString xLabel;
    QString yLabel;
    double xEnd = 1;     ///< The horizontal axis starts at 0.
    QStringList xTicks;  ///< If there are any, they label x = 0, 1, 2 and so on, as far as there is room.
    int firstTick = 0;
    bool ticksAreTimes = false;
    double warmup = 0;
    QStringList rows;  ///< If there are any, row i is the band around y = i, and the first is at the top.
    bool countsEntities = false;
    std::vector<LegendEntry> legend;
    std::vector<Shape> shapes;  ///< Later ones cover earlier ones.
    std::vector<Caption> captions;
};

/// How much of a series there is room for.
struct ChartScope {
    std::vector<int> resources;  ///< Indices of those that get a row.
    int queues = 5;              ///< The longest are shown.
    int variables = 6;           ///< The first are shown, and those that change come before those that do not.
    int columns = 1024;          ///< Neighbouring slices are merged until there are no more than this.
};

/// The indices of at most `count` of the largest sizes, in rising order.
std::vector<int> indicesOfLargest(const std::vector<double>& sizes, int count);

/// Whether the chart has a row for each resource.
bool listsResources(ChartKind kind);

/// Whether the chart would have anything to draw.
bool hasData(ChartKind kind, const Series& series);

ChartData chartOf(ChartKind kind, const Series& series, const ChartScope& scope);

/// The indices of at most `count` resources that worked the most, in the model's order.
std::vector<int> busiestResources(const Series& series, int count);

}  // namespace sojourn
