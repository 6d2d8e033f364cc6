#pragma once

#include "engine/results/series.h"

#include <QTimer>
#include <QWidget>

#include <memory>

class QBoxLayout;
class QLabel;
class QStackedLayout;
class QTabBar;

namespace sojourn {

class LiveChart;

/// The live charts of a run: resource states, queue lengths, costs and variables.
///
/// Its QCustomPlots are named statesPlot, stateSharesPlot, queuesPlot, costsByCategoryPlot, costsBySourcePlot and
/// variablesPlot. Their plottables are QCPCurves, and only the visible plots are kept up to date.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(QWidget* parent = nullptr);

    /// Cheap enough to call for every snapshot. Null clears the charts.
    void setSeries(std::shared_ptr<const Series> series);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void drawNext();

    QTabBar* tabs_;
    QLabel* scope_;
    QBoxLayout* row_;
    QStackedLayout* pages_;
    std::vector<LiveChart*> charts_;
    std::shared_ptr<const Series> series_;
    std::size_t next_ = 0;    ///< The charts take turns, so that no single pause is long.
    std::size_t behind_ = 0;  ///< How many of them have yet to get `series_`.
    QTimer pause_;
};

}  // namespace sojourn
