#include "widgets/grid/table_file.h"

#include "editor/document/document.h"
#include "engine/table/sheet_layout.h"
#include "engine/table/table_source.h"
#include "widgets/grid/table_edits.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QStringDecoder>

namespace sojourn {
namespace {

QStringList headingsInFile(const QString& path, const QStringList& expected) {
    constexpr int kEnoughBytes = 1 << 16;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(kEnoughBytes) : QByteArray();
    const QString lines = QStringDecoder(QStringDecoder::encodingForData(start).value_or(QStringDecoder::Utf8))(start);
    const std::string text = (file.atEnd() ? lines : lines.left(lines.lastIndexOf('\n'))).toStdString();
    const auto [separator, header] = findLayout(text, expected);
    const TextGrid grid = splitCsv(text, separator, header + 1);
    QStringList headings;
    for (int column = 0; header < grid.rowCount() && column < grid.width(header); ++column) {
        headings.append(QString::fromUtf8(grid.cell(header, column)).simplified());
    }
    return headings.isEmpty() ? expected : headings;
}

}  // namespace

QStringList headingsOf(const Document& document, const Object& table) {
    QStringList declared = columnNamesOf(table);
    if (!table.fields.contains(u"file")) {
        return declared;
    }
    try {
        return headingsInFile(resolvedPath(document.fileAccess(), table.fields["file"].toString()), declared);
    } catch (const Failure&) {
        return declared;  // The check reports the cause.
    }
}

TableLoader::TableLoader(const Document& document) : document_(document) {
    pool_.setMaxThreadCount(1);
}

void TableLoader::cancel() {
    ++revision_;
    latest_ = {};
    pool_.clear();
}

void TableLoader::load(const Object& table) {
    const FileAccess access = document_.fileAccess();
    const QFileInfo file(QDir(access.folder), table.fields["file"].toString());
    const Request request = {table.fields, access, file.lastModified().toMSecsSinceEpoch()};
    if (request == latest_) {
        return;
    }
    cancel();
    latest_ = request;
    Q_EMIT started();
    pool_.start([this, table, access, revision = revision_] {
        std::shared_ptr<const Sheet> sheet;
        Message reason;
        try {
            sheet = std::make_shared<const Sheet>(loadTable(table, access));
        } catch (const Failure& failure) {
            reason = failure.problem().message;
        }
        QMetaObject::invokeMethod(this, [this, revision, sheet, reason] {
            if (revision == revision_ && sheet != nullptr) {
                Q_EMIT loaded(sheet);
            } else if (revision == revision_) {
                Q_EMIT failed(reason.translated());
            }
        });
    });
}

}  // namespace sojourn
