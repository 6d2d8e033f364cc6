#pragma once

#include "engine/model/model.h"

#include <QRectF>

#include <memory>

class QPainter;

namespace sojourn {

/// The flowchart of a main model or a submodel for paper: vectors in light colours, with no grid or selection.
class FlowchartPicture {
public:
    /// Nodes with no position are laid out.
    explicit FlowchartPicture(const Model& model, ObjectId submodel = ObjectId::None);
    /// The main model's and each submodel's, without those that are empty.
    static std::vector<FlowchartPicture> allOf(const Model& model);

    /// A submodel's picture has this at its top. Empty for the main model.
    QString title() const;
    /// At the canvas's 100 %. Empty if there are no nodes.
    QSizeF size() const;
    /// As large as fits, in the middle of `target`.
    void paint(QPainter& painter, const QRectF& target) const;

private:
    struct Content;

    std::shared_ptr<const Content> content_;
};

}  // namespace sojourn
