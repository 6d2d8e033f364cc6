#pragma once

#include "widgets/charts/chart_data.h"

#include <QPicture>
#include <QWidget>

namespace sojourn {

/// Draws a ChartData with QCustomPlot, on the screen or as vector graphics.
class Plot : public QWidget {
public:
    /// `name` becomes the objectName of the QCustomPlot inside.
    explicit Plot(const QString& name, QWidget* parent = nullptr);

    /// Fits the chart to the widget's present size, font and palette.
    void draw(const ChartData& chart);

    /// The chart for a white page.
    static QPicture picture(const ChartData& chart, QSize size, const QFont& font);

private:
    class Axes;

    Axes* axes_;
};

}  // namespace sojourn
