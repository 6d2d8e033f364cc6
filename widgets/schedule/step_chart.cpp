#include "widgets/schedule/step_chart.h"

#include "widgets/schedule/week.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace sojourn {
namespace {

using namespace timetable;

/// In pixels: how near the pointer must be to a border, and how far it must go to start a drag.
constexpr double kReach = 4;
constexpr double kLeastRowWidth = 14;
/// The chart goes on past the last row, to show the repeat and to let the end be dragged.
constexpr double kShownPerCycle = 1.08;

}  // namespace

StepChart::StepChart(Use use, QWidget* parent) : TimetableView(parent), use_(use) {
    setAccessibleName(tr("Chart of the schedule"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (use == Use::Preview) {
        setFrameShape(StyledPanel);
        setFocusPolicy(Qt::NoFocus);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height() * 8);
    }
}

StepScale StepChart::scale() const {
    const int line = fontMetrics().height();
    StepScale scale;
    scale.plot = QRectF(viewport()->rect()).adjusted(0, use_ == Use::Preview ? line : 1.7 * line, -10, -line - 6);
    scale.plot.setHeight(std::max(scale.plot.height(), 1.0));
    scale.fitValues(rows(), line);
    scale.plot.setLeft(std::max(fontMetrics().horizontalAdvance(QString::number(scale.topValue) + "0") + 8, 26));
    const double least = use_ == Use::Preview ? 1 : std::ssize(rows()) * kLeastRowWidth + 1;
    const double length = borders_.back() > 0 ? std::clamp(borders_.back(), 1e-12, 1e15) : 1;
    scale.pixelsPerTime = std::max(scale.plot.width(), least) * zoom_ / (length * kShownPerCycle);
    scale.firstTime = horizontalScrollBar()->value() / scale.pixelsPerTime;
    return scale;
}

QPoint StepChart::pointAt(double time, double value) const {
    const StepScale now = scale();
    return QPointF(now.x(time), now.y(value)).toPoint();
}

void StepChart::followRows() {
    borders_ = bordersOf(rows());
    current_ = std::min(current_, static_cast<int>(rows().size()) - 1);
    const StepScale now = scale();
    const double hidden = borders_.back() * kShownPerCycle * now.pixelsPerTime - now.plot.width();
    horizontalScrollBar()->setRange(0, use_ == Use::Preview ? 0 : static_cast<int>(std::clamp(hidden, 0.0, 1e9)));
    horizontalScrollBar()->setPageStep(static_cast<int>(now.plot.width()));
    horizontalScrollBar()->setSingleStep(static_cast<int>(2 * kLeastRowWidth));
}

void StepChart::setCurrentRow(int row) {
    if (row == current_ || row < 0 || row >= std::ssize(rows())) {
        return;
    }
    current_ = row;
    const StepScale now = scale();
    if (now.x(borders_[row + 1]) < now.plot.left() || now.x(borders_[row]) > now.plot.right()) {
        const double offset = borders_[row] * now.pixelsPerTime - now.plot.width() / 2;
        horizontalScrollBar()->setValue(static_cast<int>(std::min(offset, 1e9)));
    }
    viewport()->update();
    Q_EMIT currentRowChanged(row);
}

void StepChart::resizeEvent(QResizeEvent* /*event*/) {
    followRows();
}

void StepChart::wheelEvent(QWheelEvent* event) {
    if (isDragging()) {
        return;
    }
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPoint turn = event->angleDelta();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn.x() - turn.y());
        return;
    }
    const double time = scale().timeAt(event->position().x());
    zoom_ = std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, 100.0);
    followRows();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(scale().x(time) - event->position().x()));
    viewport()->update();
}

QString StepChart::readout() const {
    const Rows& shown = shownRows();
    const std::vector<double> borders = bordersOf(shown);
    const QString value = expressionText(shown[current_].value);
    const auto moment = [&](int border) { return momentText(borders[border], borders.back(), clock()); };
    if (current_ < fixedRowCount(shown)) {
        return tr("%1 from %2 to %3").arg(value, moment(current_), moment(current_ + 1));
    }
    if (!shown[current_].lastsForEver()) {
        return tr("%1 for %2 %3").arg(value, expressionText(shown[current_].duration), clock().unit);
    }
    return tr("%1 for ever").arg(value);
}

void StepChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    const StepScale now = scale();
    paintSteps(painter, palette(), now, shownRows(), clock(), current_);
    if (current_ >= 0) {
        painter.setPen(palette().color(hasFocus() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(0, 2, now.plot.right(), fontMetrics().height()), Qt::AlignRight, readout());
    }
}

StepChart::Grip StepChart::gripAt(QPointF point) const {
    const StepScale now = scale();
    const int count = static_cast<int>(rows().size());
    if (count == 0 || point.x() < now.plot.left()) {
        return {};
    }
    const auto after = std::ranges::upper_bound(borders_, now.timeAt(point.x()));
    const int row = std::clamp(static_cast<int>(after - borders_.begin()) - 1, 0, count - 1);
    // A narrow row keeps its middle for its value.
    const double reach = std::min(kReach, (borders_[row + 1] - borders_[row]) * now.pixelsPerTime / 4);
    for (const int ending : {row, row - 1}) {
        if (canMoveEnd(rows(), ending) && std::abs(now.x(borders_[ending + 1]) - point.x()) <= reach) {
            return {Grip::Part::End, ending};
        }
    }
    if (after == borders_.end() && !rows().back().lastsForEver()) {
        return {};
    }
    return {rows()[row].value.isDouble() ? Grip::Part::Value : Grip::Part::Nothing, row};
}

double StepChart::timeStep(bool isFine) const {
    return roundTimeStep((isFine ? 1 : 6) / scale().pixelsPerTime, borders_.back(), clock());
}

/// A capacity must be whole, so fractions come only by request, or where there are some already.
double StepChart::valueStep(bool isFine) const {
    const StepScale now = scale();
    const double step = roundStep(now.topValue / now.plot.height() * (isFine ? 1 : 3));
    return isFine || !hasWholeValues(rows()) ? step : std::max(step, 1.0);
}

double StepChart::lengthTo(int row, double time, bool isFine) const {
    const double step = timeStep(isFine);
    const double origin = row <= fixedRowCount(rows()) ? 0 : borders_[row];
    const double length = origin + std::round((time - origin) / step) * step - borders_[row];
    return length > step / 1000 ? length : 0;
}

void StepChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    grip_ = gripAt(event->position());
    pressed_ = event->position();
    hasMoved_ = false;
    setCurrentRow(grip_.row);
    if (grip_.part != Grip::Part::Nothing) {
        setDraft(rows());
    }
}

void StepChart::mouseMoveEvent(QMouseEvent* event) {
    if (isDragging()) {
        const QPointF moved = event->position() - pressed_;
        hasMoved_ = hasMoved_ || std::abs(grip_.part == Grip::Part::End ? moved.x() : moved.y()) >= kReach;
        if (hasMoved_) {
            dragTo(event->position(), event->modifiers().testFlag(Qt::ShiftModifier));
        }
        return;
    }
    constexpr std::array kCursors = {Qt::ArrowCursor, Qt::SizeVerCursor, Qt::SplitHCursor};
    viewport()->setCursor(kCursors[static_cast<std::size_t>(gripAt(event->position()).part)]);
}

void StepChart::dragTo(QPointF point, bool isFine) {
    const int row = grip_.row;
    if (grip_.part == Grip::Part::Value) {
        const double step = valueStep(isFine);
        Rows draft = rows();
        draft[row].value = tidy(std::max(0.0, std::round(scale().valueAt(point.y()) / step) * step));
        setDraft(draft);
        return;
    }
    // The border stops short of its neighbours.
    const double margin = 0.51 * timeStep(isFine);
    double time = std::max(scale().timeAt(point.x()), borders_[row] + margin);
    if (row + 1 < std::ssize(rows()) && rows()[row + 1].hasFixedLength()) {
        time = std::min(time, borders_[row + 2] - margin);
    }
    setDraft(withLength(rows(), row, lengthTo(row, time, isFine)));
}

void StepChart::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto [part, row] = gripAt(event->position());
    if (part == Grip::Part::End) {
        propose(joined(rows(), row));
    } else if (row >= 0) {
        propose(split(rows(), row, lengthTo(row, scale().timeAt(event->position().x()), false)));
    }
}

void StepChart::splitCurrentRow() {
    if (current_ >= 0) {
        const double middle = (borders_[current_] + borders_[current_ + 1]) / 2;
        const bool isOpen = rows()[current_].lastsForEver();
        propose(split(rows(), current_, isOpen ? clock().day : lengthTo(current_, middle, false)));
    }
}

void StepChart::joinCurrentRow() {
    propose(joined(rows(), current_));
}

void StepChart::removeCurrentRow() {
    if (current_ >= 0 && rows().size() > 1) {
        Rows rest = rows();
        rest.erase(rest.begin() + current_);
        propose(rest);
    }
}

void StepChart::nudgeValue(int direction, bool isFine) {
    Rows changed = rows();
    if (QJsonValue& value = changed[current_].value; value.isDouble()) {
        value = tidy(std::max(0.0, value.toDouble() + direction * (isFine ? 0.1 : 1)));
        propose(changed);
    }
}

bool StepChart::handleKey(const QKeyEvent& event) {
    const bool isArrow = event.key() == Qt::Key_Left || event.key() == Qt::Key_Right;
    if (current_ < 0 || (!isArrow && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))) {
        return false;
    }
    const bool isFine = event.modifiers().testFlag(Qt::ShiftModifier);
    const int direction = event.key() == Qt::Key_Left || event.key() == Qt::Key_Down ? -1 : 1;
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event.modifiers().testFlag(Qt::ControlModifier)) {
            const double end = borders_[current_ + 1] + direction * timeStep(isFine);
            propose(withLength(rows(), current_, lengthTo(current_, end, isFine)));
        } else {
            setCurrentRow(current_ + direction);
        }
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        nudgeValue(direction, isFine);
        return true;
    case Qt::Key_Home:
    case Qt::Key_End:
        setCurrentRow(event.key() == Qt::Key_Home ? 0 : static_cast<int>(rows().size()) - 1);
        return true;
    case Qt::Key_Insert:
    case Qt::Key_S:
        splitCurrentRow();
        return true;
    case Qt::Key_J:
        joinCurrentRow();
        return true;
    case Qt::Key_Delete:
        removeCurrentRow();
        return true;
    default:
        return false;
    }
}

}  // namespace sojourn
