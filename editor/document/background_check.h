#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace sojourn {

/// Checks a copy of a model on another thread, once the edits pause.
class BackgroundCheck : public QObject {
    Q_OBJECT

public:
    explicit BackgroundCheck(const Model& model);

    /// The model has changed, so the answer of any check under way is dropped.
    void schedule();

Q_SIGNALS:
    void finished(const std::vector<sojourn::Problem>& problems);

private:
    void start();

    const Model& model_;
    std::uint64_t revision_ = 0;
    QTimer pause_;
    QThreadPool pool_;  ///< Its destructor waits, so a check never outlives this object.
};

}  // namespace sojourn
