#pragma once

#include "engine/results/results.h"

#include <QWidget>

#include <memory>

namespace sojourn {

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
};

}  // namespace sojourn
