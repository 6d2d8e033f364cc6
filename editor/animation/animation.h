#pragma once

#include "editor/animation/tokens.h"
#include "editor/flowchart/flowchart_painter.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace sojourn {

/// What a run adds to the flowchart. It is painted in one go, and whatever the flowchart no longer has is left out.
class Animation : public QObject {
    Q_OBJECT

public:
    Animation();

    void show(const Snapshot& snapshot);
    void clear();

    std::optional<NodeLook::State> stateOf(ObjectId resource) const;
    void paint(QPainter& painter, const Theme& theme, const Flowchart& flowchart, const QRectF& visible,
               FlowchartPainter::Detail detail) const;

Q_SIGNALS:
    void changed();

private:
    void advance();

    Tokens tokens_;
    std::vector<Snapshot::Module> modules_;
    std::unordered_map<ObjectId, Snapshot::Resource> resources_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

}  // namespace sojourn
