#include "widgets/schedule/week_view.h"

#include "editor/style/colors.h"
#include "widgets/schedule/step_picture.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

using namespace timetable;

/// Narrows the text a little if need be. One that is much too long is left out.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text) {
    const double squeeze = std::min(1.0, (box.width() - 1) / painter.fontMetrics().horizontalAdvance(text));
    if (squeeze >= 0.6) {
        painter.save();
        painter.translate(box.center());
        painter.scale(squeeze, 1);
        painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, text);
        painter.restore();
    }
}

}  // namespace

WeekView::WeekView(QWidget* parent) : TimetableView(parent) {
    setAccessibleName(tr("Week of the schedule"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::CrossCursor);
}

int WeekView::quarterCount() const {
    return static_cast<int>(std::ceil(tidy(clock().day / clock().hour * kQuarters)));
}

QRectF WeekView::grid() const {
    const int line = fontMetrics().height();
    const int left = fontMetrics().horizontalAdvance(dayName(dayCount() > 7 ? 7 : 0)) + 16;
    const int days = std::max(dayCount(), 1);
    const int dayHeight = std::clamp((viewport()->height() - line - 10) / days, line + 1, 3 * line);
    return QRect(left, line + 5 - verticalScrollBar()->value(), std::max(viewport()->width() - left - 12, 1),
                 dayHeight * days);
}

QRectF WeekView::area(int day, double fromHour, double toHour) const {
    const QRectF all = grid();
    const auto x = [&](double hour) {
        return std::round(all.left() + hour * kQuarters / quarterCount() * all.width());
    };
    const double height = all.height() / std::max(dayCount(), 1);
    return {x(fromHour), all.top() + day * height, x(toHour) - x(fromHour), height};
}

QPoint WeekView::pointAt(int day, double hour) const {
    return area(day, hour, hour).center().toPoint();
}

QPoint WeekView::placeAt(QPointF point) const {
    const QRectF all = grid();
    const auto index = [](double share, int count) {
        return std::clamp(static_cast<int>(share * count), 0, count - 1);
    };
    return {index((point.x() - all.left()) / all.width(), quarterCount()),
            index((point.y() - all.top()) / all.height(), dayCount())};
}

QRect WeekView::selection() const {
    QRect block = QRect::span(anchor_, cursor_);
    if (!isFine_) {
        block.setLeft(block.left() / kQuarters * kQuarters);
        block.setRight(std::min((block.right() / kQuarters + 1) * kQuarters, quarterCount()) - 1);
    }
    return block;
}

void WeekView::followRows() {
    week_ = weekOf(rows(), clock());
    if (cursor_.y() >= dayCount() || anchor_.y() >= dayCount() || selection().right() >= quarterCount()) {
        anchor_ = cursor_ = {};
    }
    const double bottom = grid().bottom() + verticalScrollBar()->value() + 4;
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(bottom) - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(fontMetrics().height());
}

void WeekView::resizeEvent(QResizeEvent* /*event*/) {
    followRows();
}

Rows WeekView::withSelectionPainted(double value) const {
    if (!week_) {
        return rows();
    }
    const QRect block = selection();
    const auto time = [&](int day, int quarter) {
        return day * clock().day + std::min(quarter * clock().hour / kQuarters, clock().day);
    };
    Rows result = week_->rows;
    for (int day = block.top(); day <= block.bottom(); ++day) {
        result = painted(result, time(day, block.left()), time(day, block.right() + 1), value);
    }
    // A stroke that changes no value must not write out the repeats.
    return result == merged(week_->rows) ? rows() : result;
}

void WeekView::paintSelection() {
    if (brush_) {
        propose(withSelectionPainted(*brush_));
    }
}

void WeekView::offerCopies(QMenu& menu) {
    const int from = cursor_.y();
    const auto offer = [&](const QString& text, int firstWeekday, int lastWeekday) {
        std::vector<int> days;
        for (int day = 0; day < dayCount(); ++day) {
            if (day % 7 >= firstWeekday && day % 7 <= lastWeekday) {
                days.push_back(day);
            }
        }
        menu.addAction(text.arg(dayName(from)), this,
                       [this, from, days] {
                           if (week_) {
                               propose(withDayCopied(*week_, clock(), from, days));
                           }
                       })
            ->setEnabled(!days.empty());
    };
    menu.clear();
    offer(tr("Copy %1 to the weekdays"), 0, 4);
    offer(tr("Copy %1 to the weekend"), 5, 6);
    offer(tr("Copy %1 to all days"), 0, 6);
}

void WeekView::contextMenuEvent(QContextMenuEvent* event) {
    if (!week_) {
        return;
    }
    if (event->reason() == QContextMenuEvent::Mouse) {
        anchor_ = cursor_ = placeAt(event->pos());
        viewport()->update();
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    offerCopies(*menu);
    menu->popup(event->globalPos());
}

void WeekView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !week_) {
        return;
    }
    isFine_ = event->modifiers().testFlag(Qt::ShiftModifier);
    anchor_ = cursor_ = placeAt(event->position());
    if (event->position().x() < grid().left()) {
        anchor_.setX(quarterCount() - 1);
    } else if (grid().contains(event->position())) {
        setDraft(brush_ ? withSelectionPainted(*brush_) : rows());
    }
    viewport()->update();
}

void WeekView::mouseMoveEvent(QMouseEvent* event) {
    if (isDragging() && placeAt(event->position()) != cursor_) {
        cursor_ = placeAt(event->position());
        setDraft(brush_ ? withSelectionPainted(*brush_) : rows());
    }
}

bool WeekView::handleKey(const QKeyEvent& event) {
    static const QHash<int, QPoint> kMoves = {{Qt::Key_Left, {-kQuarters, 0}},
                                              {Qt::Key_Right, {kQuarters, 0}},
                                              {Qt::Key_Up, {0, -1}},
                                              {Qt::Key_Down, {0, 1}}};
    if (!week_) {
        return false;
    }
    if (kMoves.contains(event.key())) {
        const QPoint next = cursor_ + kMoves[event.key()];
        cursor_ = QRect(0, 0, quarterCount(), dayCount()).contains(next) ? next : cursor_;
        anchor_ = event.modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : cursor_;
        isFine_ = false;
        const int y = pointAt(cursor_.y(), 0).y();
        if (y < 0 || y > viewport()->height()) {
            verticalScrollBar()->setValue(verticalScrollBar()->value() + y - viewport()->height() / 2);
        }
    } else if (event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        paintSelection();
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        propose(withSelectionPainted(0));
    } else if (event.text().size() == 1 && event.text().front().isDigit()) {
        Q_EMIT valueTyped(event.text());
    } else {
        return false;
    }
    return true;
}

void WeekView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (!week_) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("To be shown by days, the rows need numbers for their durations, and must repeat after "
                            "whole days or fit a week evenly. Edit them in the chart or the list."));
        return;
    }
    drawLines(painter);
    drawLabels(painter);
    drawRows(painter);
    const QRect block = selection();
    const double from = 1.0 * block.left() / kQuarters;
    const double to = (block.right() + 1.0) / kQuarters;
    painter.setPen(QPen(palette().color(hasFocus() ? QPalette::Text : QPalette::PlaceholderText), hasFocus() ? 2 : 1));
    painter.drawRect(area(block.top(), from, to).united(area(block.bottom(), from, to)));
}

void WeekView::drawLines(QPainter& painter) const {
    const QRectF all = grid();
    painter.setPen(blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.12F));
    for (int hour = 0; hour * kQuarters <= quarterCount(); ++hour) {
        const double x = area(0, hour, hour).left();
        painter.drawLine(QLineF(x, all.top(), x, all.bottom()));
    }
    for (int day = 0; day <= dayCount(); ++day) {
        const double y = area(day, 0, 0).top();
        painter.drawLine(QLineF(all.left(), y, all.right(), y));
    }
}

void WeekView::drawLabels(QPainter& painter) const {
    const int line = fontMetrics().height();
    for (int day = 0; day < dayCount(); ++day) {
        const QRectF start = area(day, 0, 0);
        painter.setPen(palette().color(day == cursor_.y() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(0, start.top(), start.left() - 6, start.height()), Qt::AlignRight | Qt::AlignVCenter,
                         dayName(day));
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const int step = area(0, 0, 1).width() > 1.5 * line ? 1 : 2;
    for (int hour = 0; hour * kQuarters <= quarterCount(); hour += step) {
        const QRectF start = area(0, hour, hour);
        painter.drawText(QRectF(start.left() - line, start.top() - line - 1, 2 * line, line), Qt::AlignCenter,
                         QString::number(hour));
    }
}

void WeekView::drawRows(QPainter& painter) const {
    const Week week = weekOf(shownRows(), clock()).value_or(Week{0});
    const std::vector<double> borders = bordersOf(week.rows);
    const double largest = largestValue(week.rows);
    const double hours = clock().day / clock().hour;
    for (std::size_t index = 0; index < week.rows.size() && borders[index] < dayCount() * clock().day; ++index) {
        const QJsonValue& value = week.rows[index].value;
        const double from = borders[index] / clock().hour;
        const double to = week.rows[index].lastsForEver() ? dayCount() * hours : borders[index + 1] / clock().hour;
        const double share = value.toDouble() > 0 ? 0.15 + 0.75 * value.toDouble() / largest : 0.15;
        const QColor fill = blend(palette().color(QPalette::Base), timetableColor(), static_cast<float>(share));
        for (auto day = static_cast<int>(from / hours); value != 0 && day < dayCount() && day * hours < to; ++day) {
            const QRectF block = area(day, std::max(from - day * hours, 0.0), std::min(to - day * hours, hours));
            painter.fillRect(block.adjusted(block.width() > 3 ? 1 : 0, 1, 0, 0),
                             value.isDouble() ? QBrush(fill) : QBrush(timetableColor().lighter(200), Qt::BDiagPattern));
            painter.setPen(textColorOn(fill));
            drawFitted(painter, block.adjusted(1, 1, 0, 0), expressionText(value));
        }
    }
}

}  // namespace sojourn
