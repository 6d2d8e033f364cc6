#pragma once

#include "editor/canvas/zoomable_view.h"
#include "editor/tools/tool.h"
#include "engine/model/problem.h"
#include "engine/model/schema.h"

#include <QTimer>

#include <map>
#include <memory>

class QMenu;

namespace sojourn {

class CanvasScene;
class Document;
class Model;
class ScopeBar;
struct ModelScope;
struct Snapshot;

/// The flowchart of a document, to edit and to watch. It hands each gesture to a tool.
class CanvasView : public ZoomableView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    void zoomToFit();
    /// Scrolls a node into view, in whichever flowchart it is, or opens a submodel. Does nothing for other objects.
    void reveal(ObjectId id);

    void cut();
    void copy();
    void paste();
    void deleteSelection();
    void selectAll();
    void tidyLayout();

    /// Shows the submodel that a node is a use of.
    void openUse(ObjectId use);
    void leaveSubmodel();
    /// Adds one and opens it.
    void newSubmodel();
    /// Of the selected nodes.
    void makeSubmodel();
    bool canMakeSubmodel() const;

    /// Adds a module or resource beside the selection or else in view, and selects it.
    void addAtFreePlace(const TypeSpec& type);
    /// A drag from the palette. A drop outside the canvas adds nothing.
    void previewNew(const TypeSpec& type, QPoint global);
    void dropNew(const TypeSpec& type, QPoint global);
    void cancelNew();

    void showSnapshot(const Snapshot& snapshot);
    void clearAnimation();
    /// Puts a badge on the node at which a run failed, or takes it away.
    void setRunError(std::optional<Problem> error);

    /// In the viewport's coordinates.
    QPoint nodeCenter(ObjectId id) const;
    QPoint entryPort(ObjectId id) const;
    QPoint exitPort(ObjectId id, int exit) const;

Q_SIGNALS:
    void editRequested(sojourn::ObjectId id);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Viewpoint {
        QRectF area;
        double zoom = 1;
    };

    static std::optional<Model> excerptOnClipboard();

    Pointer pointerAt(QPoint position, Qt::KeyboardModifiers modifiers = {}) const;
    void cancelTool();
    void finishTool();
    void scrollWithDrag();
    void showOverview();
    void addNear(const TypeSpec& type, QPointF wish, const QJsonObject& fields = {});
    /// With no wish, the copies go near the originals if those are in view.
    void pasteNear(std::optional<QPointF> wish);
    void nudge(QPointF offset);
    /// What a double click or Enter does to a node.
    void activate(ObjectId node);

    bool canOpen(ObjectId node) const;
    void goTo(const ModelScope& scope);
    void followScope();
    void placeScopeBar();

    void offerForNodes(QMenu& menu, const std::vector<ObjectId>& nodes);
    void offerTypes(QMenu& menu, QPointF point);
    void offerSubmodels(QMenu& menu, QPointF point);
    /// Opens a menu if the type is Submodel and there is a choice, and says whether it did.
    bool askWhichSubmodel(const TypeSpec& type, QPointF wish);

    Document& document_;
    CanvasScene* scene_;
    ScopeBar* scopeBar_;
    ObjectId shownSubmodel_ = ObjectId::None;
    std::map<ObjectId, Viewpoint> viewpoints_;  ///< Where the user left the other flowcharts.
    std::unique_ptr<Tool> tool_;
    QPoint pressedAt_;
    QPoint draggedTo_;
    QTimer edgeScroll_;  ///< Runs during a drag.
    bool isDragging_ = false;
    /// A model that has just been opened is kept in view as the window takes its size, until the user takes over.
    bool keepsOverview_ = true;
};

}  // namespace sojourn
