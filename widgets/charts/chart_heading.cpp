#include "widgets/charts/chart_heading.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <QPainter>

#include <algorithm>

namespace sojourn {
namespace {

constexpr int kGap = 12;

}  // namespace

ChartHeading::ChartHeading(const ChartData& chart, const QFont& font, const QPalette& palette, QSize room)
    : lineHeight_(QFontMetrics(font).height() + 1) {
    const QFontMetrics metrics(font);
    const QColor ink = palette.color(QPalette::Text);
    const QColor faint = palette.color(QPalette::PlaceholderText);
    QFont bold = font;
    bold.setBold(true);

    const auto fits = [&](std::size_t named, int labelWidth) {
        pieces_ = {{QFontMetrics(bold).elidedText(chart.title, Qt::ElideRight, room.width()), bold, ink}};
        if (!chart.note.isEmpty()) {
            pieces_.push_back({metrics.elidedText(chart.note, Qt::ElideRight, room.width()), font, faint});
        }
        for (std::size_t i = 0; i < named; ++i) {
            const QString label = metrics.elidedText(chart.legend[i].label.simplified(), Qt::ElideMiddle, labelWidth);
            pieces_.push_back({label, font, ink, chart.legend[i].color});
        }
        if (named < chart.legend.size()) {
            const QString more = QCoreApplication::translate("Charts", "and %L1 more").arg(chart.legend.size() - named);
            pieces_.push_back({more, font, faint});
        }
        height_ = flow(room.width());
        return height_ <= std::max(room.height(), 3 * lineHeight_);
    };

    constexpr std::size_t kMostNamed = 40;
    std::size_t named = std::min(chart.legend.size(), kMostNamed);
    const int shortest = 5 * lineHeight_;
    for (int perLine = 1; room.width() / perLine - lineHeight_ - kGap > shortest; ++perLine) {
        if (fits(named, room.width() / perLine - lineHeight_ - kGap)) {
            return;
        }
    }
    while (!fits(named, shortest) && named > 0) {
        --named;
    }
}

int ChartHeading::widthOf(const Piece& piece) const {
    return QFontMetrics(piece.font).horizontalAdvance(piece.text) + (piece.swatch.isValid() ? lineHeight_ : 0);
}

int ChartHeading::flow(int width) {
    QPoint next;
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
        // The legend has lines of its own, so that it does not jump about as the note's figure grows.
        const bool beginsLegend = pieces_[i].swatch.isValid() && !pieces_[i - 1].swatch.isValid();
        const int pieceWidth = widthOf(pieces_[i]);
        if (next.x() > 0 && (beginsLegend || next.x() + pieceWidth > width)) {
            next = {0, next.y() + lineHeight_};
        }
        pieces_[i].at = next;
        next.rx() += pieceWidth + kGap;
    }
    return next.y() + lineHeight_;
}

void ChartHeading::paint(QPainter& painter, QPoint topLeft) const {
    for (const Piece& piece : pieces_) {
        QPoint at = topLeft + piece.at;
        if (piece.swatch.isValid()) {
            const int side = lineHeight_ * 2 / 3;
            painter.fillRect(at.x(), at.y() + (lineHeight_ - side) / 2, side, side, piece.swatch);
            at.rx() += lineHeight_;
        }
        painter.setFont(piece.font);
        painter.setPen(piece.color);
        painter.drawText(at.x(), at.y() + QFontMetrics(piece.font).ascent(), piece.text);
    }
}

}  // namespace sojourn
