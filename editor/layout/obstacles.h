#pragma once

#include <QRectF>

#include <map>
#include <vector>

namespace sojourn {

/// The rectangles that nodes take up.
class Obstacles {
public:
    void add(const QRectF& node);

    /// Null if there are none.
    QRectF bounds() const { return bounds_; }
    std::vector<QRectF> within(const QRectF& area) const;
    /// A position on the grid with room around it, below `wish` or in a column beside it.
    QPointF freePlace(QSizeF size, QPointF wish) const;

private:
    std::multimap<double, QRectF> byLeft_;
    QRectF bounds_;
};

}  // namespace sojourn
