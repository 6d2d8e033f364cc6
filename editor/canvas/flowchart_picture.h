#pragma once

#include "engine/model/model.h"

#include <QRectF>

#include <memory>

class QPainter;

namespace sojourn {

/// A model's flowchart for paper: vectors in light colours, with no grid or selection.
class FlowchartPicture {
public:
    /// Nodes with no position are laid out.
    explicit FlowchartPicture(const Model& model);

    /// At the canvas's 100 %. Empty if the model has no nodes.
    QSizeF size() const;
    /// As large as fits, in the middle of `target`.
    void paint(QPainter& painter, const QRectF& target) const;

private:
    struct Content;

    std::shared_ptr<const Content> content_;
};

}  // namespace sojourn
