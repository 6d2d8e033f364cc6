#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"
#include "engine/table/file_access.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace sojourn {

/// Checks a copy of a model on another thread, once the edits pause.
class BackgroundCheck : public QObject {
    Q_OBJECT

public:
    BackgroundCheck(const Model& model, const FileAccess& access);

    /// The model or its folders have changed, so the answer of any check under way is dropped.
    void schedule();

Q_SIGNALS:
    void finished(const std::vector<sojourn::Problem>& problems);

private:
    void start();

    const Model& model_;
    const FileAccess& access_;
    std::uint64_t revision_ = 0;
    QTimer pause_;
    QThreadPool pool_;  ///< Its destructor waits, so a check never outlives this object.
};

}  // namespace sojourn
