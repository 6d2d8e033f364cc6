#include "engine/table/table_source.h"

#include "engine/file/files.h"
#include "engine/model/problem.h"
#include "engine/table/cell_typing.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

std::vector<GridColumn> declaredColumns(const Object& table) {
    std::vector<GridColumn> columns;
    for (const auto& entry : table.fields.value(u"columns").toArray()) {
        const QJsonObject column = entry.toObject();
        columns.push_back({static_cast<int>(columns.size()), column.value(u"name").toString(),
                           !QStringList{"numbers", "anything"}.contains(column.value(u"holds").toString("numbers"))});
    }
    return columns;
}

Sheet sheetOfRows(const QJsonArray& rows, const std::vector<GridColumn>& columns) {
    TextGrid grid;
    for (int row = 0; row < rows.size(); ++row) {
        const QJsonArray cells = rows[row].toArray();
        const bool isFlat =
            std::none_of(cells.begin(), cells.end(), [](auto cell) { return cell.isArray() || cell.isObject(); });
        if (!rows[row].isArray() || !isFlat) {
            throw Failure("bad_table",
                          {QT_TRANSLATE_NOOP("Engine", "Row %1 must be a list of numbers and texts."), {row + 1}});
        }
        for (const auto& cell : cells) {
            grid.addCell(
                expressionText(cell.isBool() ? QJsonValue(cell.toBool() ? 1 : 0) : QJsonValue(cell)).toStdString());
        }
        grid.endRow(row + 1);
        if (grid.width(row) > std::ssize(columns)) {
            throw Failure("bad_table", {QT_TRANSLATE_NOOP("Engine", "Row %1 has %2 cells, but there are %3 columns."),
                                        {row + 1, grid.width(row), columns.size()}});
        }
    }
    return typedSheet(grid, 0, columns, CellOrigin::Model);
}

Sheet sheetOfFile(const QString& path, const FileAccess& access, const std::vector<GridColumn>& declared,
                  const QStringList& expected) {
    const QString resolved = resolvedPath(access, path);
    if (!QFileInfo::exists(resolved)) {
        throw Failure("cannot_read", {QT_TRANSLATE_NOOP("Engine", "There is no file \"%1\"."), {resolved}});
    }
    QStringList names;
    QStringList textColumns;
    for (const GridColumn& column : declared) {
        names.append(column.name);
        if (column.staysText) {
            textColumns.append(column.name);
        }
    }
    return readSheet(readFile(resolved, kMaxSheetBytes), names + expected, textColumns);
}

}  // namespace

Sheet loadTable(const Object& table, const FileAccess& access, const QStringList& expectedColumns) {
    const QString key = table.fields.contains(u"file") ? "file" : "rows";
    const QJsonValue source = table.fields.value(key);
    try {
        return key == "file" ? sheetOfFile(source.toString(), access, declaredColumns(table), expectedColumns)
                             : sheetOfRows(source.toArray(), declaredColumns(table));
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.place = Place(table, FieldPath() / key);
        throw Failure(std::move(problem));
    }
}

}  // namespace sojourn
