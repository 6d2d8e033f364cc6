#include "editor/flowchart/flowchart_painter.h"

#include "editor/document/scopes.h"
#include "editor/layout/router.h"
#include "editor/style/colors.h"
#include "editor/style/icons.h"

#include <QPainter>

namespace sojourn {
namespace {

constexpr double kCornerRadius = 8;
constexpr double kResourceRadius = 20;
constexpr double kPortRadius = 4;
constexpr double kPadding = 9;
constexpr double kLineHeight = 14;
constexpr qsizetype kLongestShown = 100;
/// Dashes are worked out along the whole path, seen or not, which is slow for a very long one.
constexpr double kLongestDashed = 15 * kColumnPitch;

QColor withOpacity(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

}  // namespace

FlowchartPainter::FlowchartPainter(QPainter& painter, const Theme& theme, Detail detail)
    : painter_(painter), theme_(theme), detail_(detail) {
    painter_.setRenderHint(QPainter::Antialiasing, detail == Detail::Full);
}

void FlowchartPainter::drawNode(const FlowchartNode& node, const NodeLook& look) {
    const QColor color = look.state ? look.state->color : typeColor(node.object.spec());
    if (detail_ == Detail::Outline) {
        const bool isEmphasised = look.emphasis > NodeLook::Emphasis::Hovered;
        painter_.setPen(QPen(look.problem ? severityColor(*look.problem) : color, 0));
        painter_.setBrush(isEmphasised ? theme_.accent : blend(theme_.card, color, look.state ? 1 : 0.3F));
        painter_.drawRect(node.rect());
        return;
    }
    drawCard(node, look, color);
    if (node.object.kind == Kind::Resource) {
        drawResourceFace(node, look, color);
    } else if (node.object.kind == Kind::Method) {
        drawMethodFace(node, color);
    } else {
        drawModuleFace(node, color);
        drawPorts(node, color);
    }
    if (look.problem) {
        drawBadge(node, *look.problem);
    }
}

void FlowchartPainter::drawCard(const FlowchartNode& node, const NodeLook& look, const QColor& color) {
    using Emphasis = NodeLook::Emphasis;
    const QRectF rect = node.rect();
    const double radius = node.object.kind == Kind::Resource ? kResourceRadius : kCornerRadius;
    painter_.setPen(Qt::NoPen);
    if (look.emphasis >= Emphasis::Related) {
        const double halo = look.emphasis == Emphasis::Target ? 7 : 4;
        painter_.setBrush(withOpacity(theme_.accent, 0.22F));
        painter_.drawRoundedRect(rect.adjusted(-halo, -halo, halo, halo), radius + halo, radius + halo);
    } else {
        painter_.setBrush(withOpacity(Qt::black, 0.06F));
        painter_.drawRoundedRect(rect.adjusted(-0.5, 1, 0.5, 2.5), radius + 1, radius + 1);
    }
    if (isUse(node.object)) {
        // A second card behind it shows that there is more inside.
        painter_.setPen(QPen(blend(theme_.border, color, 0.35F), 1));
        painter_.setBrush(blend(theme_.card, color, 0.12F));
        painter_.drawRoundedRect(rect.adjusted(5.5, 5.5, -5.5, 4.5), radius, radius);
    }
    const QColor border = look.emphasis == Emphasis::Hovered || look.state ? color : theme_.border;
    const QColor fill = look.state ? blend(theme_.card, color, 0.14F) : theme_.card;
    painter_.setPen(look.emphasis >= Emphasis::Selected ? QPen(theme_.accent, 2) : QPen(border, 1));
    painter_.setBrush(look.emphasis == Emphasis::Target ? blend(fill, theme_.accent, 0.12F) : fill);
    painter_.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void FlowchartPainter::drawChip(const QString& icon, const QRectF& chip, double radius, const QColor& color) {
    const double inset = chip.width() / 5;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawRoundedRect(chip, radius, radius);
    paintIcon(painter_, icon, chip.adjusted(inset, inset, -inset, -inset), textColorOn(color));
}

// A long name gets smaller letters, and then loses its middle, since names often differ only at the end.
void FlowchartPainter::drawName(const QRectF& box, const QString& name) {
    constexpr int kSmallestLetters = 10;
    const QString text = name.left(kLongestShown);
    QFont font = theme_.nameFont;
    while (font.pixelSize() > kSmallestLetters && QFontMetricsF(font).horizontalAdvance(text) > box.width()) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    drawText(box, QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, box.width()), font, theme_.text);
}

QRectF FlowchartPainter::drawHeader(const FlowchartNode& node, const QColor& color) {
    const QRectF inner = node.rect().adjusted(kPadding, 6, -kPadding, 0);
    const QRectF chip(inner.topLeft(), QSizeF(20, 20));
    drawChip(iconNameOf(node.object.spec()), chip, 5, color);
    drawName({QPointF(chip.right() + 6, chip.top()), QPointF(inner.right() + 3, chip.bottom())}, node.text.name);
    return inner.adjusted(0, chip.height(), 0, 0);
}

void FlowchartPainter::drawMethodFace(const FlowchartNode& node, const QColor& color) {
    const QRectF inner = drawHeader(node, color);
    drawText({inner.left(), inner.top() + 2.5, inner.width(), kLineHeight}, node.text.settings.value(0),
             theme_.smallFont, theme_.mutedText);
    const QRectF strip = inner.adjusted(-4, kLineHeight + 6, 4, -5);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(blend(theme_.card, color, 0.1F));
    painter_.drawRoundedRect(strip, 4, 4);
    drawText(strip.adjusted(4, 0, -1, 0), node.text.settings.value(1), theme_.codeFont, theme_.text);
}

void FlowchartPainter::drawModuleFace(const FlowchartNode& node, const QColor& color) {
    const QRectF inner = drawHeader(node, color);
    const auto lineAround = [&](double y) {
        return QRectF(inner.left(), y - kLineHeight / 2, inner.width(), kLineHeight);
    };
    if (node.shape.showsSettings) {
        double y = inner.top() + (node.text.settings.size() == 1 ? 15 : 9.5);
        for (const QString& setting : node.text.settings) {
            drawText(lineAround(y), setting, theme_.smallFont, theme_.mutedText);
            y += kLineHeight;
        }
    }
    if (node.shape.showsSettings && node.shape.firstLabelledExit < std::ssize(node.exits)) {
        const double y = node.position.y() + kModuleHeight - 0.5;
        painter_.setPen(QPen(withOpacity(theme_.border, 0.6F), 1));
        painter_.drawLine(QLineF(inner.left(), y, inner.right(), y));
    }
    for (int exit = node.shape.firstLabelledExit; exit < std::ssize(node.exits); ++exit) {
        drawText(lineAround(node.exitPort(exit).y()), node.text.exitLabels[exit], theme_.smallFont, theme_.mutedText,
                 Qt::AlignRight);
    }
}

void FlowchartPainter::drawResourceFace(const FlowchartNode& node, const NodeLook& look, const QColor& color) {
    const QRectF rect = node.rect();
    const QRectF chip(rect.left() + 6, rect.center().y() - 14, 28, 28);
    const bool hasStateIcon = look.state && !look.state->icon.isEmpty();
    drawChip(hasStateIcon ? look.state->icon : iconNameOf(node.object.spec()), chip, chip.width() / 2, color);
    // During a run, the name of a failure could be taken for the present state.
    const bool listsFailures = node.text.settings.size() > 1 && !look.state;
    const double pitch = listsFailures ? kLineHeight - 0.5 : kLineHeight + 1;
    QRectF line(chip.right() + 7, rect.center().y() - pitch * (listsFailures ? 1.5 : 1), 0, pitch);
    line.setRight(rect.right() - 12);
    drawName(line, node.text.name);
    line.translate(0, pitch);
    if (listsFailures) {
        drawNamesOf(Kind::Failure, line.translated(0, pitch), node.text.settings.back());
    }
    if (!look.state) {
        if (node.object.fields.contains(u"schedule")) {
            drawNamesOf(Kind::Schedule, line, node.text.settings.front());
        } else {
            drawText(line, node.text.settings.front(), theme_.smallFont, theme_.mutedText);
        }
        return;
    }
    const double loadWidth = QFontMetricsF(theme_.smallFont).horizontalAdvance(look.state->load + ' ');
    drawText(line.adjusted(0, 0, -loadWidth, 0), look.state->label, theme_.smallFont, theme_.text);
    drawText(line, look.state->load, theme_.smallFont, theme_.text, Qt::AlignRight);
}

void FlowchartPainter::drawNamesOf(Kind kind, const QRectF& line, const QString& names) {
    constexpr double kSide = 9;
    paintIcon(painter_, iconNameOf(specOf(kind)), {line.left(), line.center().y() - kSide / 2, kSide, kSide},
              theme_.mutedText);
    drawText(line.adjusted(kSide + 4, 0, 0, 0), names, theme_.smallFont, theme_.mutedText);
}

void FlowchartPainter::drawPorts(const FlowchartNode& node, const QColor& color) {
    if (node.shape.hasEntry) {
        painter_.setPen(QPen(theme_.line, 1.2));
        painter_.setBrush(theme_.card);
        painter_.drawEllipse(node.entryPort(), kPortRadius - 0.5, kPortRadius - 0.5);
    }
    if (node.hasJumpMark) {
        drawJump(QList<QPointF>{node.jumpPort(), node.jumpPort() + QPointF(kJumpMarkLength + kPortRadius, 0)}, color);
    }
    // An open exit stands out. A connected one is small and grey, so that it is not taken for an entity.
    for (int exit = 0; exit < std::ssize(node.exits); ++exit) {
        const bool isOpen = node.exits[exit].target.isEmpty();
        const double radius = isOpen ? kPortRadius + 0.5 : kPortRadius - 1.5;
        painter_.setPen(QPen(isOpen ? color : theme_.line, 1.5));
        painter_.setBrush(isOpen ? theme_.card : theme_.line);
        painter_.drawEllipse(node.exitPort(exit), radius, radius);
    }
}

void FlowchartPainter::drawBadge(const FlowchartNode& node, Severity severity) {
    const QRectF badge(node.rect().topRight() - QPointF(12, 7), QSizeF(17, 17));
    const QColor color = severityColor(severity);
    painter_.setPen(QPen(theme_.card, 1.5));
    painter_.setBrush(color);
    painter_.drawEllipse(badge);
    paintIcon(painter_, severity == Severity::Error ? "exclamation-lg" : "question-lg", badge.adjusted(3, 3, -3, -3),
              textColorOn(color));
}

void FlowchartPainter::drawConnector(const QPolygonF& route, bool emphasised) {
    drawArrow(route, emphasised ? QPen(theme_.accent, 2.2) : QPen(theme_.line, 1.4));
}

void FlowchartPainter::drawJump(const QPolygonF& route, const QColor& color) {
    const QRectF area = route.boundingRect();
    const bool isDashed = area.width() + area.height() < kLongestDashed;
    drawArrow(route, QPen(color, 1.5, isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
}

void FlowchartPainter::drawArrow(const QPolygonF& route, const QPen& pen) {
    const QColor color = pen.color();
    if (detail_ == Detail::Outline) {
        painter_.setPen(QPen(color, 0));
        painter_.drawPolyline(route);
        return;
    }
    const QPointF tip = route.back() - QPointF(kPortRadius, 0);
    const QPointF base = tip - QPointF(7, 0);
    QPolygonF shaft = route;
    shaft.back().setX(std::max(base.x() + 1, route[route.size() - 2].x()));
    painter_.strokePath(withRoundedCorners(shaft), pen);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(color);
    painter_.drawPolygon(QPolygonF(QList<QPointF>{tip, base + QPointF(0, 4), base - QPointF(0, 4)}));
}

void FlowchartPainter::drawLink(const FlowchartNode& used, const FlowchartNode& module) {
    // Between nodes in one row it arches over their tops, clear of the ports and of the nodes themselves.
    const bool inOneRow = used.rect().top() < module.rect().bottom() && module.rect().top() < used.rect().bottom();
    const double leaves = !inOneRow && used.position.y() < module.position.y() ? 1 : -1;
    const double enters = inOneRow ? leaves : -leaves;
    const QPointF from = used.rect().center() + QPointF(0, leaves * used.rect().height() / 2);
    const QPointF to = module.rect().center() + QPointF(0, enters * module.rect().height() / 2);
    const QPointF bend(0, std::max(30.0, std::abs(to.y() - from.y()) / 2));
    QPainterPath path(from);
    path.cubicTo(from + leaves * bend, to + enters * bend, to);
    const bool isDashed = detail_ == Detail::Full && (to - from).manhattanLength() < kLongestDashed;
    painter_.strokePath(path, QPen(theme_.accent, isDashed ? 1.5 : 0, isDashed ? Qt::DashLine : Qt::SolidLine));
}

void FlowchartPainter::drawText(const QRectF& box, const QString& text, const QFont& font, const QColor& color,
                                Qt::Alignment alignment) {
    const QString fitted = QFontMetricsF(font).elidedText(text.left(kLongestShown), Qt::ElideRight, box.width());
    painter_.setFont(font);
    painter_.setPen(color);
    painter_.drawText(box, alignment | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, fitted);
}

}  // namespace sojourn
