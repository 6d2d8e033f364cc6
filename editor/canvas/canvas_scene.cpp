#include "editor/canvas/canvas_scene.h"

#include "editor/animation/scope_view.h"
#include "editor/canvas/backdrop.h"
#include "editor/document/document.h"
#include "editor/document/jumps.h"
#include "editor/document/references.h"

#include <QGraphicsSceneHelpEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <algorithm>

namespace sojourn {

CanvasScene::CanvasScene(Document& document, QObject* parent) : QGraphicsScene(parent), document_(document) {
    setSceneRect(QRectF(-kReach, -kReach, 2 * kReach, 2 * kReach).adjusted(-1e5, -1e5, 1e5, 1e5));
    connect(&document, &Document::modelReset, this, &CanvasScene::clearAnimation);
    connect(&document, &Document::scopeChanged, this, &CanvasScene::followScope);
    connect(&document, &Document::modelChanged, this, &CanvasScene::followModel);
    connect(&document, &Document::selectionChanged, this, &CanvasScene::followSelection);
    connect(&document, &Document::problemsChanged, this, &CanvasScene::followProblems);
    connect(&animation_, &Animation::changed, this, [this] { update(); });
    followModel();
    followProblems();
}

void CanvasScene::followModel() {
    flowchart_.update(document_.model(), document_.scope().submodel);
    selectedConnector_.reset();
    followSelection();
}

void CanvasScene::followScope() {
    followModel();
    followProblems();
    animation_.clear();
    showSnapshot(Snapshot(latest_));
}

void CanvasScene::showSnapshot(const Snapshot& snapshot) {
    latest_ = {.travels = snapshot.travels, .modules = snapshot.modules, .resources = snapshot.resources};
    animation_.show(seenOn(flowchart_, instanceNameOf(document_.model(), document_.scope()), snapshot));
}

void CanvasScene::clearAnimation() {
    latest_ = {};
    animation_.clear();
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
        if ((usable.empty() && !isSelected(module.id)) || flowchart_.node(module.id) == nullptr) {
            continue;
        }
        for (const ObjectId used : nodesUsedBy(model, module)) {
            if ((isSelected(module.id) || usable.contains(used)) && flowchart_.node(used) != nullptr) {
                links_.push_back({used, module.id});
                related_.insert({used, module.id});
            }
        }
    }
    findJumps();
}

void CanvasScene::findJumps() {
    constexpr std::size_t kMostShown = 100;
    const auto isInFocus = [this](ObjectId id) { return id == hovered_ || isSelected(id); };
    const bool hasTargetInFocus = std::ranges::any_of(flowchart_.nodes(), [&](const FlowchartNode& node) {
        return isInFocus(node.id()) && (isJumpTarget(node.object) || isUse(node.object));
    });
    Jumps jumps(document_.model());
    shownJumps_.clear();
    for (const FlowchartNode& node : flowchart_.nodes()) {
        if (!node.hasJumpMark || !(hasTargetInFocus || isInFocus(node.id()))) {
            continue;
        }
        for (const ObjectId target : jumps.from(node.object)) {
            if (shownJumps_.size() < kMostShown && (isInFocus(node.id()) || isInFocus(target))) {
                shownJumps_.emplace_back(node.id(), target);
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

std::unordered_map<ObjectId, std::vector<Problem>> CanvasScene::problemsByNode() const {
    const Model& model = document_.model();
    std::vector<Problem> all = document_.problems();
    if (runError_) {
        all.insert(all.begin(), *runError_);
    }
    std::unordered_map<ObjectId, std::vector<Problem>> byNode;
    std::unordered_map<ObjectId, std::vector<Problem>> byScope;
    for (const Problem& problem : all) {
        byNode[problem.place.object].push_back(problem);
        if (const Object* object = model.find(problem.place.object)) {
            byScope[scopeOf(model, *object)].push_back(problem);
        }
    }
    byScope.erase(ObjectId::None);
    std::unordered_map<ObjectId, std::unordered_set<ObjectId>> within;
    for (const FlowchartNode& node : flowchart_.nodes()) {
        const ObjectId used = byScope.empty() ? ObjectId::None : submodelUsedBy(model, node.object);
        if (used != ObjectId::None && !within.contains(used)) {
            within[used] = submodelsWithin(model, used);
        }
        for (const ObjectId inner : within[used]) {
            std::ranges::copy(byScope[inner], std::back_inserter(byNode[node.id()]));
        }
    }
    return byNode;
}

void CanvasScene::followProblems() {
    severities_.clear();
    for (const auto& [node, problems] : problemsByNode()) {
        if (!problems.empty()) {
            severities_[node] = hasErrors(problems) ? Severity::Error : Severity::Warning;
        }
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
    NodeLook look{.state = node.object.kind == Kind::Resource ? animation_.stateOf(node.id()) : std::nullopt};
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
        findJumps();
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
        flowchart_.update(document_.model(), document_.scope().submodel);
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
    animation_.paintWays(parts, theme, flowchart_, visible);
    for (const auto& [from, to] : shownJumps_) {
        parts.drawJump(flowchart_.jumpRoute(from, to), theme.accent);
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
    auto problems = problemsByNode();
    for (const Problem& problem : problems[node->id()]) {
        lines << problem.describe().translated();
    }
    if (lines.isEmpty()) {
        lines << Place(node->object).describe().translated()
              << (node->shape.showsSettings ? node->text.settings : QStringList())
              << node->text.exitLabels.first(std::ssize(node->exits)).mid(node->shape.firstLabelledExit);
    }
    const QString text = lines.mid(0, kMostLines).join('\n');
    QToolTip::showText(event->screenPos(), Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal), event->widget());
}

}  // namespace sojourn
