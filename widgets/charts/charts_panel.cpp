#include "widgets/charts/charts_panel.h"

#include "widgets/charts/live_chart.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QLabel>
#include <QStackedLayout>
#include <QTabBar>

#include <algorithm>

namespace sojourn {
namespace {

enum Page { EmptyPage, ChartsPage };
enum Tab { OverviewTab, StatesTab, QueuesTab, CostsTab, VariablesTab };

/// After drawing a chart the panel rests at least this long, and several times as long as the drawing took.
constexpr int kShortestPauseMs = 30;
constexpr int kPausePerWork = 5;

/// The charts that have data, as far as there is room. If none has any, each says why.
std::vector<ChartKind> overviewOf(const Series* series, std::size_t room) {
    std::vector<ChartKind> kinds = {ChartKind::States, ChartKind::CostsByCategory, ChartKind::Queues,
                                    ChartKind::Variables};
    const auto isEmpty = [series](ChartKind kind) { return series == nullptr || !hasData(kind, *series); };
    if (!std::ranges::all_of(kinds, isEmpty)) {
        std::erase_if(kinds, isEmpty);
    }
    kinds.resize(std::min(kinds.size(), room));
    return kinds;
}

std::vector<ChartKind> chartsOn(int tab, const Series* series, std::size_t room) {
    switch (tab) {
    case StatesTab:
        return {ChartKind::States, ChartKind::StateShares};
    case QueuesTab:
        return {ChartKind::Queues};
    case CostsTab:
        return {ChartKind::CostsByCategory, ChartKind::CostsBySource};
    case VariablesTab:
        return {ChartKind::Variables};
    default:
        return overviewOf(series, room);
    }
}

}  // namespace

ChartsPanel::ChartsPanel(QWidget* parent)
    : QWidget(parent),
      tabs_(new QTabBar),
      scope_(new QLabel(tr("First replication"))),
      row_(new QBoxLayout(QBoxLayout::LeftToRight)),
      pages_(new QStackedLayout(this)) {
    auto* empty = new QLabel(tr("Run the model to watch its resource states, queues, costs and variables here."));
    empty->setAlignment(Qt::AlignCenter);
    empty->setWordWrap(true);
    empty->setForegroundRole(QPalette::PlaceholderText);
    pages_->insertWidget(EmptyPage, empty);

    tabs_->setObjectName("chartTabs");
    tabs_->setAccessibleName(tr("Charts"));
    tabs_->setDocumentMode(true);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->insertTab(OverviewTab, tr("Overview"));
    tabs_->insertTab(StatesTab, tr("Resource states"));
    tabs_->insertTab(QueuesTab, tr("Queues"));
    tabs_->insertTab(CostsTab, tr("Costs"));
    tabs_->insertTab(VariablesTab, tr("Variables"));
    connect(tabs_, &QTabBar::currentChanged, this, &ChartsPanel::arrange);

    scope_->setToolTip(tr("The charts follow one replication. The results are means over all of them."));
    scope_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    scope_->setIndent(8);
    scope_->setForegroundRole(QPalette::PlaceholderText);
    scope_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_);
    top->addWidget(scope_, 1);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addLayout(row_, 1);
    row_->setSpacing(1);
    for (const ChartKind kind : kChartKinds) {
        charts_.push_back(new LiveChart(kind));
        row_->addWidget(charts_.back(), 1);
    }
    pages_->insertWidget(ChartsPage, page);
    setMinimumHeight(14 * fontMetrics().height());
    arrange();

    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ChartsPanel::drawNext);
}

void ChartsPanel::setSeries(std::shared_ptr<const Series> series) {
    if (series == series_) {
        return;
    }
    const bool beginsOrEnds = !series || !series_;
    series_ = std::move(series);
    behind_ = beginsOrEnds ? 0 : charts_.size();
    for (LiveChart* chart : charts_) {
        if (beginsOrEnds || !chart->isVisible()) {
            chart->setSeries(series_);
        }
    }
    arrange();
    pages_->setCurrentIndex(series_ ? ChartsPage : EmptyPage);
    if (!pause_.isActive()) {
        pause_.start(0);
    }
}

void ChartsPanel::drawNext() {
    while (behind_ > 0) {
        --behind_;
        LiveChart* chart = charts_[next_++ % charts_.size()];
        QElapsedTimer work;
        work.start();
        chart->setSeries(series_);
        if (chart->isVisible()) {
            pause_.start(std::max(kShortestPauseMs, kPausePerWork * static_cast<int>(work.elapsed())));
            return;
        }
    }
}

void ChartsPanel::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    arrange();
}

void ChartsPanel::arrange() {
    scope_->setVisible(width() > tabs_->sizeHint().width() + scope_->sizeHint().width());

    // The charts stand side by side or one above the other, whichever gives each more of the room that it needs.
    const double across = width() / (22.0 * fontMetrics().height());
    const double down = height() / (13.0 * fontMetrics().height());
    row_->setDirection(across >= down ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const auto room = static_cast<std::size_t>(std::max({across, down, 2.0}));
    const std::vector<ChartKind> shown = chartsOn(tabs_->currentIndex(), series_.get(), room);
    for (LiveChart* chart : charts_) {
        chart->setVisible(std::ranges::find(shown, chart->kind()) != shown.end());
    }
}

}  // namespace sojourn
