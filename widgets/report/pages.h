#pragma once

#include "widgets/report/report_content.h"

#include <QColor>
#include <QFont>

namespace sojourn::report {

struct TextStyle {
    QFont font;
    QColor color;
    bool keepsSpaces = false;

    double lineHeight() const { return 1.45 * font.pixelSize(); }
    double widthOf(const QString& text) const;
    /// Breaks at line ends and between words, and inside a word that is too long by itself.
    QStringList wrapped(const QString& text, double width) const;
    QString elided(const QString& text, double width) const;
};

/// Collects what is to be painted on each page, from the top down, so that the number of pages is known first.
class Pages {
public:
    explicit Pages(QSizeF textArea) : area_(textArea) {}

    double width() const { return area_.width(); }
    double height() const { return area_.height(); }
    double heightLeft() const { return area_.height() - y_; }
    int count() const { return static_cast<int>(pages_.size()); }

    /// Begins a new page unless this much still fits or the page is empty, and tells whether it did.
    bool need(double height);
    /// Moves down. At the top of a page, only after something has been put there.
    void advance(double height);

    // These take positions relative to the left margin and the present height, and do not move down.
    void text(QPointF topLeft, const QString& line, const TextStyle& style);
    void fill(const QRectF& box, const QColor& color);
    /// What lies beyond the left and right margins is cut off.
    void figure(const QRectF& box, const Figure& figure);

    /// With the painter's origin at the top left of the text area.
    void paint(QPainter& painter, int page) const;

private:
    using Mark = std::function<void(QPainter&)>;

    QSizeF area_;
    double y_ = 0;
    std::vector<std::vector<Mark>> pages_{1};
};

}  // namespace sojourn::report
