#pragma once

#include "editor/document/edits.h"
#include "editor/flowchart/node_text.h"
#include "editor/layout/geometry.h"
#include "editor/layout/layout.h"

#include <QPolygonF>

#include <map>

namespace sojourn {

/// The band above a module in which its queue is drawn.
inline constexpr double kQueueHeight = 20;

struct FlowchartNode {
    FlowchartNode(const Object& source, const QString& baseUnit);

    ObjectId id() const { return object.id; }
    QRectF rect() const { return {position, shape.size}; }
    QPointF entryPort() const { return position + shape.entry; }
    QPointF exitPort(int exit) const { return position + shape.exits[exit]; }

    Object object;
    NodeShape shape;
    NodeText text;
    std::vector<ModuleExit> exits;
    bool hasQueue;
    QPointF position;
};

struct Connector {
    ObjectId to = ObjectId::None;
    QPolygonF route;
};

/// A model as shapes on a plane, with no scene or widget. Any change invalidates pointers to its parts.
class Flowchart {
public:
    /// Works out again only what has changed.
    void update(const Model& model);
    /// Shows nodes elsewhere until the next update.
    void displace(const Positions& positions);
    bool isDisplaced() const { return isDisplaced_; }

    /// From back to front.
    const std::vector<FlowchartNode>& nodes() const { return nodes_; }
    const std::map<ExitId, Connector>& connectors() const { return connectors_; }
    const FlowchartNode* node(ObjectId id) const;
    const Connector* connector(ExitId exit) const;
    QRectF bounds() const;
    /// A place for something of that size near `wish`, clear of all nodes.
    QPointF freePlace(QSizeF size, QPointF wish) const;

    /// The frontmost node within `reach` of the point for which `accepts` holds.
    const FlowchartNode* nodeAt(QPointF point, double reach = 0,
                                const std::function<bool(const FlowchartNode&)>& accepts = {}) const;
    std::optional<ExitId> exitAt(QPointF point, double reach) const;
    std::optional<ExitId> connectorAt(QPointF point, double reach) const;

private:
    /// Both say whether any connector may have to take another route.
    bool updateNodes(const Model& model);
    bool updateConnectors(const Model& model);
    void reroute(const std::function<bool(ObjectId)>& hasMoved);

    std::vector<FlowchartNode> nodes_;
    std::unordered_map<ObjectId, std::size_t> indices_;
    std::map<ExitId, Connector> connectors_;
    QString baseUnit_;
    bool isDisplaced_ = false;
};

}  // namespace sojourn
