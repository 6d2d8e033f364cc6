#pragma once

#include "widgets/charts/chart_data.h"

#include <QWidget>

#include <memory>

class QLabel;
class QScrollBar;

namespace sojourn {

class Plot;

/// One chart in the window: its plot, scrolled if there are many resources, or the reason why it is empty.
class LiveChart : public QWidget {
    Q_OBJECT

public:
    explicit LiveChart(ChartKind kind, QWidget* parent = nullptr);

    ChartKind kind() const { return kind_; }
    /// Draws at once if the chart is visible, and otherwise when it is next shown.
    void setSeries(std::shared_ptr<const Series> series);

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void redraw();
    std::vector<int> resourcesInView();

    ChartKind kind_;
    std::shared_ptr<const Series> series_;
    Plot* plot_;
    QScrollBar* scrollBar_;
    QLabel* whyEmpty_;
};

}  // namespace sojourn
