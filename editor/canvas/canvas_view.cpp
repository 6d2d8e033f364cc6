#include "editor/canvas/canvas_view.h"

#include "editor/canvas/canvas_scene.h"
#include "editor/canvas/scope_bar.h"
#include "editor/document/document.h"
#include "editor/document/excerpt.h"
#include "editor/tools/place_tool.h"
#include "engine/file/model_file.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>

#include <algorithm>

namespace sojourn {
namespace {

constexpr QMarginsF kMargins(30, 40, 30, 30);

QPointF directionOf(int key) {
    return QPointF((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
}

}  // namespace

CanvasView::CanvasView(Document& document, QWidget* parent)
    : ZoomableView(parent),
      document_(document),
      scene_(new CanvasScene(document, this)),
      scopeBar_(new ScopeBar(document, this)) {
    setScene(scene_);
    setFrameShape(NoFrame);
    setAcceptDrops(false);
    setAccessibleName(tr("Flowchart"));
    viewport()->setMouseTracking(true);
    edgeScroll_.setInterval(std::chrono::milliseconds(20));
    connect(&edgeScroll_, &QTimer::timeout, this, &CanvasView::scrollWithDrag);
    connect(this, &ZoomableView::navigated, this, [this] { keepsOverview_ = false; });
    connect(&document, &Document::modelReset, this, [this] {
        keepsOverview_ = true;
        viewpoints_.clear();
    });
    for (const auto signal : {&Document::objectAdded, &Document::objectChanged}) {
        connect(&document, signal, this, [this] { keepsOverview_ = false; });
    }
    connect(&document, &Document::objectRemoved, this, [this] { keepsOverview_ = false; });
    connect(&document, &Document::modelChanged, this, [this] {
        cancelTool();
        placeScopeBar();
        showOverview();
    });
    connect(&document, &Document::scopeChanged, this, &CanvasView::followScope);
    connect(scopeBar_, &ScopeBar::scopeChosen, this, &CanvasView::goTo);
    connect(scopeBar_, &ScopeBar::newSubmodelRequested, this, &CanvasView::newSubmodel);
    placeScopeBar();
    showOverview();
}

void CanvasView::showOverview() {
    constexpr double kLeastReadableZoom = 0.5;
    if (keepsOverview_) {
        fit(scene_->flowchart().bounds() + kMargins, kLeastReadableZoom, 1);
    }
}

void CanvasView::zoomToFit() {
    keepsOverview_ = false;
    fit(scene_->flowchart().bounds() + kMargins, kLeastZoom, 1);
}

void CanvasView::reveal(ObjectId id) {
    const Object* object = document_.model().find(id);
    if (object != nullptr && (object->kind == Kind::Submodel || std::ranges::count(kNodeKinds, object->kind) > 0)) {
        const ObjectId submodel = object->kind == Kind::Submodel ? id : scopeOf(document_.model(), *object);
        if (submodel != document_.scope().submodel) {
            document_.setScope({submodel});
        }
    }
    if (const FlowchartNode* node = scene_->flowchart().node(id);
        node != nullptr && !visibleArea().contains(node->rect())) {
        keepsOverview_ = false;
        ensureVisible(node->rect());
    }
}

void CanvasView::cut() {
    copy();
    document_.edit(tr("Cut"), [&](Model& model) { removeObjects(model, scene_->selectedNodes()); });
}

void CanvasView::copy() {
    if (const Positions nodes = scene_->selectedPositions(); !nodes.empty()) {
        QApplication::clipboard()->setText(QString::fromUtf8(modelText(excerptOf(document_.model(), nodes))));
    }
}

std::optional<Model> CanvasView::excerptOnClipboard() {
    try {
        return parseModel(QApplication::clipboard()->text().toUtf8());
    } catch (const Failure&) {
        return std::nullopt;  // It holds some other text.
    }
}

void CanvasView::paste() {
    pasteNear(std::nullopt);
}

void CanvasView::pasteNear(std::optional<QPointF> wish) {
    const std::optional<Model> excerpt = excerptOnClipboard();
    if (!excerpt) {
        return;
    }
    const auto place = [&](const QRectF& block) {
        const QPointF inView = visibleArea().intersects(block) ? block.topLeft() : (visibleArea() - kMargins).topLeft();
        return scene_->flowchart().freePlace(block.size(), wish.value_or(inView));
    };
    std::vector<ObjectId> pasted;
    document_.edit(tr("Paste"),
                   [&](Model& model) { pasted = insertExcerpt(model, *excerpt, place, document_.scope().submodel); });
    document_.select(pasted);
    if (!pasted.empty()) {
        reveal(pasted.front());
    }
}

void CanvasView::deleteSelection() {
    if (const std::optional<ExitId> exit = scene_->selectedConnector()) {
        document_.edit(tr("Disconnect"), [from = *exit](Model& model) { connectExit(model, from, ObjectId::None); });
    } else {
        document_.remove(scene_->selectedNodes());
    }
}

void CanvasView::selectAll() {
    std::vector<ObjectId> ids;
    for (const FlowchartNode& node : scene_->flowchart().nodes()) {
        ids.push_back(node.id());
    }
    document_.select(std::move(ids));
}

void CanvasView::tidyLayout() {
    document_.edit(tr("Tidy layout"),
                   [this](Model& model) { moveNodes(model, tidyPositions(model, document_.scope().submodel)); });
    keepsOverview_ = true;
    showOverview();
}

void CanvasView::nudge(QPointF offset) {
    Positions positions = scene_->selectedPositions();
    for (auto& [id, position] : positions) {
        position += offset;
    }
    document_.edit(tr("Move"), [&](Model& model) { moveNodes(model, positions); }, Document::Merge::WithRepeats);
}

void CanvasView::addAtFreePlace(const TypeSpec& type) {
    const std::vector<ObjectId> selected = scene_->selectedNodes();
    QPointF wish((visibleArea() - kMargins).left(), visibleArea().center().y() - kRowGap);
    if (!selected.empty()) {
        const QRectF last = scene_->flowchart().node(selected.back())->rect();
        wish = type.kind == Kind::Module ? last.topLeft() + QPointF(kColumnPitch, 0)
                                         : last.bottomLeft() + QPointF(0, kRowGap);
    }
    if (!askWhichSubmodel(type, wish)) {
        addNear(type, wish);
    }
}

void CanvasView::addNear(const TypeSpec& type, QPointF wish, const QJsonObject& fields) {
    PlaceTool tool(*scene_, type, fields);
    tool.aimNear(wish);
    tool.finish();
    reveal(document_.selection().front());
}

void CanvasView::previewNew(const TypeSpec& type, QPoint global) {
    cancelTool();
    if (const QPoint position = viewport()->mapFromGlobal(global); viewport()->rect().contains(position)) {
        tool_ = std::make_unique<PlaceTool>(*scene_, type);
        tool_->drag(pointerAt(position));
    }
}

void CanvasView::dropNew(const TypeSpec& type, QPoint global) {
    previewNew(type, global);
    if (!tool_) {
        return;
    }
    setFocus();
    if (askWhichSubmodel(type, static_cast<PlaceTool&>(*tool_).position())) {
        cancelTool();
    } else {
        finishTool();
    }
}

void CanvasView::cancelNew() {
    cancelTool();
}

void CanvasView::showSnapshot(const Snapshot& snapshot) {
    scene_->showSnapshot(snapshot);
}

void CanvasView::clearAnimation() {
    scene_->clearAnimation();
}

void CanvasView::setRunError(std::optional<Problem> error) {
    scene_->setRunError(std::move(error));
}

QPoint CanvasView::nodeCenter(ObjectId id) const {
    const FlowchartNode* node = scene_->flowchart().node(id);
    return node != nullptr ? mapFromScene(node->rect().center()) : QPoint();
}

QPoint CanvasView::entryPort(ObjectId id) const {
    const FlowchartNode* node = scene_->flowchart().node(id);
    return node != nullptr ? mapFromScene(node->entryPort()) : QPoint();
}

QPoint CanvasView::exitPort(ObjectId id, int exit) const {
    const FlowchartNode* node = scene_->flowchart().node(id);
    return node != nullptr && exit < std::ssize(node->exits) ? mapFromScene(node->exitPort(exit)) : QPoint();
}

Pointer CanvasView::pointerAt(QPoint position, Qt::KeyboardModifiers modifiers) const {
    return {mapToScene(position), zoom(), modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)};
}

void CanvasView::cancelTool() {
    edgeScroll_.stop();
    if (const std::unique_ptr<Tool> tool = std::move(tool_)) {
        tool->cancel();
        scene_->endGesture();
    }
}

// The tool is taken out first, because the edit that it makes cancels the current tool.
void CanvasView::finishTool() {
    edgeScroll_.stop();
    if (const std::unique_ptr<Tool> tool = std::move(tool_)) {
        tool->finish();
        scene_->endGesture();
    }
}

void CanvasView::scrollWithDrag() {
    if (scrollTowards(draggedTo_)) {
        tool_->drag(pointerAt(draggedTo_));
    }
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    cancelTool();
    if (event->button() == Qt::LeftButton) {
        keepsOverview_ = false;
        pressedAt_ = event->pos();
        isDragging_ = false;
        tool_ = toolFor(*scene_, pointerAt(event->pos(), event->modifiers()));
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    constexpr int kLeastDragPixels = 4;
    const Pointer pointer = pointerAt(event->pos(), event->modifiers());
    if (tool_) {
        isDragging_ = isDragging_ || (event->pos() - pressedAt_).manhattanLength() >= kLeastDragPixels;
        if (isDragging_) {
            tool_->drag(pointer);
            draggedTo_ = event->pos();
            if (!edgeScroll_.isActive()) {
                edgeScroll_.start();
            }
        }
    } else if (!isPanning()) {
        const FlowchartNode* node = scene_->flowchart().nodeAt(pointer.position);
        scene_->setHovered(node != nullptr ? node->id() : ObjectId::None);
        viewport()->setCursor(cursorFor(*scene_, pointer));
    }
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        mouseMoveEvent(event);
        finishTool();
    }
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Pointer pointer = pointerAt(event->pos(), event->modifiers());
    const FlowchartNode* node = scene_->flowchart().nodeAt(pointer.position);
    if (node == nullptr || event->button() != Qt::LeftButton || pointer.extendsSelection) {
        mousePressEvent(event);
        return;
    }
    activate(node->id());
}

void CanvasView::activate(ObjectId node) {
    cancelTool();
    if (canOpen(node)) {
        openUse(node);
    } else {
        document_.select({node});
        Q_EMIT editRequested(node);
    }
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = directionOf(event->key());
    if (event->key() == Qt::Key_Escape && tool_) {
        cancelTool();
    } else if (event->key() == Qt::Key_Escape) {
        scene_->selectConnector(std::nullopt);
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               scene_->selectedNodes().size() == 1) {
        activate(scene_->selectedNodes().front());
    } else if (event->matches(QKeySequence::Cut)) {
        cut();
    } else if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectAll();
    } else if (event->matches(QKeySequence::Delete) || event->key() == Qt::Key_Backspace) {
        deleteSelection();
    } else if (!direction.isNull() && !scene_->selectedNodes().empty()) {
        nudge(direction * (event->modifiers().testFlag(Qt::ShiftModifier) ? 5 * kGrid : kGrid));
    } else {
        ZoomableView::keyPressEvent(event);
    }
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    ZoomableView::resizeEvent(event);
    placeScopeBar();
    showOverview();
}

void CanvasView::leaveEvent(QEvent* /*event*/) {
    scene_->setHovered(ObjectId::None);
}

}  // namespace sojourn
