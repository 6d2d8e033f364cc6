#pragma once

#include "widgets/schedule/timetable_view.h"
#include "widgets/schedule/week.h"

class QMenu;

namespace sojourn {

/// A timetable with a line for each day and the hours across. A drag paints a block of them with the brush's value.
class WeekView : public TimetableView {
    Q_OBJECT

public:
    explicit WeekView(QWidget* parent);

    /// False if the rows cannot be laid out by days. It then says why instead.
    bool isUsable() const { return week_.has_value(); }
    /// With no value, a drag only selects.
    void setBrush(std::optional<double> value) { brush_ = value; }
    void paintSelection();
    /// Fills the menu with the ways to copy the current day.
    void offerCopies(QMenu& menu);
    /// In the viewport.
    QPoint pointAt(int day, double hour) const;

Q_SIGNALS:
    /// The user has begun to type a value for the selection.
    void valueTyped(const QString& start);

protected:
    void followRows() override;
    bool handleKey(const QKeyEvent& event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// A place is a quarter of an hour across, and a day down.
    static constexpr int kQuarters = 4;

    int dayCount() const { return week_ ? week_->days : 0; }
    int quarterCount() const;
    QRectF grid() const;
    QRectF area(int day, double fromHour, double toHour) const;
    QPoint placeAt(QPointF point) const;
    QRect selection() const;
    timetable::Rows withSelectionPainted(double value) const;
    void drawRows(QPainter& painter) const;
    void drawLabels(QPainter& painter) const;
    void drawLines(QPainter& painter) const;

    std::optional<timetable::Week> week_;
    std::optional<double> brush_ = 1;
    QPoint anchor_;
    QPoint cursor_;
    bool isFine_ = false;  ///< The selection is in quarters, not in whole hours.
};

}  // namespace sojourn
