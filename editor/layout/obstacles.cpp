#include "editor/layout/obstacles.h"

#include "editor/layout/geometry.h"

#include <algorithm>
#include <limits>

namespace sojourn {

void Obstacles::add(const QRectF& node) {
    byLeft_.emplace(node.left(), node);
    bounds_ |= node;
}

std::vector<QRectF> Obstacles::within(const QRectF& area) const {
    std::vector<QRectF> found;
    const auto end = byLeft_.lower_bound(area.right());
    for (auto entry = byLeft_.upper_bound(area.left() - kNodeWidth); entry != end; ++entry) {
        if (entry->second.top() < area.bottom() && entry->second.bottom() > area.top()) {
            found.push_back(entry->second);
        }
    }
    return found;
}

QPointF Obstacles::freePlace(QSizeF size, QPointF wish) const {
    constexpr double kMargin = 2 * kGrid;
    constexpr double kCostOfColumn = 55;  // A little less than one resource further down.
    wish = snapped(wish);
    QPointF best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const int column : {0, 1, -1, 2, -2}) {
        QRectF place(wish + QPointF(column * kColumnPitch, 0), size);
        std::vector<QRectF> below = within(QRectF(QPointF(place.left() - kMargin, place.top() - kMargin),
                                                  QPointF(place.right() + kMargin, bounds_.bottom())));
        std::ranges::sort(below, {}, &QRectF::top);
        for (const QRectF& node : below) {
            if (node.top() < place.bottom() + kMargin) {
                place.moveTop(std::max(place.top(), node.bottom() + kMargin));
            }
        }
        if (const double cost = place.top() - wish.y() + std::abs(column) * kCostOfColumn; cost < leastCost) {
            leastCost = cost;
            best = place.topLeft();
        }
    }
    return snapped(best);
}

}  // namespace sojourn
