#include "engine/table/output_files.h"

#include "engine/model/problem.h"
#include "engine/table/csv_cells.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>
#include <deque>

namespace sojourn {
namespace {

constexpr QByteArrayView kHeading = "replication,time";
constexpr qsizetype kChunkBytes = 64 << 10;

void require(bool isDone, const QFileDevice& file) {
    if (!isDone) {
        throw Failure("cannot_write", {QT_TRANSLATE_NOOP("Engine", "\"%1\" cannot be written: %2."),
                                       {file.fileName(), file.errorString()}});
    }
}

bool isOurOutput(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray start = file.read(kHeading.size() + 1);
    return start.startsWith(kHeading) && (start.endsWith(',') || start.endsWith('\r'));
}

QByteArray headingOf(const OutputFileInfo& file) {
    QByteArray heading = kHeading.toByteArray();
    for (const QString& column : file.columns) {
        heading += ',' + csvText(column).toUtf8();
    }
    return heading + "\r\n";
}

QByteArray rowOf(int replication, double time, const QVariantList& cells) {
    QString row = QString::number(replication) + ',' + csvNumber(time);
    for (const QVariant& cell : cells) {
        row += ',';
        if (cell.isValid()) {
            row += cell.typeId() == QMetaType::QString ? csvText(cell.toString()) : csvNumber(cell.toDouble());
        }
    }
    return row.toUtf8() + "\r\n";
}

}  // namespace

void requireWritable(const OutputFileInfo& file) {
    const QFileInfo info(file.path);
    const auto refuse = [&](const char* pattern) { throw Failure("cannot_write", {pattern, {file.path}}); };
    if (info.suffix().compare(u"csv", Qt::CaseInsensitive) != 0) {
        refuse(QT_TRANSLATE_NOOP("Engine", "\"%1\" cannot be written: its name must end in .csv."));
    }
    if (!info.dir().exists()) {
        refuse(QT_TRANSLATE_NOOP("Engine", "\"%1\" cannot be written: its folder does not exist."));
    }
    if (info.isSymLink() || (info.exists() && !isOurOutput(file.path))) {
        refuse(QT_TRANSLATE_NOOP(
            "Engine", "\"%1\" is not the output of a run, so it is not replaced. Choose another name, or delete it."));
    }
    if (!QFileInfo(info.exists() ? file.path : info.path()).isWritable()) {
        refuse(QT_TRANSLATE_NOOP("Engine", "\"%1\" cannot be written: it or its folder is read-only."));
    }
}

OutputFiles::OutputFiles(std::vector<OutputFileInfo> files, qint64 maxBytes)
    : files_(std::move(files)), maxBytes_(maxBytes), chunks_(files_.size()) {}

void OutputFiles::write(int replication, int file, double time, const QVariantList& cells) {
    const QByteArray row = rowOf(replication, time, cells);
    const std::scoped_lock lock(mutex_);
    bytes_ += row.size();
    if (bytes_ > maxBytes_) {
        throw Failure("too_large",
                      {QT_TRANSLATE_NOOP("Engine", "A run can write at most %1 MB to files."), {maxBytes_ >> 20}});
    }
    QByteArray& rows = pending_.try_emplace(replication, files_.size()).first->second[file];
    rows += row;
    if (rows.size() >= kChunkBytes) {
        spill(replication, file, rows);
    }
}

void OutputFiles::finish(int replication) {
    const std::scoped_lock lock(mutex_);
    if (const auto node = pending_.extract(replication)) {
        for (int file = 0; file < std::ssize(files_); ++file) {
            spill(replication, file, node.mapped()[file]);
        }
    }
}

QStringList OutputFiles::commit() {
    while (!pending_.empty()) {
        finish(pending_.begin()->first);
    }
    // All are written before any is replaced, so a full disk leaves the old files as a set.
    std::deque<QSaveFile> targets;
    for (int file = 0; file < std::ssize(files_); ++file) {
        requireWritable(files_[file]);
        QSaveFile& target = targets.emplace_back(files_[file].path);
        require(target.open(QIODevice::WriteOnly) && target.write(headingOf(files_[file])) > 0, target);
        copyRows(file, target);
        require(target.flush(), target);
    }
    QStringList paths;
    for (QSaveFile& target : targets) {
        require(target.commit(), target);
        paths.append(target.fileName());
    }
    return paths;
}

void OutputFiles::spill(int replication, int file, QByteArray& rows) {
    if (rows.isEmpty()) {
        return;
    }
    require(spilled_.isOpen() || spilled_.open(), spilled_);
    chunks_[file].push_back({replication, static_cast<int>(rows.size()), spilled_.pos()});
    require(spilled_.write(rows) == rows.size(), spilled_);
    rows.resize(0);
}

void OutputFiles::copyRows(int file, QFileDevice& target) {
    std::ranges::stable_sort(chunks_[file], {}, &Chunk::replication);
    for (const Chunk& chunk : chunks_[file]) {
        const QByteArray rows = spilled_.seek(chunk.offset) ? spilled_.read(chunk.size) : QByteArray();
        require(rows.size() == chunk.size, spilled_);
        require(target.write(rows) == chunk.size, target);
    }
}

}  // namespace sojourn
