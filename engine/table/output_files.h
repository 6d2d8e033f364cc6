#pragma once

#include <QStringList>
#include <QTemporaryFile>
#include <QVariantList>

#include <map>
#include <mutex>
#include <vector>

namespace sojourn {

/// For all files of one run together.
constexpr qint64 kMaxOutputBytes = qint64{2} << 30;

struct OutputFileInfo {
    QString path;         ///< From resolvedPath.
    QStringList columns;  ///< They follow "replication" and "time".
};

/// Throws a Failure unless it is a .csv file that is new or that a run wrote, so a model cannot destroy other data.
void requireWritable(const OutputFileInfo& file);

/// Gathers the rows of a run's files from any threads, each replication from one thread at a time. They wait in a
/// temporary file, and nothing else on disk changes before commit. Every call can throw a Failure.
class OutputFiles {
public:
    explicit OutputFiles(std::vector<OutputFileInfo> files, qint64 maxBytes = kMaxOutputBytes);

    /// `replication` is written as it is given. A cell is a QString, a number, or null for an empty one.
    void write(int replication, int file, double time, const QVariantList& cells);
    /// Frees the replication's memory.
    void finish(int replication);
    /// Replaces each file in one step, with its rows in the order of the replications. Gives the paths.
    QStringList commit();

private:
    /// A run of rows in the temporary file.
    struct Chunk {
        int replication;
        int size;
        qint64 offset;
    };

    void spill(int replication, int file, QByteArray& rows);
    void copyRows(int file, QFileDevice& target);

    std::vector<OutputFileInfo> files_;
    qint64 maxBytes_;
    std::mutex mutex_;
    std::map<int, std::vector<QByteArray>> pending_;  ///< By replication, then by file.
    std::vector<std::vector<Chunk>> chunks_;          ///< By file.
    QTemporaryFile spilled_;
    qint64 bytes_ = 0;
};

}  // namespace sojourn
