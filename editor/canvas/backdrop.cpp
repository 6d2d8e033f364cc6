#include "editor/canvas/backdrop.h"

#include "editor/layout/geometry.h"
#include "editor/style/icons.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace sojourn {

void drawGrid(QPainter& painter, const Theme& theme, const QRectF& area) {
    constexpr double kLeastPixelsApart = 16;
    double pitch = 2 * kGrid;
    while (pitch * painter.transform().m11() < kLeastPixelsApart) {
        pitch *= 2;
    }
    QPolygonF dots;
    for (auto row = std::lround(area.top() / pitch); row * pitch <= area.bottom(); ++row) {
        for (auto column = std::lround(area.left() / pitch); column * pitch <= area.right(); ++column) {
            dots.append(QPointF(column * pitch, row * pitch));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(area, theme.canvas);
    painter.setPen(QPen(theme.grid, 0));
    painter.drawPoints(dots);
}

void drawEmptyHint(QPainter& painter, const Theme& theme) {
    constexpr int kFlags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QString title = QCoreApplication::translate("sojourn::CanvasView", "Drag a Create here from the palette");
    const QString advice = QCoreApplication::translate(
        "sojourn::CanvasView",
        "Add the next steps, and drag from the dot on the right of each to the one that follows. "
        "Drop a resource on a Seize, Release or Process to use it there.");
    painter.save();
    painter.resetTransform();
    const QSizeF size(painter.device()->width(), painter.device()->height());
    const double width = std::min(400.0, size.width() - 20);
    QRectF rest((size.width() - width) / 2, size.height() / 2 - 20, width, size.height());
    paintIcon(painter, "diagram-3", {rest.center().x() - 24, rest.top() - 60, 48, 48}, theme.border);
    QFont font = theme.nameFont;
    font.setPixelSize(16);
    painter.setFont(font);
    painter.setPen(theme.mutedText);
    QRectF used;
    painter.drawText(rest, kFlags, title, &used);
    rest.setTop(used.bottom() + 8);
    font = theme.smallFont;
    font.setPixelSize(13);
    painter.setFont(font);
    painter.drawText(rest, kFlags, advice);
    painter.restore();
}

}  // namespace sojourn
