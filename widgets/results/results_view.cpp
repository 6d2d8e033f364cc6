#include "widgets/results/results_view.h"

#include "widgets/results/banner.h"
#include "widgets/results/breakdown_text.h"
#include "widgets/results/breakdown_view.h"
#include "widgets/results/headline_column.h"
#include "widgets/results/results_table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedLayout>
#include <QTableView>

#include <algorithm>

namespace sojourn {
namespace {

enum Page { EmptyPage, FiguresPage };

}  // namespace

ResultsView::ResultsView(QWidget* parent)
    : QWidget(parent),
      chooser_(new QComboBox),
      tableTools_(new QWidget),
      breakdown_(new BreakdownView),
      table_(new ResultsTable(this)),
      tableView_(new QTableView),
      headlines_(new HeadlineColumn),
      outdated_(new Banner(QColor(0x56, 0xb4, 0xe9))),
      warnings_(new Banner(QColor(0xe6, 0x9f, 0x00))),
      notes_(new Banner(QColor(0xc3, 0xca, 0xd4))),
      summary_(new QLabel),
      pages_(new QStackedLayout(this)) {
    outdated_->setObjectName("resultsOutdated");
    warnings_->setObjectName("resultsWarnings");
    notes_->setObjectName("resultsNotes");
    tableView_->setObjectName("resultsTable");
    tableView_->setAccessibleName(tr("Results"));
    tableView_->setModel(table_);
    tableView_->viewport()->installEventFilter(this);
    setUpTable(*tableView_);
    setUpTable(breakdown_->table());

    auto* empty = new QLabel(tr("No results yet. They appear here when a run has finished."));
    empty->setObjectName("resultsEmpty");
    empty->setAlignment(Qt::AlignCenter);
    empty->setWordWrap(true);
    empty->setForegroundRole(QPalette::PlaceholderText);
    pages_->insertWidget(EmptyPage, empty);

    auto* figures = new QWidget;
    auto* details = new QVBoxLayout;
    details->setSpacing(4);
    details->addWidget(outdated_);
    details->addWidget(warnings_);
    details->addWidget(notes_);
    details->addLayout(makeToolRow());
    details->addWidget(tableView_, 1);
    details->addWidget(breakdown_, 1);
    auto* layout = new QHBoxLayout(figures);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(headlines_);
    layout->addLayout(details, 1);
    pages_->insertWidget(FiguresPage, figures);
}

QLayout* ResultsView::makeToolRow() {
    auto* filter = new QLineEdit;
    filter->setObjectName("resultsFilter");
    filter->setPlaceholderText(tr("Filter"));
    filter->setAccessibleName(tr("Filter the results"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, table_, &ResultsTable::setFilter);

    auto* unused = new QCheckBox(tr("Show zero rows"));
    unused->setObjectName("resultsShowZeros");
    unused->setToolTip(tr("Also show the times, costs, states and counts that were zero throughout."));
    connect(unused, &QCheckBox::toggled, table_, &ResultsTable::setUnusedShown);

    auto* copyButton = new QPushButton(tr("Copy"));
    copyButton->setObjectName("resultsCopy");
    copyButton->setToolTip(tr("Copy the selected rows, or all if none is selected, for a spreadsheet."));
    connect(copyButton, &QPushButton::clicked, this, &ResultsView::copy);

    auto* exportButton = new QPushButton(tr("Export…"));
    exportButton->setObjectName("resultsExport");
    exportButton->setToolTip(tr("Save a report as PDF or HTML, or the figures as CSV or JSON."));
    connect(exportButton, &QPushButton::clicked, this, &ResultsView::exportRequested);

    summary_->setAlignment(Qt::AlignCenter);
    summary_->setForegroundRole(QPalette::PlaceholderText);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    chooser_->setObjectName("resultsChooser");
    chooser_->setAccessibleName(tr("What to show"));
    chooser_->setToolTip(tr("Show all figures, or a chart of one by period, as a histogram or as frequencies."));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chooser_->setMaximumWidth(48 * fontMetrics().averageCharWidth());
    connect(chooser_, &QComboBox::currentIndexChanged, this, &ResultsView::showChosenView);

    auto* tools = new QHBoxLayout(tableTools_);
    tools->setContentsMargins({});
    tools->addWidget(filter, 1);
    tools->addWidget(unused);

    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(chooser_);
    row->addWidget(tableTools_, 2);
    row->addWidget(summary_, 1);
    row->addWidget(copyButton);
    row->addWidget(exportButton);
    return row;
}

void ResultsView::setUpTable(QTableView& view) {
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setTabKeyNavigation(false);
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(0);
    view.verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setSectionsClickable(false);
    view.horizontalHeader()->setResizeContentsPrecision(200);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    view.installEventFilter(this);
}

void ResultsView::setResults(std::shared_ptr<const Results> results) {
    pages_->setCurrentIndex(results ? FiguresPage : EmptyPage);
    setOutdated(false);
    if (results) {
        QStringList warnings = warningsOf(*results);
        for (QString& warning : warnings) {
            warning = tr("Warning: %1").arg(warning);
        }
        warnings_->setLines(warnings);
        QStringList notes = suspendedNoteOf(*results).split('\n', Qt::SkipEmptyParts);
        if (!results->writtenFiles.isEmpty()) {
            notes << tr("Written: %1").arg(QDir::toNativeSeparators(results->writtenFiles.join(", ")));
        }
        notes_->setLines(notes);
        headlines_->setHeadlines(headlinesOf(*results));
        summary_->setText(tr("Replications: %L1").arg(results->replications));
    }
    results_ = std::move(results);
    table_->setResults(results_);
    listBreakdowns();
    fitColumns();
}

void ResultsView::listBreakdowns() {
    breakdown_->clear();
    breakdowns_ = results_ ? breakdownsOf(*results_) : std::vector<Breakdown>();
    if (!results_) {
        return;
    }
    // The choice outlasts a run, so that a change of the model can be followed in one chart.
    const QString chosen = chooser_->currentIndex() > 0 ? chooser_->currentText() : QString();
    const QSignalBlocker blocker(chooser_);
    chooser_->clear();
    chooser_->addItem(tr("All figures (%L1 in detail)").arg(breakdowns_.size()));
    for (const Breakdown& breakdown : breakdowns_) {
        chooser_->addItem(nameOf(breakdown).simplified());
    }
    chooser_->setCurrentIndex(std::max(0, chooser_->findText(chosen)));
    chooser_->setVisible(!breakdowns_.empty());
    showChosenView();
}

void ResultsView::showChosenView() {
    const bool showsAll = chooser_->currentIndex() <= 0;
    tableTools_->setVisible(showsAll);
    tableView_->setVisible(showsAll);
    breakdown_->setVisible(!showsAll);
    if (!showsAll) {
        breakdown_->parentWidget()->layout()->activate();
        breakdown_->setBreakdown(results_, breakdowns_[chooser_->currentIndex() - 1]);
    }
}

void ResultsView::setOutdated(bool outdated) {
    outdated_->setLines(
        outdated ? QStringList(tr("The model has changed since this run. Run it again to update the results."))
                 : QStringList());
}

void ResultsView::fitColumns() {
    // Only the first rows are measured, so the least width leaves room for the rest.
    const int digit = fontMetrics().horizontalAdvance('0');
    int room = tableView_->viewport()->width();
    for (int index = static_cast<int>(ResultColumn::Mean); index < kResultColumnCount; ++index) {
        tableView_->resizeColumnToContents(index);
        tableView_->setColumnWidth(index, std::max(tableView_->columnWidth(index), 9 * digit));
        room -= tableView_->columnWidth(index);
    }
    // The words share what the figures leave. A text that is cut short has a tool tip.
    const int statistic = std::clamp(room * 11 / 20, 14 * digit, 30 * digit);
    tableView_->setColumnWidth(static_cast<int>(ResultColumn::Statistic), statistic);
    tableView_->setColumnWidth(static_cast<int>(ResultColumn::Name),
                               std::clamp(room - statistic, 10 * digit, 36 * digit));
}

void ResultsView::copy() {
    if (chooser_->currentIndex() > 0) {
        QGuiApplication::clipboard()->setText(breakdown_->tabSeparated());
        return;
    }
    const QItemSelection selection = tableView_->selectionModel()->selection();
    std::vector<int> rows;
    for (int row = 0; row < table_->rowCount(); ++row) {
        if (selection.isEmpty() || selection.contains(table_->index(row, 0))) {
            rows.push_back(row);
        }
    }
    QGuiApplication::clipboard()->setText(table_->tabSeparated(rows));
}

bool ResultsView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == tableView_->viewport() && event->type() == QEvent::Resize) {
        const auto* resize = static_cast<QResizeEvent*>(event);
        if (resize->size().width() != resize->oldSize().width()) {
            fitColumns();
        }
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return QWidget::eventFilter(watched, event);
    }
    // While the table has the focus, these keys are its own and not the window's.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool copies = key->matches(QKeySequence::Copy);
    if (event->type() == QEvent::KeyPress && copies) {
        copy();
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && (copies || key->matches(QKeySequence::SelectAll))) {
        event->accept();
        return true;
    }
    return false;
}

}  // namespace sojourn
