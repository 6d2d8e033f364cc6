#include "widgets/grid/table_edits.h"

#include "editor/document/renaming.h"
#include "engine/model/names.h"
#include "widgets/form/record_edits.h"

#include <algorithm>

namespace sojourn {
namespace {

int indexOfName(const QStringList& names, const QString& name) {
    const auto found = std::ranges::find(names, foldName(name), foldName);
    return found != names.end() ? static_cast<int>(found - names.begin()) : -1;
}

/// A, B, ... Z, AA, as in a spreadsheet.
QString lettersOf(qsizetype column) {
    constexpr int kLetters = 26;
    const QChar last(static_cast<int>('A' + column % kLetters));
    return column < kLetters ? QString(last) : lettersOf(column / kLetters - 1) + last;
}

QJsonArray withBlanksNamed(QJsonArray columns, QStringList names) {
    for (qsizetype index = 0; index < columns.size(); ++index) {
        for (qsizetype letters = index; names[index].isEmpty(); ++letters) {
            if (indexOfName(names, lettersOf(letters)) < 0) {
                names[index] = lettersOf(letters);
            }
        }
        columns[index] = withValueAt(columns[index].toObject(), {"name"}, names[index]);
    }
    return columns;
}

}  // namespace

QStringList columnNamesOf(const Object& table) {
    QStringList names;
    for (const auto& column : table.fields["columns"].toArray()) {
        names.append(column.toObject().value(u"name").toString());
    }
    return names;
}

QJsonObject withColumns(const Object& table, const std::vector<int>& order) {
    Object changed = {table.id, table.kind, fieldsAfterArranging(table, {"columns"}, order)};
    changed.fields.insert("columns", withBlanksNamed(changed.fields["columns"].toArray(), columnNamesOf(changed)));
    return changed.fields;
}

QJsonObject withCells(const Object& table, QPoint corner, const QJsonArray& block) {
    std::vector<int> order = presentOrder(columnNamesOf(table).size());
    const std::size_t oldWidth = order.size();
    for (const auto& line : block) {
        order.resize(std::max<std::size_t>(order.size(), corner.x() + line.toArray().size()), -1);
    }
    QJsonObject fields = order.size() > oldWidth ? withColumns(table, order) : table.fields;
    QJsonArray rows = fields["rows"].toArray();
    for (qsizetype offset = 0; offset < block.size(); ++offset) {
        const qsizetype index = corner.y() + offset;
        if (index >= rows.size()) {
            rows.append(QJsonValue(QJsonArray()));
        }
        QJsonArray row = rows.at(index).toArray();
        while (row.size() < std::ssize(order)) {
            row.append("");
        }
        qsizetype column = corner.x();
        for (const auto& cell : block[offset].toArray()) {
            row.replace(column++, cell);
        }
        rows.replace(index, row);
    }
    fields.insert("rows", rows);
    return fields;
}

QJsonObject withContents(const Object& table, const QStringList& headings, const QJsonArray& rows) {
    const QStringList oldNames = columnNamesOf(table);
    QStringList names;
    QJsonArray columns;
    for (const QString& heading : headings) {
        names.append(heading.isEmpty() ? heading : usableName(heading, indexOfName(names, heading) >= 0));
        columns.append(table.fields["columns"][indexOfName(oldNames, heading)].toObject());
    }
    QJsonObject fields = table.fields;
    fields.insert("columns", withBlanksNamed(columns, names));
    fields.insert("rows", rows);
    return fields;
}

bool holdsText(const Object& table, int column) {
    return table.fields["columns"][column]["holds"].toString("numbers") != "numbers";
}

}  // namespace sojourn
