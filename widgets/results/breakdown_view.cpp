#include "widgets/results/breakdown_view.h"

#include "widgets/charts/breakdown_chart.h"
#include "widgets/charts/plot.h"
#include "widgets/results/breakdown_text.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>

namespace sojourn {
namespace {

/// A heading that is wider than its figures would take room from the chart.
QString inTwoLines(QString heading) {
    constexpr qsizetype kLongestLine = 14;
    const qsizetype middle = heading.size() / 2;
    const qsizetype before = heading.lastIndexOf(' ', middle);
    const qsizetype after = heading.indexOf(' ', middle);
    const qsizetype space = after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
    if (heading.size() > kLongestLine && space >= 0) {
        heading[space] = '\n';
    }
    return heading;
}

}  // namespace

class BreakdownTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setText(BreakdownText text) {
        beginResetModel();
        text_ = std::move(text);
        std::ranges::transform(text_.headings, text_.headings.begin(), inTwoLines);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(text_.rows.size());
    }

    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(text_.headings.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() ? cell(text_.rows[index.row()], index.column(), role) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal ? cell(text_.headings, section, role) : QVariant();
    }

private:
    static QVariant cell(const QStringList& row, int column, int role) {
        if (role == Qt::TextAlignmentRole) {
            return ((column > 0 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
        }
        return role == Qt::DisplayRole ? row.value(column) : QVariant();
    }

    BreakdownText text_;
};

BreakdownView::BreakdownView(QWidget* parent)
    : QSplitter(parent),
      plot_(new Plot("breakdownPlot")),
      table_(new BreakdownTable(this)),
      tableView_(new QTableView) {
    tableView_->setObjectName("breakdownTable");
    tableView_->setAccessibleName(tr("Figures of the chart"));
    tableView_->setModel(table_);
    tableView_->horizontalHeader()->setMaximumSectionSize(40 * fontMetrics().averageCharWidth());
    tableView_->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    plot_->installEventFilter(this);
    addWidget(plot_);
    addWidget(tableView_);
    setStretchFactor(0, 1);
    setChildrenCollapsible(false);
}

void BreakdownView::setBreakdown(std::shared_ptr<const Results> results, Breakdown breakdown) {
    results_ = std::move(results);
    breakdown_ = std::move(breakdown);
    table_->setText(textOf(breakdown_, *results_));
    tableView_->resizeColumnsToContents();
    for (int column = 1; column < table_->columnCount({}); ++column) {
        tableView_->setColumnWidth(column, tableView_->columnWidth(column) + fontMetrics().averageCharWidth());
    }
    shareWidth();
    redraw();
}

void BreakdownView::clear() {
    results_ = nullptr;
    breakdown_ = {};
    table_->setText({});
}

QString BreakdownView::tabSeparated() const {
    return results_ ? sojourn::tabSeparated(breakdown_, *results_) : QString();
}

void BreakdownView::shareWidth() {
    const int needed = tableView_->horizontalHeader()->length() + tableView_->verticalScrollBar()->sizeHint().width() +
                       2 * tableView_->frameWidth() + 2;
    const int tableWidth = std::min(needed, width() * 3 / 5);
    setSizes({width() - handleWidth() - tableWidth, tableWidth});
}

void BreakdownView::redraw() {
    constexpr int kLinesAroundBars = 5;
    if (results_ && plot_->isVisible()) {
        plot_->draw(
            chartOf(breakdown_, *results_, std::max(1, plot_->height() / fontMetrics().height() - kLinesAroundBars)));
    }
}

bool BreakdownView::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show) {
        shareWidth();
    }
    if (type == QEvent::Show || type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange) {
        redraw();
    }
    return QSplitter::eventFilter(watched, event);
}

}  // namespace sojourn
