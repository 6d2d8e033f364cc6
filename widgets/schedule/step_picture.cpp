#include "widgets/schedule/step_picture.h"

#include "editor/style/colors.h"
#include "widgets/schedule/week.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

using namespace timetable;

class StepPainter {
public:
    StepPainter(QPainter& painter, const QPalette& palette, const StepScale& scale, const Rows& rows)
        : painter_(painter),
          scale_(scale),
          plot_(scale.plot),
          rows_(rows),
          borders_(bordersOf(rows)),
          base_(palette.color(QPalette::Base)),
          text_(palette.color(QPalette::Text)),
          line_(painter.fontMetrics().height()) {}

    void drawValueAxis() {
        for (int mark = 0; mark <= std::lround(scale_.topValue / scale_.valueMark); ++mark) {
            const double value = mark * scale_.valueMark;
            const double y = std::round(scale_.y(value));
            painter_.setPen(shade(mark == 0 ? 0.45F : 0.1F));
            painter_.drawLine(QLineF(plot_.left(), y, plot_.right(), y));
            painter_.setPen(shade(0.65F));
            painter_.drawText(QRectF(0, y - line_, plot_.left() - 5, 2 * line_), Qt::AlignRight | Qt::AlignVCenter,
                              QString::number(value));
        }
    }

    /// It ends where the times stop being known.
    void drawTimeAxis(const DayClock& clock) {
        const int fixed = fixedRowCount(rows_);
        const bool isOpen = fixed + 1 == std::ssize(rows_) && rows_.back().lastsForEver();
        const double span = borders_[isOpen ? fixed + 1 : fixed];
        const double last = std::min(span * (1 + 1e-9), scale_.timeAt(plot_.right()));
        const double width = painter_.fontMetrics().horizontalAdvance(momentText(span, span, clock)) + 14;
        double step = roundTimeStep(std::max(width, 44.0) / scale_.pixelsPerTime, span, clock);
        if (span < 8 * clock.day && clock.day * scale_.pixelsPerTime > 1.8 * line_) {
            step = std::min(step, clock.day);  // A day's name alone needs less room.
        }
        for (auto mark = std::llround(std::ceil(scale_.firstTime / step)); mark * step <= last; ++mark) {
            const double x = std::round(scale_.x(mark * step));
            painter_.setPen(shade(0.1F));
            painter_.drawLine(QLineF(x, plot_.top(), x, plot_.bottom() + 3));
            painter_.setPen(shade(0.65F));
            QString label = momentText(mark * step, span, clock);
            if (label.endsWith(" 00:00")) {
                label = label.section(' ', 0, -2);
            }
            if (x + painter_.fontMetrics().horizontalAdvance(label) / 2.0 <= painter_.window().right()) {
                painter_.drawText(QRectF(x - 60, plot_.bottom() + 3, 120, line_), Qt::AlignHCenter, label);
            }
        }
    }

    void drawRows(int current) {
        painter_.setClipRect(plot_.adjusted(0, -line_, 1, 2));
        for (int row = 0; row < std::ssize(rows_); ++row) {
            drawRow(row, 0, row == current);
        }
        if (!rows_.back().lastsForEver()) {
            painter_.setOpacity(0.3);
            for (int row = 0; row < std::ssize(rows_); ++row) {
                drawRow(row, borders_.back(), false);
            }
            painter_.setOpacity(1);
            painter_.setPen(QPen(shade(0.6F), 1, Qt::DashLine));
            const double x = std::round(scale_.x(borders_.back()));
            painter_.drawLine(QLineF(x, plot_.top(), x, plot_.bottom()));
        }
    }

private:
    QColor shade(float share) const { return blend(base_, text_, share); }

    void drawRow(int index, double offset, bool isCurrent) {
        const Row& row = rows_[index];
        const double left = std::max(std::round(scale_.x(offset + borders_[index])), plot_.left() - 1);
        const double end = row.lastsForEver() ? plot_.right() : std::round(scale_.x(offset + borders_[index + 1]));
        const double right = std::min(end, plot_.right() + 1);
        if (right <= left) {
            return;
        }
        const double top = std::round(scale_.y(row.value.toDouble(scale_.topValue / 2)));
        const QRectF bar(QPointF(left, top), QPointF(right, plot_.bottom()));
        if (isCurrent) {
            QColor band = text_;  // In the bars' colour it would read as a value.
            band.setAlphaF(0.06F);
            painter_.fillRect(QRectF(left, plot_.top(), bar.width(), plot_.height()), band);
        }
        QColor fill = timetableColor();
        fill.setAlphaF(isCurrent ? 0.5F : 0.28F);
        const bool isExact = row.value.isDouble() && (row.hasFixedLength() || row.lastsForEver());
        painter_.fillRect(bar, QBrush(fill, isExact ? Qt::SolidPattern : Qt::BDiagPattern));
        if (bar.width() > 4) {
            painter_.fillRect(QRectF(right - 1, top, 1, bar.height()), fill);
        }
        painter_.setPen(QPen(timetableColor(), 2, row.value.isDouble() ? Qt::SolidLine : Qt::DotLine, Qt::FlatCap));
        painter_.drawLine(QLineF(left, top, right, top));
        if (offset == 0 && (row.value != 0 || row.lastsForEver())) {
            drawLabel(row, bar);
        }
    }

    void drawLabel(const Row& row, const QRectF& bar) {
        const QFontMetrics metrics = painter_.fontMetrics();
        const QString value = expressionText(row.value);
        const QString forEver = QCoreApplication::translate("sojourn::ScheduleEditor", "%1 for ever").arg(value);
        const int room = static_cast<int>(bar.width()) - 2;
        const QString label = row.lastsForEver() && metrics.horizontalAdvance(forEver) <= room ? forEver : value;
        // A number with its end cut off would read as another one.
        if (!row.value.isDouble() || metrics.horizontalAdvance(label) <= room) {
            painter_.setPen(text_);
            painter_.drawText(QRectF(bar.left(), bar.top() - line_ - 1, bar.width(), line_), Qt::AlignCenter,
                              metrics.elidedText(label, Qt::ElideRight, room + 1));
        }
    }

    QPainter& painter_;
    const StepScale& scale_;
    QRectF plot_;
    const Rows& rows_;
    std::vector<double> borders_;
    QColor base_;
    QColor text_;
    int line_;
};

}  // namespace

double StepScale::y(double value) const {
    return plot.bottom() - std::clamp(value / topValue, 0.0, 1.0) * plot.height();
}

void StepScale::fitValues(const Rows& rows, int lineHeight) {
    const bool isWhole = hasWholeValues(rows);
    const double wanted = std::clamp(largestValue(rows) * 1.25, isWhole ? 4 : 1e-12, 1e15);
    const double marks = std::clamp(plot.height() / (1.6 * lineHeight), 1.0, 8.0);
    valueMark = roundStep(std::max(wanted / marks, isWhole ? 1.0 : 0.0));
    topValue = std::ceil(wanted / valueMark) * valueMark;
}

void paintSteps(QPainter& painter, const QPalette& palette, const StepScale& scale, const Rows& rows,
                const DayClock& clock, int current) {
    StepPainter steps(painter, palette, scale, rows);
    steps.drawValueAxis();
    if (!rows.empty()) {
        painter.save();
        steps.drawTimeAxis(clock);
        steps.drawRows(current);
        painter.restore();
    }
}

bool hasWholeValues(const Rows& rows) {
    return std::ranges::all_of(rows, [](const Row& row) { return std::fmod(row.value.toDouble(), 1) == 0; });
}

double largestValue(const Rows& rows) {
    double largest = 0;
    for (const Row& row : rows) {
        largest = std::max(largest, row.value.toDouble());
    }
    return largest;
}

QColor timetableColor() {
    return stateColor({.role = StateRole::Busy});
}

}  // namespace sojourn
