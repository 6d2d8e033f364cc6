#pragma once

#include <QByteArray>
#include <QString>

namespace sojourn {

/// Throws a Failure if the file cannot be read or is longer than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit);

/// Replaces the file in one step. On a Failure the old file is still whole.
void writeFile(const QString& path, const QByteArray& bytes);

}  // namespace sojourn
