#include "editor/document/table_references.h"

#include "editor/document/edits.h"
#include "editor/document/references.h"
#include "engine/model/names.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace sojourn {
namespace {

/// -1 if there is no such column.
int columnIndex(const Object& table, const QString& name) {
    const QJsonArray columns = table.fields.value(u"columns").toArray();
    for (int i = 0; i < columns.size(); ++i) {
        if (foldName(columns[i][u"name"].toString()) == foldName(name)) {
            return i;
        }
    }
    return -1;
}

bool reads(const Object& reader, const Object& table) {
    const QString name = reader.fields.value(u"table").toString();
    return !name.isEmpty() && foldName(name) == foldName(table.name());
}

/// The kind of object that a column's cells name, by the column's index.
std::map<int, Kind> namingColumns(const Model& model, const Object& table) {
    static const std::map<QString, Kind> kByContent = {{"resources", Kind::Resource},
                                                       {"entity_types", Kind::Entity},
                                                       {"stations", Kind::Module},
                                                       {"sequences", Kind::Sequence}};
    static const std::map<QString, Kind> kByKey = {
        {"station_column", Kind::Module}, {"sequence_column", Kind::Sequence}, {"entity_column", Kind::Entity}};
    std::map<int, Kind> kinds;
    const QJsonArray columns = table.fields.value(u"columns").toArray();
    for (int i = 0; i < columns.size(); ++i) {
        if (const auto found = kByContent.find(columns[i][u"holds"].toString()); found != kByContent.end()) {
            kinds.emplace(i, found->second);
        }
    }
    for (const Object& reader : allObjects(model)) {
        for (const auto& [key, kind] : kByKey) {
            if (reader.fields.contains(key) && reads(reader, table)) {
                kinds.emplace(columnIndex(table, reader.fields.value(key).toString()), kind);
            }
        }
    }
    kinds.erase(-1);
    return kinds;
}

/// Rewrites each Table(row, "Column") of a text, also one that gives the row of another.
QString withColumnRenamed(QString text, const QStringList& tables, const QString& table, const QString& from,
                          const QString& to) {
    const QString pattern = R"re((?<![\w.])%1\s*\((?:[^(),"]|(\((?:[^()"]|"[^"]*"|(?1))*\)))*,\s*"(%2)"\s*\))re";
    const QRegularExpression cell(
        pattern.arg(QRegularExpression::escape(table), QRegularExpression::escape(from)),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    for (auto match = cell.match(text); match.hasMatch(); match = cell.match(text, match.capturedStart() + 1)) {
        // The longest name wins, so "Old orders" is not "Orders".
        const QString upToName = text.left(match.capturedStart() + table.size());
        const auto isLonger = [&](const QString& other) {
            const qsizetype start = upToName.size() - other.size();
            return other.size() > table.size() && upToName.endsWith(other, Qt::CaseInsensitive) &&
                   (start == 0 || !upToName[start - 1].isLetterOrNumber());
        };
        if (std::ranges::none_of(tables, isLonger)) {
            text.replace(match.capturedStart(2), match.capturedLength(2), to);
        }
    }
    return text;
}

void redirectColumn(Model& model, const Object& table, const QString& from, const QString& to) {
    for (const Object& object : allObjects(model)) {
        const auto rewrite = [&](const FieldPath& path, const QString& text) {
            if (text.contains('"')) {
                setField(model, object.id, path,
                         withColumnRenamed(text, model.names(Kind::Table), table.name(), from, to));
            }
        };
        forEachExpression(object, rewrite);
        const QJsonArray source = object.fields.value(u"source").toArray();
        for (int line = 0; line < source.size(); ++line) {
            rewrite({"source", line}, source[line].toString());
        }
        if (reads(object, table)) {
            forEachField(object, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
                if (field.type == FieldType::Column && foldName(value.toString()) == foldName(from)) {
                    setField(model, object.id, path, to);
                }
            });
        }
    }
}

}  // namespace

QSet<QString> namesInCells(const Model& model, const Object& table, Kind kind) {
    QSet<QString> names;
    const QJsonArray rows = table.fields.value(u"rows").toArray();
    for (const auto& [column, named] : namingColumns(model, table)) {
        for (qsizetype row = 0; named == kind && row < rows.size(); ++row) {
            names.insert(rows[row][column].toString());
        }
    }
    names.remove({});
    return names;
}

void redirectCells(Model& model, const Renamings& names) {
    for (const Object& table : std::vector(model.objects(Kind::Table))) {
        QJsonArray rows = table.fields.value(u"rows").toArray();
        bool hasChanged = false;
        for (const auto& [column, kind] : namingColumns(model, table)) {
            for (qsizetype row = 0; row < rows.size(); ++row) {
                QJsonArray cells = rows.at(row).toArray();
                const QString name = cells.at(column).toString();
                if (const auto found = names.find({kind, foldName(name)}); found != names.end() && !name.isEmpty()) {
                    cells.replace(column, found->second);
                    rows.replace(row, cells);
                    hasChanged = true;
                }
            }
        }
        if (hasChanged) {
            setField(model, table.id, {"rows"}, rows);
        }
    }
}

bool isColumnName(const Object& object, const FieldPath& path) {
    return object.kind == Kind::Table && path.size() == 3 && path.back() == PathStep("name");
}

void renameColumn(Model& model, ObjectId table, const FieldPath& path, const QString& name) {
    const Object before = *model.find(table);
    const QString from = valueAt(before.fields, path).toString();
    const QString to =
        usableName(name, foldName(name.trimmed()) != foldName(from) && columnIndex(before, name.trimmed()) >= 0);
    // With a file, the entry only says which of the file's columns has a setting.
    if (!from.isEmpty() && before.fields.contains(u"rows") && PathStep(columnIndex(before, from)) == path[1]) {
        redirectColumn(model, before, from, to);
    }
    setField(model, table, path, to);
}

}  // namespace sojourn
