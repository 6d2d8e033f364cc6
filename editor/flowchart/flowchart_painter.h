#pragma once

#include "editor/flowchart/flowchart.h"
#include "editor/style/theme.h"
#include "engine/model/problem.h"

class QPainter;

namespace sojourn {

/// How a node looks at the moment, apart from what the model says.
struct NodeLook {
    enum class Emphasis { None, Hovered, Related, Selected, Target };
    struct State {
        QColor color;
        QString label;
        QString load;  ///< "2/3"
        QString icon;  ///< Takes the place of the resource's own, unless it is empty.
    };

    Emphasis emphasis = Emphasis::None;
    std::optional<Severity> problem;
    std::optional<State> state;  ///< Of a resource during a run.
};

/// Draws the parts of a flowchart, on the canvas and in reports alike.
class FlowchartPainter {
public:
    /// An outline leaves out text and small parts, which cost time and cannot be seen from afar.
    enum class Detail { Outline, Full };

    FlowchartPainter(QPainter& painter, const Theme& theme, Detail detail = Detail::Full);

    void drawNode(const FlowchartNode& node, const NodeLook& look = {});
    void drawConnector(const QPolygonF& route, bool emphasised = false);
    void drawJump(const QPolygonF& route, const QColor& color);
    /// Between a resource or method and a module that uses it.
    void drawLink(const FlowchartNode& used, const FlowchartNode& module);
    /// One line, shortened to fit.
    void drawText(const QRectF& box, const QString& text, const QFont& font, const QColor& color,
                  Qt::Alignment alignment = Qt::AlignLeft);

private:
    void drawArrow(const QPolygonF& route, const QPen& pen);
    void drawCard(const FlowchartNode& node, const NodeLook& look, const QColor& color);
    void drawChip(const QString& icon, const QRectF& chip, double radius, const QColor& color);
    void drawName(const QRectF& box, const QString& name);
    /// The chip and the name. Gives the rest of the node, inside its padding.
    QRectF drawHeader(const FlowchartNode& node, const QColor& color);
    void drawMethodFace(const FlowchartNode& node, const QColor& color);
    void drawModuleFace(const FlowchartNode& node, const QColor& color);
    void drawResourceFace(const FlowchartNode& node, const NodeLook& look, const QColor& color);
    /// A small line with the icon of that kind of object before it.
    void drawNamesOf(Kind kind, const QRectF& line, const QString& names);
    void drawPorts(const FlowchartNode& node, const QColor& color);
    void drawBadge(const FlowchartNode& node, Severity severity);

    QPainter& painter_;
    const Theme& theme_;
    Detail detail_;
};

}  // namespace sojourn
