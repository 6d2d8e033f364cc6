#pragma once

#include "editor/layout/obstacles.h"
#include "engine/model/kind.h"

#include <QPainterPath>
#include <QPolygonF>

namespace sojourn {

/// Finds orthogonal routes that leave to the right and arrive from the left. Their long runs keep clear of nodes, and
/// only routes to the same target share a stretch where that can be avoided.
class Router {
public:
    /// Which way round the nodes a route had better go, so as not to cross the other routes from its module.
    enum class Side { Above, Nearer, Below };

    explicit Router(Obstacles obstacles = {}) : obstacles_(std::move(obstacles)) {}

    /// The corners, with both ends.
    QPolygonF route(QPointF from, QPointF to, ObjectId target, Side side = Side::Nearer);
    /// The route that would be taken, which later routes need not avoid.
    QPolygonF choose(QPointF from, QPointF to, ObjectId target, Side side = Side::Nearer) const;

private:
    /// A stretch of an earlier route.
    struct Track {
        double low;
        double high;
        ObjectId target;
    };
    using Tracks = std::multimap<double, Track>;

    bool isOpen(QPointF a, QPointF b, ObjectId target) const;
    double freeColumn(double port, double direction, double fromY, double toY, ObjectId target) const;
    double freeLane(QPointF from, QPointF to, ObjectId target, Side side) const;

    Obstacles obstacles_;
    Tracks rows_;     ///< By y.
    Tracks columns_;  ///< By x.
};

QPainterPath withRoundedCorners(const QPolygonF& route);
/// The point that lies this share of the way along.
QPointF pointAlong(const QPolygonF& route, double share);
double distanceTo(const QPolygonF& route, QPointF point);

}  // namespace sojourn
