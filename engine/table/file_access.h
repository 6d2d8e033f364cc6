#pragma once

#include <QStringList>

namespace sojourn {

/// Where a model may read and write. It is never part of the model, because models get passed around.
struct FileAccess {
    QString folder;       ///< The model's own; empty if it has not been saved.
    QStringList allowed;  ///< Further folders that the user has allowed.
};

}  // namespace sojourn
