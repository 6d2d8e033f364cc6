#pragma once

#include "editor/document/edits.h"
#include "editor/flowchart/node_text.h"
#include "editor/layout/geometry.h"
#include "editor/layout/layout.h"
#include "editor/layout/router.h"

#include <QPolygonF>

#include <map>

namespace sojourn {

/// The band above a module in which its queue is drawn.
inline constexpr double kQueueHeight = 20;

/// The arrow on the right of a module that jumps.
inline constexpr double kJumpMarkLength = 22;

struct FlowchartNode {
    FlowchartNode(const Model& model, const Object& source);

    ObjectId id() const { return object.id; }
    QRectF rect() const { return {position, shape.size}; }
    QPointF entryPort() const { return position + shape.entry; }
    QPointF exitPort(int exit) const { return position + shape.exits[exit]; }
    /// Where a jump leaves, or a travel from inside a use of a submodel.
    QPointF jumpPort() const { return position + QPointF(kNodeWidth, kModuleHeight / 2); }

    Object object;
    NodeShape shape;
    NodeText text;
    std::vector<ModuleExit> exits;  ///< Those that are shown.
    bool hasQueue;
    bool isQueueLimited;
    bool hasJumpMark;
    QPointF position;
};

struct Connector {
    ObjectId to = ObjectId::None;
    QPolygonF route;
};

/// A main model or a submodel as shapes on a plane, with no scene or widget. Any change invalidates pointers to its
/// parts.
class Flowchart {
public:
    /// Works out again only what has changed.
    void update(const Model& model, ObjectId submodel = ObjectId::None);
    /// Shows nodes elsewhere until the next update.
    void displace(const Positions& positions);
    bool isDisplaced() const { return isDisplaced_; }

    /// From back to front.
    const std::vector<FlowchartNode>& nodes() const { return nodes_; }
    const std::map<ExitId, Connector>& connectors() const { return connectors_; }
    const FlowchartNode* node(ObjectId id) const;
    const Connector* connector(ExitId exit) const;
    /// The way that a jump between two nodes is drawn, clear of the others. Empty if either is not here.
    const QPolygonF& jumpRoute(ObjectId from, ObjectId to) const;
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
    bool updateNodes(const Model& model, ObjectId submodel);
    bool updateConnectors(const Model& model);
    void reroute(const std::function<bool(ObjectId)>& hasMoved);

    std::vector<FlowchartNode> nodes_;
    std::unordered_map<ObjectId, std::size_t> indices_;
    std::map<ExitId, Connector> connectors_;
    Router router_;                                                          ///< Knows the nodes and the connectors.
    mutable std::map<std::pair<ObjectId, ObjectId>, QPolygonF> jumpRoutes_;  ///< Found on demand.
    QString baseUnit_;
    bool isDisplaced_ = false;
};

}  // namespace sojourn
