#pragma once

#include "engine/model/object.h"
#include "engine/table/file_access.h"
#include "engine/table/sheet.h"

#include <QObject>
#include <QThreadPool>

namespace sojourn {

class Document;

/// The names of a table's columns. Of a file it reads only the start; if that fails, they are those in the model.
QStringList headingsOf(const Document& document, const Object& table);

/// Loads a table's file on another thread, since it may be large.
class TableLoader : public QObject {
    Q_OBJECT

public:
    explicit TableLoader(const Document& document);

    /// Drops the outcome of any earlier call. It does nothing if the table, its file and its access are still the same.
    void load(const Object& table);
    void cancel();

Q_SIGNALS:
    void started();
    void loaded(const std::shared_ptr<const sojourn::Sheet>& sheet);
    void failed(const QString& reason);

private:
    struct Request {
        QJsonObject fields;
        FileAccess access;
        qint64 modified = 0;

        bool operator==(const Request&) const = default;
    };

    const Document& document_;
    Request latest_;
    int revision_ = 0;
    QThreadPool pool_;
};

}  // namespace sojourn
