#pragma once

#include "engine/results/breakdowns.h"

#include <QSplitter>

#include <memory>

class QTableView;

namespace sojourn {

class Plot;
class BreakdownTable;

/// The chart and the table of one breakdown, side by side.
class BreakdownView : public QSplitter {
    Q_OBJECT

public:
    explicit BreakdownView(QWidget* parent = nullptr);

    /// `breakdown` must come from `results`.
    void setBreakdown(std::shared_ptr<const Results> results, Breakdown breakdown);
    void clear();
    QTableView& table() const { return *tableView_; }
    QString tabSeparated() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redraw();
    void shareWidth();

    std::shared_ptr<const Results> results_;
    Breakdown breakdown_;
    Plot* plot_;
    BreakdownTable* table_;
    QTableView* tableView_;
};

}  // namespace sojourn
