#include "editor/style/icons.h"

#include "editor/style/colors.h"

#include <QCache>
#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace sojourn {
namespace {

/// Asks the palette each time it paints, so that it follows a change of theme.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const int side = std::min(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        paintIcon(*painter, name_, square, colorIn(mode));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        if (!pixmap.isNull()) {
            QPainter painter(&pixmap);
            paint(&painter, pixmap.rect(), mode, state);
        }
        return pixmap;
    }

private:
    QColor colorIn(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled) {
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        }
        if (mode == QIcon::Selected) {
            return palette.color(QPalette::HighlightedText);
        }
        return color_.isValid() ? color_ : palette.color(QPalette::WindowText);
    }

    QString name_;
    QColor color_;
};

}  // namespace

QIcon icon(const QString& name) {
    return icon(name, QColor());
}

QIcon icon(const QString& name, const QColor& color) {
    return QIcon(new TintedIcon(name, color));
}

QIcon iconFor(const TypeSpec& type) {
    return icon(iconNameOf(type), typeColor(type));
}

QString iconNameOf(const TypeSpec& type) {
    static const QHash<QString, QString> kNames = {
        {"create", "box-arrow-in-right"},
        {"dispose", "box-arrow-right"},
        {"seize", "lock-fill"},
        {"release", "unlock-fill"},
        {"delay", "hourglass-split"},
        {"process", "gear-fill"},
        {"decide", "signpost-split-fill"},
        {"assign", "pencil-fill"},
        {"record", "bar-chart-fill"},
        {"hold", "stoplights-fill"},
        {"signal", "broadcast"},
        {"call", "terminal-fill"},
        {"match", "intersect"},
        {"search", "search"},
        {"remove", "eject-fill"},
        {"batch", "collection-fill"},
        {"separate", "layout-split"},
        {"clone", "files"},
        {"pickup", "cart-plus-fill"},
        {"dropoff", "cart-dash-fill"},
        {"station", "geo-alt-fill"},
        {"route", "send-fill"},
        {"pick_station", "compass-fill"},
        {"label", "bookmark-fill"},
        {"go_to_label", "arrow-return-right"},
        {"store", "inbox-fill"},
        {"unstore", "inbox"},
        {"read", "file-earmark-arrow-up-fill"},
        {"write", "file-earmark-arrow-down-fill"},
        {"submodel", "boxes"},
        {"entry", "door-open-fill"},
        {"exit", "door-closed-fill"},
        {"go_to_entry", "box-arrow-in-up-right"},
        {"submodels", "boxes"},
        {"schedules", "calendar-week"},
        {"failures", "wrench"},
        {"sequences", "list-ol"},
        {"tables", "table"},
        {"methods", "code-slash"},
        {"resources", "person-fill"},
        {"entities", "box-seam"},
        {"attributes", "tag"},
        {"variables", "braces"},
        {"expressions", "calculator"},
        {"sets", "people"},
        {"state_sets", "toggles"},
        {"queues", "three-dots"},
        {"statistics", "graph-up"},
        {"run", "sliders"},
        {"", "file-earmark"},
    };
    return kNames.value(type.type, "question-lg");
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& target, const QColor& color) {
    constexpr int kCachedIcons = 300;
    thread_local QCache<QString, QSvgRenderer> renderers(kCachedIcons);
    const QString key = name + color.name();
    if (!renderers.contains(key)) {
        QFile file(":/icons/" + name + ".svg");
        QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        renderers.insert(key, new QSvgRenderer(svg.replace("currentColor", color.name().toLatin1())));
    }
    painter.save();
    painter.setOpacity(painter.opacity() * color.alphaF());
    renderers[key]->render(&painter, target);
    painter.restore();
}

}  // namespace sojourn
