#pragma once

#include "editor/canvas/zoomable_view.h"
#include "editor/tools/tool.h"
#include "engine/model/problem.h"
#include "engine/model/schema.h"

#include <QTimer>

#include <memory>

namespace sojourn {

class CanvasScene;
class Document;
struct Snapshot;

/// The flowchart of a document, to edit and to watch. It hands each gesture to a tool.
class CanvasView : public ZoomableView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    void zoomToFit();
    /// Scrolls the node into view. Does nothing for an object that is not on the canvas.
    void reveal(ObjectId id);

    void cut();
    void copy();
    void paste();
    void deleteSelection();
    void selectAll();
    void tidyLayout();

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
    Pointer pointerAt(QPoint position, Qt::KeyboardModifiers modifiers = {}) const;
    void cancelTool();
    void finishTool();
    void scrollWithDrag();
    void showOverview();
    void addNear(const TypeSpec& type, QPointF wish);
    /// With no wish, the copies go near the originals if those are in view.
    void pasteNear(std::optional<QPointF> wish);
    void nudge(QPointF offset);

    Document& document_;
    CanvasScene* scene_;
    std::unique_ptr<Tool> tool_;
    QPoint pressedAt_;
    QPoint draggedTo_;
    QTimer edgeScroll_;  ///< Runs during a drag.
    bool isDragging_ = false;
    /// A model that has just been opened is kept in view as the window takes its size, until the user takes over.
    bool keepsOverview_ = true;
};

}  // namespace sojourn
