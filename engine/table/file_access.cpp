#include "engine/table/file_access.h"

#include "engine/model/problem.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace sojourn {
namespace {

namespace fs = std::filesystem;

/// Empty if the path cannot be followed.
fs::path realPath(const QString& path) {
    std::error_code error;
    const fs::path once = fs::weakly_canonical(QFileInfo(path).filesystemFilePath(), error);
    // After a folder that is missing, ".." is only struck out, which can bring further links into reach.
    const fs::path twice = error ? fs::path() : fs::weakly_canonical(once, error);
    return error ? fs::path() : twice;
}

/// Empty also for a relative path of a model that has no folder.
fs::path targetOf(const FileAccess& access, QString path) {
    path.replace('\\', '/');
    if (path.contains(QChar::Null) || (access.folder.isEmpty() && QDir::isRelativePath(path))) {
        return {};
    }
    return realPath(QDir(access.folder).filePath(path));
}

bool isAllowed(const FileAccess& access, const fs::path& target) {
    return std::ranges::any_of(access.allowed + QStringList(access.folder), [&](const QString& folder) {
        const fs::path root = folder.isEmpty() ? fs::path() : QFileInfo(folder).filesystemCanonicalFilePath();
        return !root.empty() && std::ranges::mismatch(root, target).in1 == root.end();
    });
}

QString textOf(const fs::path& path) {
    return QString::fromStdU16String(path.generic_u16string());
}

}  // namespace

QString folderOfModel(const QString& modelPath) {
    return modelPath.isEmpty() ? QString() : QFileInfo(modelPath).absolutePath();
}

QString resolvedPath(const FileAccess& access, const QString& path) {
    const fs::path target = targetOf(access, path);
    if (access.folder.isEmpty() && !isAllowed(access, target)) {
        throw Failure(
            "outside_folder",
            {QT_TRANSLATE_NOOP("Engine", "Save the model first, so that it has a folder for \"%1\"."), {path}});
    }
    if (!target.empty() && !isAllowed(access, target)) {
        throw Failure("outside_folder",
                      {QT_TRANSLATE_NOOP("Engine",
                                         "\"%1\" is outside the model's folder. Move it there, or allow the folder "
                                         "\"%2\"."),
                       {path, textOf(target.parent_path())}});
    }
    // A link that is still there leads to nothing, and writing to it would make a file wherever it points.
    std::error_code error;
    const fs::file_type type = fs::symlink_status(target, error).type();
    if (target.empty() || (type != fs::file_type::regular && type != fs::file_type::not_found)) {
        throw Failure("not_a_file", {QT_TRANSLATE_NOOP("Engine", "\"%1\" is not an ordinary file."), {path}});
    }
    return textOf(target);
}

QString folderToAllow(const FileAccess& access, const QString& path) {
    const fs::path target = targetOf(access, path);
    const QString folder = textOf(target.parent_path());
    return isAllowed(access, target) || !QFileInfo(folder).isDir() ? QString() : folder;
}

}  // namespace sojourn
