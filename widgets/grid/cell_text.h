#pragma once

#include "engine/model/object.h"
#include "engine/table/sheet.h"

#include <QJsonArray>
#include <QPoint>

// Between a table's cells and the text that is shown, copied and pasted.
namespace sojourn {

/// As the model keeps it. A date gets a form that cannot be misread.
QJsonValue cellValue(const SheetCell& cell);

/// Tab-separated, as spreadsheets take it.
QString copiedText(const QJsonArray& rows);

struct TablePaste {
    QJsonObject fields;
    QString reading;  ///< What was done, for the user to verify.
};

/// At the first cell, cells with headings replace the whole table. Elsewhere in the first row they name their columns.
/// Other cells are written from the corner on. Throws a Failure that names the cause if they are ambiguous.
TablePaste pasteInto(const Object& table, QPoint corner, const QString& text);

}  // namespace sojourn
