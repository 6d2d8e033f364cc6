#include "engine/file/files.h"
#include "engine/file/json_text.h"
#include "engine/file/model_file.h"

#include <QJsonArray>

namespace sojourn {
namespace {

QString recordText(const RecordSpec& record, const QJsonObject& values);

QString valueText(const FieldSpec& field, const QJsonValue& value) {
    if (field.type == FieldType::Source && value.isArray()) {
        QStringList lines;
        for (const auto& line : value.toArray()) {
            lines.append("\n      " + jsonLine(line));
        }
        return '[' + lines.join(',') + "\n    ]";
    }
    if (field.record != nullptr && value.isObject()) {
        return recordText(*field.record, value.toObject());
    }
    if (field.record == nullptr || !value.isArray()) {
        return jsonLine(value);
    }
    QStringList rows;
    for (const auto& row : value.toArray()) {
        rows.append(valueText(field, row));
    }
    return '[' + rows.join(", ") + ']';
}

QStringList members(const RecordSpec& record, const QJsonObject& values) {
    QStringList keys = QStringList("type") + record.keys() + values.keys();
    keys.removeDuplicates();
    QStringList members;
    for (const QString& key : keys) {
        const QJsonValue value = values.value(key);
        const FieldSpec* field = record.field(key, values);
        if (!value.isUndefined() && (field == nullptr || value != field->defaultValue)) {
            members.append(jsonLine(key) + ": " + (field != nullptr ? valueText(*field, value) : jsonLine(value)));
        }
    }
    return members;
}

QString recordText(const RecordSpec& record, const QJsonObject& values) {
    return '{' + members(record, values).join(", ") + '}';
}

}  // namespace

QByteArray modelText(const Model& model) {
    QStringList sections = {QString("\"format\": %1").arg(kFileFormat)};
    sections += members(model.header().spec(), model.header().fields);
    sections += "\"run\": " + recordText(model.run().spec(), model.run().fields);
    for (const Kind kind : kListedKinds) {
        QStringList lines;
        for (const Object& object : model.objects(kind)) {
            lines.append("\n    " + recordText(object.spec(), object.fields));
        }
        if (!lines.isEmpty() || kind == Kind::Module) {
            sections += jsonLine(specOf(kind).type) + ": [" + lines.join(',') + "\n  ]";
        }
    }
    return ("{\n  " + sections.join(",\n  ") + "\n}\n").toUtf8();
}

void saveModel(const Model& model, const QString& path) {
    writeFile(path, modelText(model));
}

}  // namespace sojourn
