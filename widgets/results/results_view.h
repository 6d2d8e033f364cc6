#pragma once

#include "engine/results/breakdowns.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QLabel;
class QLayout;
class QStackedLayout;
class QTableView;

namespace sojourn {

class HeadlineColumn;
class Banner;
class BreakdownView;
class ResultsTable;

/// The figures of a finished run, with their half widths.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    explicit ResultsView(QWidget* parent = nullptr);

    /// Null clears the view. New results are not outdated.
    void setResults(std::shared_ptr<const Results> results);
    /// Says that the model was edited after these results were made.
    void setOutdated(bool outdated);

Q_SIGNALS:
    void exportRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeToolRow();
    void setUpTable(QTableView& view);
    void listBreakdowns();
    void showChosenView();
    void fitColumns();
    void copy();

    std::shared_ptr<const Results> results_;
    std::vector<Breakdown> breakdowns_;
    QComboBox* chooser_;  ///< The table of all figures, then each breakdown.
    QWidget* tableTools_;
    BreakdownView* breakdown_;
    ResultsTable* table_;
    QTableView* tableView_;
    HeadlineColumn* headlines_;
    Banner* outdated_;
    Banner* warnings_;
    Banner* notes_;
    QLabel* summary_;
    QStackedLayout* pages_;
};

}  // namespace sojourn
