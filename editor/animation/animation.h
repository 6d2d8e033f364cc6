#pragma once

#include "editor/animation/tokens.h"
#include "editor/flowchart/flowchart_painter.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace sojourn {

class RunPainter;

/// What a run adds to the flowchart. It is painted in one go, and whatever the flowchart no longer has is left out.
class Animation : public QObject {
    Q_OBJECT

public:
    Animation();

    /// The snapshot must be one that is seen on the flowchart.
    void show(const Snapshot& snapshot);
    void clear();

    std::optional<NodeLook::State> stateOf(ObjectId resource) const;
    /// The ways that entities are travelling, which go behind the nodes.
    void paintWays(FlowchartPainter& painter, const Theme& theme, const Flowchart& flowchart,
                   const QRectF& visible) const;
    void paint(QPainter& painter, const Theme& theme, const Flowchart& flowchart, const QRectF& visible,
               FlowchartPainter::Detail detail) const;

Q_SIGNALS:
    void changed();

private:
    void advance();
    void paintTokens(RunPainter& painter, const Flowchart& flowchart) const;

    Tokens tokens_;
    std::vector<Snapshot::Travel> travels_;
    std::vector<Snapshot::Module> modules_;
    std::unordered_map<ObjectId, Snapshot::Resource> resources_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

}  // namespace sojourn
