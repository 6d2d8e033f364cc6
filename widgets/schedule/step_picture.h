#pragma once

#include "widgets/schedule/timetable.h"

#include <QRectF>

class QPainter;
class QPalette;

namespace sojourn {

/// Between a timetable's times and values and the pixels of its chart.
struct StepScale {
    QRectF plot;
    double firstTime = 0;  ///< At the plot's left edge.
    double pixelsPerTime = 1;
    double topValue = 1;
    double valueMark = 1;  ///< From one line across the plot to the next.

    double x(double time) const { return plot.left() + (time - firstTime) * pixelsPerTime; }
    double y(double value) const;
    double timeAt(double x) const { return firstTime + (x - plot.left()) / pixelsPerTime; }
    double valueAt(double y) const { return (plot.bottom() - y) / plot.height() * topValue; }
    /// Leaves room above the largest value, to drag it higher.
    void fitValues(const timetable::Rows& rows, int lineHeight);
};

/// Draws the rows as steps, with their axes and the start of their repeat. `current` may be -1.
void paintSteps(QPainter& painter, const QPalette& palette, const StepScale& scale, const timetable::Rows& rows,
                const timetable::DayClock& clock, int current);

bool hasWholeValues(const timetable::Rows& rows);
double largestValue(const timetable::Rows& rows);
QColor timetableColor();

}  // namespace sojourn
