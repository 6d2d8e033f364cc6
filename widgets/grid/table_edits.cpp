#include "widgets/grid/table_edits.h"

#include "editor/document/edits.h"
#include "editor/document/references.h"
#include "editor/document/renaming.h"
#include "engine/expression/symbols.h"
#include "engine/model/names.h"
#include "widgets/form/record_edits.h"

#include <QRegularExpression>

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

/// The longest name wins, as it does in an expression.
ObjectId tableNamedAtEnd(const Model& model, const QString& text) {
    for (qsizetype start = 0; start < text.size(); ++start) {
        const bool startsWord = start == 0 || !isWordCharacter(text[start - 1]);
        if (const Object* table = startsWord ? model.find(Kind::Table, text.mid(start).trimmed()) : nullptr) {
            return table->id;
        }
    }
    return ObjectId::None;
}

/// Rewrites the heading in each Table(row, "heading").
QString withHeadingRenamed(QString text, const Model& model, const Object& table, const QString& from,
                           const QString& to) {
    static const QRegularExpression kLastArgument(R"re(,\s*"([^"]*)"\s*\))re");
    for (qsizetype start = 0;;) {
        const QRegularExpressionMatch match = kLastArgument.match(text, start);
        if (!match.hasMatch()) {
            return text;
        }
        qsizetype open = match.capturedStart();
        for (int depth = 1; depth > 0 && --open >= 0;) {
            depth += static_cast<int>(text[open] == ')') - static_cast<int>(text[open] == '(');
        }
        if (foldName(match.captured(1)) == foldName(from) &&
            tableNamedAtEnd(model, text.left(std::max<qsizetype>(open, 0))) == table.id) {
            text.replace(match.capturedStart(1), match.capturedLength(1), to);
        }
        start = match.capturedStart() + 1;
    }
}

void redirectColumn(Model& model, const Object& table, const QString& from, const QString& to) {
    for (const Object& object : allObjects(model)) {
        const auto rewrite = [&](const FieldPath& path, const QString& text) {
            if (const QString renamed = withHeadingRenamed(text, model, table, from, to); renamed != text) {
                setField(model, object.id, path, renamed);
            }
        };
        forEachExpression(object, rewrite);
        const bool readsTable = foldName(object.fields["table"].toString()) == foldName(table.name());
        forEachField(object, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
            if (readsTable && field.type == FieldType::Column && foldName(value.toString()) == foldName(from)) {
                setField(model, object.id, path, to);
            }
            for (int line = 0; field.type == FieldType::Source && line < value.toArray().size(); ++line) {
                rewrite(path / line, value[line].toString());
            }
        });
    }
}

}  // namespace

QStringList columnNamesOf(const Object& table) {
    QStringList names;
    for (const auto& column : table.fields["columns"].toArray()) {
        names.append(column.toObject().value(u"name").toString());
    }
    return names;
}

bool isHeading(const Object& object, const FieldPath& path) {
    return object.kind == Kind::Table && !object.fields.contains(u"file") && path.size() == 3 &&
           path.back() == PathStep("name");
}

void renameColumn(Model& model, ObjectId table, int column, const QString& name) {
    const Object before = *model.find(table);
    const QStringList names = columnNamesOf(before);
    const int namesake = indexOfName(names, name.trimmed());
    const QString to = usableName(name, namesake >= 0 && namesake != column);
    const QString from = names.value(column);
    if (!from.isEmpty() && indexOfName(names, from) == column) {
        redirectColumn(model, before, from, to);
    }
    setField(model, table, {"columns", column, "name"}, to);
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
