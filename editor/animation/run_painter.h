#pragma once

#include "editor/flowchart/flowchart.h"
#include "editor/style/theme.h"
#include "engine/run/snapshot.h"

class QPainter;

namespace sojourn {

/// "3", or "∞".
QString countText(double count);

/// Draws what a run adds to a flowchart: entities, queues and counters.
class RunPainter {
public:
    RunPainter(QPainter& painter, const Theme& theme) : painter_(painter), theme_(theme) {}

    /// An entity with members is a box with their number in it.
    void drawToken(QPointF center, int type, int members = 0);
    /// The queue above the node, and the counters on its lower edge.
    void drawLoad(const FlowchartNode& node, const Snapshot::Module& module);
    void drawFailedUnits(const FlowchartNode& node, double count);

private:
    void drawQueue(const FlowchartNode& node, const Snapshot::Module& module);
    QSizeF sizeOfCounter(double count) const;
    void drawCounter(QPointF topLeft, const QString& icon, double count, const QColor& color);

    QPainter& painter_;
    const Theme& theme_;
};

}  // namespace sojourn
