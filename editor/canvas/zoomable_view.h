#pragma once

#include <QGraphicsView>

#include <optional>

namespace sojourn {

/// A view of an endless plane. The wheel, the middle button and Space with a drag pan it; Ctrl with the wheel zooms.
class ZoomableView : public QGraphicsView {
    Q_OBJECT

public:
    static constexpr double kLeastZoom = 0.05;
    static constexpr double kMostZoom = 4;

    explicit ZoomableView(QWidget* parent);

    /// 1 is 100 %.
    double zoom() const { return transform().m11(); }
    void zoomIn();
    void zoomOut();
    void resetZoom();

Q_SIGNALS:
    void zoomChanged(double zoom);
    /// The user, or a call on the user's behalf, has zoomed or panned.
    void navigated();

protected:
    /// Zooms to show all of `area`, within these limits. If it is too large, its top left part is shown.
    void fit(const QRectF& area, double leastZoom, double mostZoom);
    QRectF visibleArea() const;
    /// Scrolls one step if this point of the viewport is at or beyond an edge, and says whether it did.
    bool scrollTowards(QPoint position);
    bool isPanning() const { return isSpaceDown_ || panFrom_.has_value(); }

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void setZoom(double zoom);
    void zoomAbout(double zoom, QPointF fixed);
    void panBy(QPoint pixels);
    bool panWith(const QMouseEvent& event);
    void setSpaceDown(bool isDown);

    bool isSpaceDown_ = false;
    std::optional<QPoint> panFrom_;
};

}  // namespace sojourn
