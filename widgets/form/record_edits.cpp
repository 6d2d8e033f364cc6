#include "widgets/form/record_edits.h"

#include "widgets/form/field_text.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

QJsonObject withoutStaleKeys(const RecordSpec& oldRecord, const QJsonObject& before, const RecordSpec& newRecord,
                             QJsonObject after) {
    for (const QString& key : after.keys()) {
        const FieldSpec* was = applyingField(oldRecord, key, before);
        const FieldSpec* now = applyingField(newRecord, key, after);
        if (was == nullptr || was == now || !fitsField(*was, after.value(key))) {
            continue;
        }
        if (now == nullptr || !fitsField(*now, after.value(key))) {
            after.remove(key);
        } else if (was->type == FieldType::Rows && now->type == FieldType::Rows) {
            QJsonArray rows;
            for (const auto& row : after.value(key).toArray()) {
                rows.append(withoutStaleKeys(*was->record, row.toObject(), *now->record, row.toObject()));
            }
            after.insert(key, rows);
        }
    }
    return after;
}

const RecordSpec& recordAt(const Object& object, const FieldPath& recordPath) {
    return recordPath.empty() ? object.spec() : *object.fieldAt(recordPath)->record;
}

QJsonObject withKey(const Object& object, const FieldPath& recordPath, const QString& key, const QJsonValue& value,
                    bool removeRivals) {
    const RecordSpec& record = recordAt(object, recordPath);
    const QJsonObject before = valueAt(object.fields, recordPath).toObject();
    QJsonObject after = before;
    for (const QString& rival : removeRivals ? record.oneOf : QStringList()) {
        after.remove(rival);
    }
    after.insert(key, value);
    after = withoutStaleKeys(record, before, record, after);
    const bool emptyGroup =
        after.isEmpty() && !recordPath.empty() && std::holds_alternative<QString>(recordPath.back());
    return withValueAt(object.fields, recordPath, emptyGroup ? QJsonValue(QJsonValue::Undefined) : after);
}

/// A Hold's condition stays when only its way of waking changes.
QJsonValue valueWhenChosen(const QJsonObject& values, const QString& key) {
    if (values.contains(key)) {
        return values.value(key);
    }
    const QHash<QString, QString> twins = {{"waituntil", "stopuntil"}, {"stopuntil", "waituntil"}};
    return twins.contains(key) && values.contains(twins[key]) ? values.value(twins[key]) : QJsonValue("");
}

}  // namespace

const FieldSpec* applyingField(const RecordSpec& record, const QString& key, const QJsonObject& values) {
    const FieldSpec* field = record.field(key, values);
    return field != nullptr && record.applies(*field, values) ? field : nullptr;
}

QJsonObject fieldsAfterEdit(const Object& object, const FieldPath& path, const QJsonValue& value) {
    const auto* key = std::get_if<QString>(&path.back());
    if (key == nullptr) {
        return withValueAt(object.fields, path, value);
    }
    const FieldPath recordPath(path.begin(), path.end() - 1);
    const RecordSpec& record = recordAt(object, recordPath);
    const QJsonObject values = valueAt(object.fields, recordPath).toObject();
    const auto isSoleChoice = [&](const QString& each) { return values.contains(each) == (each == *key); };
    if (value.isUndefined() && !record.noneOf.isEmpty() && record.oneOf.contains(*key) &&
        std::ranges::all_of(record.oneOf, isSoleChoice)) {
        return withValueAt(object.fields, path, "");  // Clearing the text must not make another choice.
    }
    const bool isNew = !value.isUndefined() && valueAt(object.fields, path).isUndefined();
    return withKey(object, recordPath, *key, value, isNew && record.oneOf.contains(*key));
}

QJsonObject fieldsAfterChoosing(const Object& object, const FieldPath& recordPath, const QString& key) {
    if (!recordAt(object, recordPath).noneOf.isEmpty()) {
        const QJsonObject values = valueAt(object.fields, recordPath).toObject();
        return withKey(object, recordPath, key,
                       key.isEmpty() ? QJsonValue(QJsonValue::Undefined) : valueWhenChosen(values, key), true);
    }
    const bool isFlag = object.fieldAt(recordPath / key)->type == FieldType::Flag;
    return withKey(object, recordPath, key, isFlag ? QJsonValue(true) : valueAt(object.fields, recordPath / key), true);
}

}  // namespace sojourn
