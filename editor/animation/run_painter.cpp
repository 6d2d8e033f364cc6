#include "editor/animation/run_painter.h"

#include "editor/flowchart/flowchart_painter.h"
#include "editor/style/colors.h"
#include "editor/style/icons.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace sojourn {
namespace {

constexpr double kTokenRadius = 6;
constexpr double kCounterHeight = 18;
/// From a node's lower corner to the top of the counter nearest to it.
constexpr double kCounterInset = 8;
constexpr double kCounterRise = kCounterHeight / 2 - 2;

}  // namespace

QString countText(double count) {
    return std::isinf(count) ? QString("∞") : QLocale().toString(count, 'f', QLocale::FloatingPointShortest);
}

void RunPainter::drawToken(QPointF center, int type, int members) {
    constexpr double kBoxHeight = 17;
    const QColor color = seriesColor(type);
    painter_.setPen(QPen(theme_.card, 1.2));
    painter_.setBrush(color);
    if (members == 0) {
        painter_.drawEllipse(center, kTokenRadius, kTokenRadius);
        return;
    }
    const QString text = countText(members);
    QRectF box(0, 0, std::max(kBoxHeight, QFontMetricsF(theme_.nameFont).horizontalAdvance(text) + 8), kBoxHeight);
    box.moveCenter(center);
    painter_.drawRoundedRect(box, 3, 3);
    FlowchartPainter(painter_, theme_).drawText(box, text, theme_.nameFont, textColorOn(color), Qt::AlignHCenter);
}

void RunPainter::drawLoad(const FlowchartNode& node, const Snapshot::Module& module) {
    if (node.hasQueue) {
        drawQueue(node, module);
    }
    QPointF corner = node.rect().bottomRight() - QPointF(kCounterInset, kCounterRise);
    const auto addCounter = [&](const QString& icon, double count, const QColor& color) {
        corner.rx() -= sizeOfCounter(count).width();
        drawCounter(corner, icon, count, color);
        corner.rx() -= 2;
    };
    const QColor color = typeColor(node.object.spec());
    // A Call has no queue of its own, so all who are in it are counted together.
    if (const std::int64_t inside = module.delayed + (node.hasQueue ? 0 : module.waiting); inside > 0) {
        addCounter("hourglass-split", inside, color);
    }
    if (module.interrupted > 0) {
        addCounter("pause-fill", module.interrupted, severityColor(Severity::Warning));
    }
    if (module.stored) {
        addCounter("inbox-fill", *module.stored, color);
    }
}

void RunPainter::drawFailedUnits(const FlowchartNode& node, double count) {
    // A resource's text reaches its lower edge, so there the counter is on the upper one.
    const QPointF topLeft = node.object.kind == Kind::Resource
                                ? node.rect().topRight() - QPointF(sizeOfCounter(count).width() + 14, 12)
                                : node.rect().bottomLeft() + QPointF(kCounterInset, -kCounterRise);
    drawCounter(topLeft, "wrench", count, stateColor({.role = StateRole::Failed}));
}

// The head is at the left, above the entry. Those who do not fit are counted.
void RunPainter::drawQueue(const FlowchartNode& node, const Snapshot::Module& module) {
    constexpr std::int64_t kMostShown = 6;
    const std::int64_t shown = std::min<std::int64_t>(kMostShown, std::ssize(module.waitingTypes));
    QRectF rest(node.position + QPointF(4, -kQueueHeight), QSizeF(kNodeWidth - 8, kQueueHeight - 2));
    for (std::int64_t i = 0; i < shown; ++i) {
        drawToken({rest.left() + kTokenRadius, rest.center().y()}, module.waitingTypes[i]);
        rest.setLeft(rest.left() + 2 * kTokenRadius + 1);
    }
    if (module.waiting > shown) {
        const QString more = (shown > 0 ? "+" : "") + countText(module.waiting - shown);
        FlowchartPainter(painter_, theme_).drawText(rest.adjusted(2, 0, 0, 0), more, theme_.smallFont, theme_.text);
    }
}

QSizeF RunPainter::sizeOfCounter(double count) const {
    return {QFontMetricsF(theme_.nameFont).horizontalAdvance(countText(count)) + 28, kCounterHeight};
}

void RunPainter::drawCounter(QPointF topLeft, const QString& icon, double count, const QColor& color) {
    const QRectF pill(topLeft, sizeOfCounter(count));
    painter_.setPen(QPen(theme_.card, 1.2));
    painter_.setBrush(color);
    painter_.drawRoundedRect(pill, kCounterHeight / 2, kCounterHeight / 2);
    paintIcon(painter_, icon, {topLeft + QPointF(6, 3.5), QSizeF(11, 11)}, textColorOn(color));
    FlowchartPainter(painter_, theme_)
        .drawText(pill.adjusted(20, 0, 0, 0), countText(count), theme_.nameFont, textColorOn(color));
}

}  // namespace sojourn
