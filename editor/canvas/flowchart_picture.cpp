#include "editor/canvas/flowchart_picture.h"

#include "editor/flowchart/flowchart_painter.h"

#include <QCoreApplication>
#include <QPainter>

namespace sojourn {
namespace {

constexpr double kMargin = 8;
constexpr double kTitleHeight = 34;

}  // namespace

struct FlowchartPicture::Content {
    Content(const Model& model, ObjectId submodel) {
        flowchart.update(model, submodel);
        if (const Object* entry = model.find(submodel)) {
            title = QCoreApplication::translate("sojourn::FlowchartPicture", "Submodel: %1").arg(entry->name());
        }
        if (!flowchart.nodes().empty()) {
            bounds = flowchart.bounds() + QMarginsF(0, title.isEmpty() ? 0 : kTitleHeight, 0, 0) + kMargins;
        }
    }

    static constexpr QMarginsF kMargins{kMargin, kMargin, kMargin, kMargin};

    Flowchart flowchart;
    QString title;
    QRectF bounds;
};

FlowchartPicture::FlowchartPicture(const Model& model, ObjectId submodel)
    : content_(std::make_shared<Content>(model, submodel)) {}

std::vector<FlowchartPicture> FlowchartPicture::allOf(const Model& model) {
    std::vector<FlowchartPicture> pictures = {FlowchartPicture(model)};
    for (const Object& submodel : model.objects(Kind::Submodel)) {
        pictures.emplace_back(model, submodel.id);
    }
    std::erase_if(pictures, [](const FlowchartPicture& picture) { return picture.size().isEmpty(); });
    return pictures;
}

QString FlowchartPicture::title() const {
    return content_->title;
}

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
    const QRectF inner = content_->bounds - Content::kMargins;
    parts.drawText({inner.topLeft(), QSizeF(inner.width(), kTitleHeight - kMargin)}, title(),
                   scalableFont(16, QFont::DemiBold), theme.text);
    for (const auto& [exit, connector] : content_->flowchart.connectors()) {
        parts.drawConnector(connector.route);
    }
    for (const FlowchartNode& node : content_->flowchart.nodes()) {
        parts.drawNode(node);
    }
    painter.restore();
}

}  // namespace sojourn
