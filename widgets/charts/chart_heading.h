#pragma once

#include "widgets/charts/chart_data.h"

#include <QFont>
#include <QPalette>

class QPainter;

namespace sojourn {

/// A chart's title, note and legend, set in lines above its axes so that they never cover data.
class ChartHeading {
public:
    ChartHeading() = default;
    /// Legend entries are shortened, and if need be counted instead of named, to stay within `room`.
    ChartHeading(const ChartData& chart, const QFont& font, const QPalette& palette, QSize room);

    int height() const { return height_; }
    void paint(QPainter& painter, QPoint topLeft) const;

private:
    struct Piece {
        QString text;
        QFont font;
        QColor color;
        QColor swatch;  ///< Invalid if there is none.
        QPoint at;
    };

    /// Puts the pieces side by side, in new lines where they must be, and gives the height.
    int flow(int width);
    int widthOf(const Piece& piece) const;

    std::vector<Piece> pieces_;
    int lineHeight_ = 0;
    int height_ = 0;
};

}  // namespace sojourn
