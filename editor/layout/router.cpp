#include "editor/layout/router.h"

#include "editor/layout/geometry.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace sojourn {
namespace {

constexpr double kTrackPitch = 7;
constexpr double kClearance = 15;
constexpr double kShortestConnector = 20;
constexpr double kLongestDetour = 200;
/// How far from a port a vertical stretch may lie, best first. All fit between two columns.
constexpr std::array kColumnOffsets = {22.0, 29.0, 36.0, 15.0};

struct Span {
    double low;
    double high;
};

Span spanOf(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

bool isTaken(const auto& tracks, double at, Span span, ObjectId target) {
    return std::any_of(tracks.lower_bound(at - kTrackPitch / 2), tracks.upper_bound(at + kTrackPitch / 2),
                       [&](const auto& entry) {
                           const auto& track = entry.second;
                           return track.target != target && track.low < span.high && track.high > span.low;
                       });
}

/// Moves from `y` towards one end of the spans until it is inside none of them.
double slideOut(const std::vector<Span>& blocked, double y, double Span::* end) {
    for (bool moved = true; moved;) {
        moved = false;
        for (const Span& span : blocked) {
            if (span.low < y && y < span.high) {
                y = span.*end;
                moved = true;
            }
        }
    }
    return y;
}

QPolygonF step(QPointF from, double x, QPointF to) {
    return QList<QPointF>{from, {x, from.y()}, {x, to.y()}, to};
}

}  // namespace

QPolygonF Router::route(QPointF from, QPointF to, ObjectId target, Side side) {
    QPolygonF corners = choose(from, to, target, side);
    for (qsizetype i = 1; i < corners.size(); ++i) {
        const QRectF stretch = QRectF(corners[i - 1], corners[i]).normalized();
        if (stretch.width() > 0) {
            rows_.emplace(stretch.top(), Track{stretch.left(), stretch.right(), target});
        } else {
            columns_.emplace(stretch.left(), Track{stretch.top(), stretch.bottom(), target});
        }
    }
    return corners;
}

QPolygonF Router::choose(QPointF from, QPointF to, ObjectId target, Side side) const {
    const double gap = to.x() - from.x();
    const bool isBeside = gap >= kShortestConnector && gap <= kColumnGap;
    if (gap > 0 && from.y() == to.y() && (gap <= kColumnGap || isOpen(from, to, target))) {
        return QList<QPointF>{from, to};
    }
    if (isBeside) {
        return step(from, gap < kColumnGap ? from.x() + gap / 2 : freeColumn(to.x(), -1, from.y(), to.y(), target), to);
    }
    if (gap > kColumnGap) {
        for (const double x :
             {freeColumn(to.x(), -1, from.y(), to.y(), target), freeColumn(from.x(), 1, from.y(), to.y(), target)}) {
            QPolygonF corners = step(from, x, to);
            if (isOpen(from, corners[1], target) && isOpen(corners[1], corners[2], target) &&
                isOpen(corners[2], to, target)) {
                return corners;
            }
        }
    }
    const double lane = freeLane(from, to, target, side);
    const double out = freeColumn(from.x(), 1, from.y(), lane, target);
    const double in = freeColumn(to.x(), -1, lane, to.y(), target);
    return QList<QPointF>{from, {out, from.y()}, {out, lane}, {in, lane}, {in, to.y()}, to};
}

bool Router::isOpen(QPointF a, QPointF b, ObjectId target) const {
    const QRectF stretch = QRectF(a, b).normalized();
    if (stretch.width() == 0) {
        return obstacles_.within(stretch.adjusted(-kTrackPitch, 0, kTrackPitch, 0)).empty();
    }
    return obstacles_.within(stretch.adjusted(1, -kTrackPitch, -1, kTrackPitch)).empty() &&
           (stretch.width() < kColumnGap || !isTaken(rows_, a.y(), spanOf(a.x(), b.x()), target));
}

double Router::freeColumn(double port, double direction, double fromY, double toY, ObjectId target) const {
    const Span span = spanOf(fromY, toY);
    for (const double offset : kColumnOffsets) {
        if (!isTaken(columns_, port + direction * offset, {span.low - 1, span.high + 1}, target)) {
            return port + direction * offset;
        }
    }
    return port + direction * kColumnOffsets.front();
}

double Router::freeLane(QPointF from, QPointF to, ObjectId target, Side side) const {
    const double reach = std::ranges::max(kColumnOffsets);
    const Span across = from.x() + 2 * reach < to.x()
                            ? Span{from.x() + kClearance, to.x() - kClearance}
                            : Span{std::min(from.x(), to.x() - reach), std::max(from.x() + reach, to.x())};
    const QRectF all = obstacles_.bounds();
    std::vector<Span> blocked;
    for (const QRectF& node : obstacles_.within({across.low, all.top(), across.high - across.low, all.height()})) {
        blocked.push_back({node.top() - kClearance, node.bottom() + kClearance});
    }
    for (const auto& [y, track] : rows_) {
        if (track.target != target && track.low < across.high && track.high > across.low) {
            blocked.push_back({y - kTrackPitch, y + kTrackPitch});
        }
    }
    const double middle = std::round((from.y() + to.y()) / 2);
    // To pass below is to pass below the source, in whichever row the target lies.
    const double below = slideOut(blocked, side == Side::Below ? from.y() : middle, &Span::high);
    const double above = slideOut(blocked, middle, &Span::low);
    if (const double detour = std::abs(below - middle) - (middle - above);
        side == Side::Nearer || std::abs(detour) > kLongestDetour) {
        return detour <= 0 ? below : above;
    }
    return side == Side::Below ? below : above;
}

QPainterPath withRoundedCorners(const QPolygonF& route) {
    constexpr double kRadius = 8;
    QPainterPath path(route.front());
    for (qsizetype i = 1; i + 1 < route.size(); ++i) {
        QLineF back(route[i], route[i - 1]);
        QLineF ahead(route[i], route[i + 1]);
        const double radius = std::min({kRadius, back.length() / 2, ahead.length() / 2});
        back.setLength(radius);
        ahead.setLength(radius);
        path.lineTo(back.p2());
        path.quadTo(route[i], ahead.p2());
    }
    path.lineTo(route.back());
    return path;
}

QPointF pointAlong(const QPolygonF& route, double share) {
    double length = 0;
    for (qsizetype i = 1; i < route.size(); ++i) {
        length += QLineF(route[i - 1], route[i]).length();
    }
    double left = share * length;
    for (qsizetype i = 1; i < route.size(); ++i) {
        const QLineF stretch(route[i - 1], route[i]);
        if (left < stretch.length()) {
            return stretch.pointAt(left / stretch.length());
        }
        left -= stretch.length();
    }
    return route.back();
}

double distanceTo(const QPolygonF& route, QPointF point) {
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype i = 1; i < route.size(); ++i) {
        const Span x = spanOf(route[i - 1].x(), route[i].x());
        const Span y = spanOf(route[i - 1].y(), route[i].y());
        const QPointF nearest(std::clamp(point.x(), x.low, x.high), std::clamp(point.y(), y.low, y.high));
        least = std::min(least, QLineF(point, nearest).length());
    }
    return least;
}

}  // namespace sojourn
