#pragma once

#include "editor/animation/animation.h"
#include "engine/model/problem.h"

#include <QGraphicsScene>

#include <unordered_set>

namespace sojourn {

class Document;

/// What a gesture shows while it lasts.
struct Feedback {
    std::optional<FlowchartNode> newNode;
    QPolygonF newConnector;
    std::optional<ExitId> replacedConnector;
    QRectF band;
    ObjectId target = ObjectId::None;  ///< The node that would take the drop.
};

/// Shows the flowchart of a document's scope with its selection, problems and animation. It paints only what is in
/// view, in one pass, which is many times faster than an item for each node, connector and token.
class CanvasScene : public QGraphicsScene {
    Q_OBJECT

public:
    struct Link {
        ObjectId used;  ///< A resource or a method.
        ObjectId module;
    };

    using Jump = std::pair<ObjectId, ObjectId>;

    CanvasScene(Document& document, QObject* parent);

    Document& document() const { return document_; }
    const Flowchart& flowchart() const { return flowchart_; }

    void showSnapshot(const Snapshot& snapshot);
    void clearAnimation();

    bool isSelected(ObjectId id) const { return selected_.contains(id); }
    /// The document's selection may also hold data, which the canvas leaves alone.
    std::vector<ObjectId> selectedNodes() const;
    Positions selectedPositions() const;
    /// A connector is no object, so the scene holds its selection. Selecting one deselects all objects.
    std::optional<ExitId> selectedConnector() const { return selectedConnector_; }
    void selectConnector(std::optional<ExitId> exit);
    /// The uses of resources and methods that involve a selected object.
    const std::vector<Link>& links() const { return links_; }
    /// The first few jumps from and to the nodes that are selected or under the pointer.
    const std::vector<Jump>& shownJumps() const { return shownJumps_; }
    NodeLook lookOf(const FlowchartNode& node) const;

    /// Shown like the document's own problems, until it is replaced.
    void setRunError(std::optional<Problem> error);
    void setHovered(ObjectId node);
    void setFeedback(Feedback feedback);
    void displace(const Positions& positions);
    /// Takes back all feedback and displacement.
    void endGesture();

protected:
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void helpEvent(QGraphicsSceneHelpEvent* event) override;

private:
    void followModel();
    void followScope();
    void followSelection();
    void findJumps();
    void followProblems();
    /// A use of a submodel has the problems of all that is inside it.
    std::unordered_map<ObjectId, std::vector<Problem>> problemsByNode() const;
    void drawFeedback(QPainter& painter, const Theme& theme) const;

    Document& document_;
    Flowchart flowchart_;
    Animation animation_;
    Snapshot latest_;  ///< Without its moves, to be shown again in another scope.
    std::unordered_set<ObjectId> selected_;
    std::unordered_set<ObjectId> related_;
    std::vector<Link> links_;
    std::vector<Jump> shownJumps_;
    std::optional<ExitId> selectedConnector_;
    std::unordered_map<ObjectId, Severity> severities_;
    std::optional<Problem> runError_;
    ObjectId hovered_ = ObjectId::None;
    Feedback feedback_;
};

}  // namespace sojourn
