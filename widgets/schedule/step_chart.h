#pragma once

#include "widgets/schedule/step_picture.h"
#include "widgets/schedule/timetable_view.h"

namespace sojourn {

/// A timetable as steps, whose heights and borders can be dragged. It scrolls if the rows are many.
class StepChart : public TimetableView {
    Q_OBJECT

public:
    enum class Use { Editing, Preview };

    StepChart(Use use, QWidget* parent);

    void setCurrentRow(int row);
    /// In the viewport.
    QPoint pointAt(double time, double value) const;
    /// Near its middle, at a round time.
    void splitCurrentRow();
    void joinCurrentRow();
    void removeCurrentRow();

Q_SIGNALS:
    void currentRowChanged(int row);

protected:
    void followRows() override;
    bool handleKey(const QKeyEvent& event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Grip {
        enum class Part { Nothing, Value, End };
        Part part = Part::Nothing;
        int row = -1;
    };

    StepScale scale() const;
    Grip gripAt(QPointF point) const;
    double timeStep(bool isFine) const;
    double valueStep(bool isFine) const;
    /// From the start of a row to the round time nearest to `time`.
    double lengthTo(int row, double time, bool isFine) const;
    void dragTo(QPointF point, bool isFine);
    void nudgeValue(int direction, bool isFine);
    QString readout() const;

    Use use_;
    std::vector<double> borders_ = {0};
    int current_ = -1;
    double zoom_ = 1;
    Grip grip_;
    QPointF pressed_;
    bool hasMoved_ = false;
};

}  // namespace sojourn
