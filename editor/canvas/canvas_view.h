#pragma once

#include "engine/model/schema.h"

#include <QGraphicsView>

#include <memory>

namespace sojourn {

class Animation;
class CanvasScene;
class Document;
class PlaceTool;
class Tool;
struct Pointer;
struct Snapshot;

/// The flowchart of a document, to edit and to watch. It zooms and pans, and hands other gestures to tools.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    /// 1 is 100 %.
    double zoom() const;
    void zoomIn();
    void zoomOut();
    void zoomToFit();
    void resetZoom();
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

    /// In the viewport's coordinates.
    QPoint nodeCenter(ObjectId id) const;
    QPoint entryPort(ObjectId id) const;
    QPoint exitPort(ObjectId id, int exit) const;

Q_SIGNALS:
    void editRequested(sojourn::ObjectId id);
    void zoomChanged(double zoom);
};

}  // namespace sojourn
