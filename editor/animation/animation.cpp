#include "editor/animation/animation.h"

#include "editor/layout/router.h"
#include "editor/style/colors.h"
#include "editor/style/icons.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace sojourn {
namespace {

constexpr double kTokenRadius = 6;

QString countText(double count) {
    return std::isinf(count) ? QString("∞") : QLocale().toString(count, 'f', QLocale::FloatingPointShortest);
}

void drawToken(QPainter& painter, const Theme& theme, QPointF center, int type) {
    painter.setPen(QPen(theme.card, 1.2));
    painter.setBrush(seriesColor(type));
    painter.drawEllipse(center, kTokenRadius, kTokenRadius);
}

/// The head is at the left, above the entry. Those who do not fit are counted.
void drawQueue(QPainter& painter, const Theme& theme, const FlowchartNode& node, const Snapshot::Module& module) {
    constexpr std::int64_t kMostShown = 6;
    const std::int64_t shown = std::min<std::int64_t>(kMostShown, std::ssize(module.waitingTypes));
    QRectF rest(node.position + QPointF(4, -kQueueHeight), QSizeF(kNodeWidth - 8, kQueueHeight - 2));
    for (std::int64_t i = 0; i < shown; ++i) {
        drawToken(painter, theme, {rest.left() + kTokenRadius, rest.center().y()}, module.waitingTypes[i]);
        rest.setLeft(rest.left() + 2 * kTokenRadius + 1);
    }
    if (module.waiting > shown) {
        const QString more = (shown > 0 ? "+" : "") + countText(module.waiting - shown);
        FlowchartPainter(painter, theme).drawText(rest.adjusted(2, 0, 0, 0), more, theme.smallFont, theme.text);
    }
}

void drawDelayed(QPainter& painter, const Theme& theme, const FlowchartNode& node, std::int64_t count) {
    constexpr double kHeight = 18;
    const QString text = countText(count);
    const double width = QFontMetricsF(theme.nameFont).horizontalAdvance(text) + 28;
    const QRectF pill(node.rect().bottomRight() - QPointF(width + 8, kHeight / 2 - 2), QSizeF(width, kHeight));
    const QColor color = typeColor(node.object.spec());
    painter.setPen(QPen(theme.card, 1.2));
    painter.setBrush(color);
    painter.drawRoundedRect(pill, kHeight / 2, kHeight / 2);
    paintIcon(painter, "hourglass-split", {pill.topLeft() + QPointF(6, 3.5), QSizeF(11, 11)}, textColorOn(color));
    FlowchartPainter(painter, theme).drawText(pill.adjusted(20, 0, 0, 0), text, theme.nameFont, textColorOn(color));
}

}  // namespace

Animation::Animation() {
    constexpr int kFrameMilliseconds = 20;
    frames_.setInterval(kFrameMilliseconds);
    connect(&frames_, &QTimer::timeout, this, &Animation::advance);
}

void Animation::show(const Snapshot& snapshot) {
    modules_ = snapshot.modules;
    resources_.clear();
    for (const Snapshot::Resource& resource : snapshot.resources) {
        resources_[resource.id] = resource;
    }
    tokens_.add(snapshot.moves);
    if (!frames_.isActive()) {
        frames_.start();
        sinceFrame_.start();
        Q_EMIT changed();
    }
}

void Animation::clear() {
    tokens_ = {};
    show({});
}

void Animation::advance() {
    tokens_.advance(sinceFrame_.restart() / 1000.0);
    if (tokens_.all().empty()) {
        frames_.stop();
    }
    Q_EMIT changed();
}

std::optional<NodeLook::State> Animation::stateOf(ObjectId resource) const {
    const auto found = resources_.find(resource);
    if (found == resources_.end()) {
        return std::nullopt;
    }
    const Snapshot::Resource& now = found->second;
    return NodeLook::State{stateColor(now.state), now.state.label().translated(),
                           countText(now.busy) + '/' + countText(now.capacity)};
}

void Animation::paint(QPainter& painter, const Theme& theme, const Flowchart& flowchart, const QRectF& visible,
                      FlowchartPainter::Detail detail) const {
    for (const Snapshot::Module& module : modules_) {
        const FlowchartNode* node = flowchart.node(module.id);
        if (detail == FlowchartPainter::Detail::Full && node != nullptr && visible.intersects(node->rect())) {
            if (node->hasQueue) {
                drawQueue(painter, theme, *node, module);
            }
            // A Call has no queue of its own, so all who are in it are counted together.
            if (const std::int64_t inside = module.delayed + (node->hasQueue ? 0 : module.waiting); inside > 0) {
                drawDelayed(painter, theme, *node, inside);
            }
        }
    }
    for (const auto& [entity, token] : tokens_.all()) {
        const Snapshot::Move& move = token.moves.front();
        const Connector* connector = flowchart.connector({move.from, move.exit});
        if (connector != nullptr && connector->to == move.to) {
            drawToken(painter, theme, pointAlong(connector->route, token.progress), move.type);
        }
    }
}

}  // namespace sojourn
