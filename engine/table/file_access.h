#pragma once

#include <QStringList>

namespace sojourn {

/// Where a model may read and write. It is never part of the model, because models get passed around.
struct FileAccess {
    QString folder;       ///< The model's own; empty if it has not been saved.
    QStringList allowed;  ///< Further folders that the user has allowed.

    bool operator==(const FileAccess&) const = default;
};

/// Absolute; empty for an empty path.
QString folderOfModel(const QString& modelPath);

/// The absolute path, with links and ".." resolved, of a regular file or of one that does not exist yet.
/// Throws a Failure with the code "outside_folder" unless it lies in the model's folder or an allowed one.
QString resolvedPath(const FileAccess& access, const QString& path);

/// The folder that would have to be allowed for a path; empty if there is no need, or if that would not help.
QString folderToAllow(const FileAccess& access, const QString& path);

}  // namespace sojourn
