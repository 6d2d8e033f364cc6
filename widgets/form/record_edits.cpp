#include "widgets/form/record_edits.h"

#include "widgets/form/field_text.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>

namespace sojourn {
namespace {

QJsonObject withoutStaleKeys(const RecordSpec& oldRecord, const QJsonObject& before, const RecordSpec& newRecord,
                             QJsonObject after) {
    const qsizetype keyCount = after.size();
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
    // A key that has gone may have given others their meaning.
    return after.size() < keyCount ? withoutStaleKeys(oldRecord, before, newRecord, after) : after;
}

const RecordSpec& recordAt(const Object& object, const FieldPath& recordPath) {
    return recordPath.empty() ? object.spec() : *object.fieldAt(recordPath)->record;
}

bool keepsBlankChoice(const RecordSpec& record, const FieldPath& recordPath) {
    return recordPath.empty() || !record.noneOf.isEmpty();
}

/// Beside a file, `columns` holds only settings, and a heading that the file lacks would be an error.
void dropPlainColumns(QJsonObject& table) {
    QJsonArray kept;
    for (const auto& column : table.value(u"columns").toArray()) {
        if (column.toObject().size() > 1) {
            kept.append(column);
        }
    }
    table.insert("columns", kept.isEmpty() ? QJsonValue(QJsonValue::Undefined) : kept);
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
    if (object.kind == Kind::Table && before.contains(u"rows") && after.contains(u"file") && removeRivals) {
        dropPlainColumns(after);
    }
    const bool emptyGroup = after.isEmpty() && !recordPath.empty() &&
                            std::holds_alternative<QString>(recordPath.back()) &&
                            !isOptionalGroup(*object.fieldAt(recordPath));
    return withValueAt(object.fields, recordPath, emptyGroup ? QJsonValue(QJsonValue::Undefined) : after);
}

QJsonValue blankValue(const FieldSpec& field) {
    if (field.type == FieldType::Rows || field.type == FieldType::Flag) {
        return QJsonValue::Undefined;
    }
    return field.type == FieldType::Cells ? QJsonValue(QJsonArray()) : QJsonValue("");
}

/// A Hold's condition stays when only its way of waking changes.
QJsonValue valueWhenChosen(const FieldSpec& field, const QJsonObject& values, bool keepsBlank) {
    if (field.type == FieldType::Flag) {
        return true;
    }
    if (values.contains(field.key) || !keepsBlank) {
        return values.value(field.key);
    }
    const QHash<QString, QString> twins = {{"waituntil", "stopuntil"}, {"stopuntil", "waituntil"}};
    const bool hasTwin = twins.contains(field.key) && values.contains(twins[field.key]);
    return hasTwin ? values.value(twins[field.key]) : blankValue(field);
}

QJsonArray arranged(const QJsonArray& list, const std::vector<int>& order, const QJsonValue& blank) {
    QJsonArray result;
    for (const int index : order) {
        result.append(index >= 0 && index < list.size() ? list[index] : blank);
    }
    return result;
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
    if (value.isUndefined() && keepsBlankChoice(record, recordPath) && record.oneOf.contains(*key) &&
        std::ranges::all_of(record.oneOf, isSoleChoice)) {
        // Clearing the text must not make another choice.
        return withValueAt(object.fields, path, blankValue(*record.field(*key, values)));
    }
    const bool isNew = !value.isUndefined() && valueAt(object.fields, path).isUndefined();
    return withKey(object, recordPath, *key, value, isNew && record.oneOf.contains(*key));
}

QJsonObject fieldsAfterChoosing(const Object& object, const FieldPath& recordPath, const QString& key) {
    const RecordSpec& record = recordAt(object, recordPath);
    const QJsonObject values = valueAt(object.fields, recordPath).toObject();
    const FieldSpec* field = record.field(key, values);
    const QJsonValue value = field != nullptr ? valueWhenChosen(*field, values, keepsBlankChoice(record, recordPath))
                                              : QJsonValue(QJsonValue::Undefined);
    return withKey(object, recordPath, key, value, true);
}

QJsonObject fieldsAfterArranging(const Object& object, const FieldPath& listPath, const std::vector<int>& order) {
    const QJsonValue blank = object.fieldAt(listPath)->record != nullptr ? QJsonValue(QJsonObject()) : QJsonValue("");
    const QJsonArray list = arranged(valueAt(object.fields, listPath).toArray(), order, blank);
    QJsonObject fields = fieldsAfterEdit(object, listPath, list.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list);
    if (object.kind == Kind::Table && fields.value(u"rows").isArray()) {
        QJsonArray rows;
        for (const auto& row : order.empty() ? QJsonArray() : fields.value(u"rows").toArray()) {
            rows.append(arranged(row.toArray(), order, ""));
        }
        fields.insert("rows", rows);
    }
    return fields;
}

std::vector<int> presentOrder(qsizetype count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

}  // namespace sojourn
