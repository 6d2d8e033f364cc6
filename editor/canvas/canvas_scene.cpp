#include "editor/canvas/canvas_scene.h"

#include "editor/canvas/backdrop.h"
#include "editor/document/document.h"
#include "editor/document/references.h"

#include <QGraphicsSceneHelpEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

namespace sojourn {

CanvasScene::CanvasScene(Document& document, QObject* parent) : QGraphicsScene(parent), document_(document) {
    setSceneRect(QRectF(-kReach, -kReach, 2 * kReach, 2 * kReach).adjusted(-1e5, -1e5, 1e5, 1e5));
    connect(&document, &Document::modelReset, &animation_, &Animation::clear);
    connect(&document, &Document::modelChanged, this, &CanvasScene::followModel);
    connect(&document, &Document::selectionChanged, this, &CanvasScene::followSelection);
    connect(&document, &Document::problemsChanged, this, &CanvasScene::followProblems);
    connect(&animation_, &Animation::changed, this, [this] { update(); });
    followModel();
    followProblems();
}

void CanvasScene::followModel() {
    flowchart_.update(document_.model());
    selectedConnector_.reset();
    followSelection();
}

void CanvasScene::followSelection() {
    const Model& model = document_.model();
    selected_ = {document_.selection().begin(), document_.selection().end()};
    std::unordered_set<ObjectId> usable;
    for (const ObjectId id : selected_) {
        selectedConnector_.reset();
        if (const Object& object = *model.find(id); object.kind == Kind::Resource || object.kind == Kind::Method) {
            usable.insert(id);
        } else if (object.kind == Kind::Set) {
            const std::vector<ObjectId> members = resourcesOf(model, object);
            usable.insert(members.begin(), members.end());
        }
    }
    links_.clear();
    related_ = usable;
    for (const Object& module : model.objects(Kind::Module)) {
        if (usable.empty() && !isSelected(module.id)) {
            continue;
        }
        for (const ObjectId used : nodesUsedBy(model, module)) {
            if (isSelected(module.id) || usable.contains(used)) {
                links_.push_back({used, module.id});
                related_.insert({used, module.id});
            }
        }
    }
    update();
}

void CanvasScene::setRunError(std::optional<Problem> error) {
    if (error || runError_) {
        runError_ = std::move(error);
        followProblems();
    }
}

std::vector<Problem> CanvasScene::problems() const {
    std::vector<Problem> all = document_.problems();
    if (runError_) {
        all.insert(all.begin(), *runError_);
    }
    return all;
}

void CanvasScene::followProblems() {
    severities_.clear();
    for (const Problem& problem : problems()) {
        Severity& worst = severities_[problem.place.object];
        worst = std::max(worst, problem.severity);
    }
    update();
}

std::vector<ObjectId> CanvasScene::selectedNodes() const {
    std::vector<ObjectId> ids = document_.selection();
    std::erase_if(ids, [this](ObjectId id) { return flowchart_.node(id) == nullptr; });
    return ids;
}

Positions CanvasScene::selectedPositions() const {
    Positions positions;
    for (const ObjectId id : selectedNodes()) {
        positions[id] = flowchart_.node(id)->position;
    }
    return positions;
}

void CanvasScene::selectConnector(std::optional<ExitId> exit) {
    document_.select({});
    selectedConnector_ = exit;
    update();
}

NodeLook CanvasScene::lookOf(const FlowchartNode& node) const {
    NodeLook look{.state = animation_.stateOf(node.id())};
    if (node.id() == feedback_.target) {
        look.emphasis = NodeLook::Emphasis::Target;
    } else if (isSelected(node.id())) {
        look.emphasis = NodeLook::Emphasis::Selected;
    } else if (related_.contains(node.id())) {
        look.emphasis = NodeLook::Emphasis::Related;
    } else if (node.id() == hovered_) {
        look.emphasis = NodeLook::Emphasis::Hovered;
    }
    if (const auto found = severities_.find(node.id()); found != severities_.end()) {
        look.problem = found->second;
    }
    return look;
}

void CanvasScene::setHovered(ObjectId node) {
    if (std::exchange(hovered_, node) != node) {
        update();
    }
}

void CanvasScene::setFeedback(Feedback feedback) {
    feedback_ = std::move(feedback);
    update();
}

void CanvasScene::displace(const Positions& positions) {
    flowchart_.displace(positions);
    update();
}

void CanvasScene::endGesture() {
    if (flowchart_.isDisplaced()) {
        flowchart_.update(document_.model());
    }
    setFeedback({});
}

void CanvasScene::drawBackground(QPainter* painter, const QRectF& area) {
    drawGrid(*painter, Theme(palette()), area);
}

void CanvasScene::drawForeground(QPainter* painter, const QRectF& area) {
    using Detail = FlowchartPainter::Detail;
    constexpr double kLeastZoomForText = 0.3;
    const Theme theme(palette());
    const Detail detail = painter->transform().m11() < kLeastZoomForText ? Detail::Outline : Detail::Full;
    const QRectF visible = area.adjusted(-kQueueHeight, -kQueueHeight, kQueueHeight, kQueueHeight);
    const auto isVisible = [&](const QRectF& rect) { return visible.intersects(rect.adjusted(-1, -1, 1, 1)); };
    FlowchartPainter parts(*painter, theme, detail);
    for (const Link& link : links_) {
        const FlowchartNode& used = *flowchart_.node(link.used);
        const FlowchartNode& module = *flowchart_.node(link.module);
        if (isVisible(used.rect()) || isVisible(module.rect())) {
            parts.drawLink(used, module);
        }
    }
    for (const auto& [exit, connector] : flowchart_.connectors()) {
        if (exit != feedback_.replacedConnector && isVisible(connector.route.boundingRect())) {
            parts.drawConnector(connector.route);
        }
    }
    if (const Connector* selected = selectedConnector_ ? flowchart_.connector(*selectedConnector_) : nullptr) {
        parts.drawConnector(selected->route, true);
    }
    for (const FlowchartNode& node : flowchart_.nodes()) {
        if (isVisible(node.rect())) {
            parts.drawNode(node, lookOf(node));
        }
    }
    animation_.paint(*painter, theme, flowchart_, visible, detail);
    drawFeedback(*painter, theme);
    if (flowchart_.nodes().empty() && !feedback_.newNode) {
        drawEmptyHint(*painter, theme);
    }
}

void CanvasScene::drawFeedback(QPainter& painter, const Theme& theme) const {
    FlowchartPainter parts(painter, theme);
    if (!feedback_.newConnector.isEmpty()) {
        parts.drawConnector(feedback_.newConnector, true);
    }
    if (feedback_.newNode) {
        painter.setOpacity(0.75);
        parts.drawNode(*feedback_.newNode, {NodeLook::Emphasis::Hovered});
        painter.setOpacity(1);
    }
    if (!feedback_.band.isNull()) {
        QColor fill = theme.accent;
        fill.setAlphaF(0.1F);
        painter.setPen(QPen(theme.accent, 0));
        painter.setBrush(fill);
        painter.drawRect(feedback_.band);
    }
}

void CanvasScene::helpEvent(QGraphicsSceneHelpEvent* event) {
    constexpr qsizetype kMostLines = 12;
    constexpr double kBadgeOverhang = 7;
    const FlowchartNode* node = flowchart_.nodeAt(event->scenePos(), kBadgeOverhang);
    if (node == nullptr) {
        QToolTip::hideText();
        return;
    }
    QStringList lines;
    for (const Problem& problem : problems()) {
        if (problem.place.object == node->id()) {
            lines << problem.describe().translated();
        }
    }
    if (lines.isEmpty()) {
        lines << Place(node->object).describe().translated()
              << (node->shape.labelsExits ? node->text.exitLabels : node->text.settings);
    }
    const QString text = lines.mid(0, kMostLines).join('\n');
    QToolTip::showText(event->screenPos(), Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal), event->widget());
}

}  // namespace sojourn
