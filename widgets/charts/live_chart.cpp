#include "widgets/charts/live_chart.h"

#include "widgets/charts/plot.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <numeric>

namespace sojourn {
namespace {

QString plotName(ChartKind kind) {
    constexpr std::array kNames = {"statesPlot",          "stateSharesPlot",   "queuesPlot",
                                   "costsByCategoryPlot", "costsBySourcePlot", "variablesPlot"};
    return kNames[static_cast<std::size_t>(kind)];
}

}  // namespace

LiveChart::LiveChart(ChartKind kind, QWidget* parent)
    : QWidget(parent),
      kind_(kind),
      plot_(new Plot(plotName(kind))),
      scrollBar_(new QScrollBar(Qt::Vertical)),
      whyEmpty_(new QLabel) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    scrollBar_->setAccessibleName(tr("Resources shown"));
    scrollBar_->setFocusPolicy(Qt::TabFocus);
    whyEmpty_->setAlignment(Qt::AlignCenter);
    whyEmpty_->setWordWrap(true);
    whyEmpty_->setMargin(16);
    whyEmpty_->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(plot_, 1);
    layout->addWidget(scrollBar_);
    layout->addWidget(whyEmpty_, 1);
    connect(scrollBar_, &QScrollBar::valueChanged, this, &LiveChart::redraw);
}

void LiveChart::setSeries(std::shared_ptr<const Series> series) {
    series_ = std::move(series);
    redraw();
}

bool LiveChart::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        redraw();
        break;
    default:
        break;
    }
    return handled;
}

void LiveChart::wheelEvent(QWheelEvent* event) {
    // Not sent through the application, which would pass an unused turn of the wheel back to this parent.
    scrollBar_->event(event);
}

void LiveChart::redraw() {
    if (!series_ || !isVisible()) {
        return;
    }
    const ChartScope scope = {.resources = resourcesInView(), .columns = std::min(width() / 2, 512)};
    ChartData chart = chartOf(kind_, *series_, scope);
    const bool scrolls = scrollBar_->maximum() > 0;
    if (scrolls) {
        chart.note = tr("%L1–%L2 of %L3")
                         .arg(scope.resources.front() + 1)
                         .arg(scope.resources.back() + 1)
                         .arg(series_->resources.size());
    }
    whyEmpty_->setText(chart.whyEmpty);
    whyEmpty_->setVisible(!chart.whyEmpty.isEmpty());
    plot_->setVisible(chart.whyEmpty.isEmpty());
    scrollBar_->setVisible(scrolls);
    layout()->activate();
    plot_->draw(chart);
}

std::vector<int> LiveChart::resourcesInView() {
    constexpr int kLinesAroundRows = 7;
    const int count = listsResources(kind_) ? static_cast<int>(series_->resources.size()) : 0;
    const int room = std::max(1, height() / fontMetrics().height() - kLinesAroundRows);
    const QSignalBlocker blocker(scrollBar_);
    scrollBar_->setRange(0, std::max(0, count - room));
    scrollBar_->setPageStep(room);
    std::vector<int> indices(std::min(count, room));
    std::iota(indices.begin(), indices.end(), scrollBar_->value());
    return indices;
}

}  // namespace sojourn
