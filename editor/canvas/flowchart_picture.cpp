#include "editor/canvas/flowchart_picture.h"

#include "editor/flowchart/flowchart_painter.h"

#include <QPainter>

namespace sojourn {

struct FlowchartPicture::Content {
    explicit Content(const Model& model) {
        constexpr double kMargin = 8;
        flowchart.update(model);
        if (!flowchart.nodes().empty()) {
            bounds = flowchart.bounds().adjusted(-kMargin, -kMargin, kMargin, kMargin);
        }
    }

    Flowchart flowchart;
    QRectF bounds;
};

FlowchartPicture::FlowchartPicture(const Model& model) : content_(std::make_shared<Content>(model)) {}

QSizeF FlowchartPicture::size() const {
    return content_->bounds.size();
}

void FlowchartPicture::paint(QPainter& painter, const QRectF& target) const {
    if (size().isEmpty()) {
        return;
    }
    const double scale = std::min(target.width() / size().width(), target.height() / size().height());
    painter.save();
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-content_->bounds.center());
    const Theme theme = Theme::paper();
    FlowchartPainter parts(painter, theme);
    for (const auto& [exit, connector] : content_->flowchart.connectors()) {
        parts.drawConnector(connector.route);
    }
    for (const FlowchartNode& node : content_->flowchart.nodes()) {
        parts.drawNode(node);
    }
    painter.restore();
}

}  // namespace sojourn
