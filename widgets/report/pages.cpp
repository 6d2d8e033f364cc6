#include "widgets/report/pages.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace sojourn::report {

double TextStyle::widthOf(const QString& text) const {
    return text.isEmpty() ? 0 : QFontMetricsF(font).horizontalAdvance(text);
}

QStringList TextStyle::wrapped(const QString& text, double width) const {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString& raw : text.split('\n')) {
        const QString paragraph = keepsSpaces ? QString(raw).replace('\t', "    ") : raw.simplified();
        QTextLayout layout(paragraph, font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            const QString piece = paragraph.mid(line.textStart(), line.textLength());
            lines << (keepsSpaces ? piece : piece.trimmed());
        }
        layout.endLayout();
    }
    return lines;
}

QString TextStyle::elided(const QString& text, double width) const {
    return QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, width);
}

bool Pages::need(double height) {
    if (height <= heightLeft() || pages_.back().empty()) {
        return false;
    }
    pages_.emplace_back();
    y_ = 0;
    return true;
}

void Pages::advance(double height) {
    y_ += pages_.back().empty() ? 0 : height;
}

void Pages::text(QPointF topLeft, const QString& line, const TextStyle& style) {
    const QPointF baseline = topLeft + QPointF(0, y_ + 1.08 * style.font.pixelSize());
    pages_.back().emplace_back([baseline, line, style](QPainter& painter) {
        painter.setFont(style.font);
        painter.setPen(style.color);
        painter.drawText(baseline, line);
    });
}

void Pages::fill(const QRectF& box, const QColor& color) {
    pages_.back().emplace_back(
        [target = box.translated(0, y_), color](QPainter& painter) { painter.fillRect(target, color); });
}

void Pages::figure(const QRectF& box, const Figure& figure) {
    const QRectF clip(0, y_ + box.top(), width(), box.height());
    pages_.back().emplace_back([target = box.translated(0, y_), clip, paint = figure.paint](QPainter& painter) {
        painter.save();
        painter.setClipRect(clip);
        paint(painter, target);
        painter.restore();
    });
}

void Pages::paint(QPainter& painter, int page) const {
    for (const Mark& mark : pages_[page]) {
        mark(painter);
    }
}

}  // namespace sojourn::report
