#include "editor/canvas/zoomable_view.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

constexpr double kZoomStep = 1.2;

}  // namespace

ZoomableView::ZoomableView(QWidget* parent) : QGraphicsView(parent) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
}

void ZoomableView::zoomIn() {
    zoomAbout(zoom() * kZoomStep, viewport()->rect().center());
}

void ZoomableView::zoomOut() {
    zoomAbout(zoom() / kZoomStep, viewport()->rect().center());
}

void ZoomableView::resetZoom() {
    zoomAbout(1, viewport()->rect().center());
}

void ZoomableView::fit(const QRectF& area, double leastZoom, double mostZoom) {
    const QSizeF room = viewport()->size();
    setZoom(std::clamp(std::min(room.width() / area.width(), room.height() / area.height()), leastZoom, mostZoom));
    centerOn(QRectF(area.topLeft(), area.size().boundedTo(room / zoom())).center());
}

QRectF ZoomableView::visibleArea() const {
    return mapToScene(viewport()->rect()).boundingRect();
}

void ZoomableView::setZoom(double zoom) {
    setTransform(QTransform::fromScale(zoom, zoom));
    Q_EMIT zoomChanged(zoom);
}

void ZoomableView::zoomAbout(double zoom, QPointF fixed) {
    const QPointF anchor = viewportTransform().inverted().map(fixed);
    setZoom(std::clamp(zoom, kLeastZoom, kMostZoom));
    panBy((fixed - viewportTransform().map(anchor)).toPoint());
}

void ZoomableView::panBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
    Q_EMIT navigated();
}

bool ZoomableView::scrollTowards(QPoint position) {
    constexpr int kEdge = 12;
    constexpr int kLongestStep = 30;
    const QRect inside = viewport()->rect().adjusted(kEdge, kEdge, -kEdge, -kEdge);
    const auto stepFor = [&](int at, int low, int high) {
        return std::clamp((std::max(0, low - at) - std::max(0, at - high)) / 2, -kLongestStep, kLongestStep);
    };
    const QPoint step(stepFor(position.x(), inside.left(), inside.right()),
                      stepFor(position.y(), inside.top(), inside.bottom()));
    if (!step.isNull()) {
        panBy(step);
    }
    return !step.isNull();
}

bool ZoomableView::viewportEvent(QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return (mouse != nullptr && panWith(*mouse)) || QGraphicsView::viewportEvent(event);
}

bool ZoomableView::panWith(const QMouseEvent& event) {
    if (!panFrom_) {
        const bool isPanButton =
            event.buttons() == Qt::MiddleButton || (isSpaceDown_ && event.buttons() == Qt::LeftButton);
        if (!isPanButton || event.button() != event.buttons()) {
            return false;
        }
        panFrom_ = event.pos();
        viewport()->setCursor(Qt::ClosedHandCursor);
    } else if (event.buttons() == Qt::NoButton) {
        panFrom_.reset();
        setSpaceDown(isSpaceDown_);
    } else {
        panBy(event.pos() - *panFrom_);
        panFrom_ = event.pos();
    }
    return true;
}

void ZoomableView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        zoomAbout(zoom() * std::pow(kZoomStep, notches), event->position());
        return;
    }
    const QPoint pixels = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
    panBy(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels);
}

void ZoomableView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        QGraphicsView::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        setSpaceDown(true);
    }
}

void ZoomableView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) {
        QGraphicsView::keyReleaseEvent(event);
    } else if (!event->isAutoRepeat()) {
        setSpaceDown(false);
    }
}

void ZoomableView::focusOutEvent(QFocusEvent* event) {
    setSpaceDown(false);
    QGraphicsView::focusOutEvent(event);
}

void ZoomableView::setSpaceDown(bool isDown) {
    isSpaceDown_ = isDown;
    viewport()->setCursor(isDown ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

}  // namespace sojourn
