#include "engine/file/files.h"

#include "engine/model/problem.h"

#include <QFile>
#include <QSaveFile>

namespace sojourn {

QByteArray readFile(const QString& path, qint64 limit) {
    QFile file(path);
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) && file.size() <= limit ? file.read(limit + 1) : QByteArray();
    if (file.error() != QFile::NoError) {
        throw Failure("cannot_read",
                      {QT_TRANSLATE_NOOP("Engine", "The file cannot be read: %1."), {file.errorString()}});
    }
    if (std::max(file.size(), bytes.size()) > limit) {
        throw Failure("too_large",
                      {QT_TRANSLATE_NOOP("Engine", "The file is larger than the limit of %1 MB."), {limit >> 20}});
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // commit() does not notice a failure of the last, buffered write, so that is flushed first.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        throw Failure("cannot_write",
                      {QT_TRANSLATE_NOOP("Engine", "\"%1\" cannot be written: %2."), {path, file.errorString()}});
    }
}

}  // namespace sojourn
