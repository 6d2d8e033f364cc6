#include "widgets/form/field_text.h"

#include "editor/flowchart/node_text.h"
#include "engine/file/json_text.h"
#include "engine/model/object.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace sojourn {
namespace {

constexpr int kArrayDimensions = 2;

bool isListOf(const QJsonValue& value, const std::function<bool(const QJsonValue&)>& fits) {
    const QJsonArray items = value.toArray();
    return value.isArray() && std::all_of(items.begin(), items.end(), fits);
}

bool fitsValues(const QJsonValue& value, int dimensions) {
    if (value.isArray() && dimensions > 0) {
        return isListOf(value, [&](const QJsonValue& item) { return fitsValues(item, dimensions - 1); });
    }
    return value.isDouble() || value.isString() || value.isBool();
}

QJsonValue numberOrText(const QString& text) {
    static const QRegularExpression kNumber(R"(^-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$)");
    bool inRange = false;
    const double number = text.toDouble(&inRange);
    return inRange && kNumber.match(text).hasMatch() ? QJsonValue(number) : QJsonValue(text);
}

/// Splits at the commas that are outside all brackets and quotes. Nothing if those do not pair up.
std::optional<QStringList> splitItems(const QString& text) {
    QStringList items(1);
    int depth = 0;
    bool quoted = false;
    for (const QChar character : text) {
        quoted = quoted != (character == '"');
        if (!quoted) {
            depth += character == '(' || character == '[' ? 1 : 0;
            depth -= character == ')' || character == ']' ? 1 : 0;
        }
        if (depth < 0) {
            return std::nullopt;
        }
        if (character == ',' && depth == 0 && !quoted) {
            items.append(QString());
        } else {
            items.last() += character;
        }
    }
    return depth == 0 && !quoted ? std::optional(items) : std::nullopt;
}

QJsonValue parseValues(const QString& text, int dimensions) {
    if (dimensions == 0 || !text.startsWith('[') || !text.endsWith(']')) {
        return numberOrText(text);
    }
    const std::optional<QStringList> items = splitItems(text.sliced(1, text.size() - 2));
    if (!items) {
        return text;
    }
    QJsonArray list;
    for (const QString& item : *items) {
        if (item.trimmed().isEmpty()) {
            return text;
        }
        list.append(parseValues(item.trimmed(), dimensions - 1));
    }
    return list;
}

QString valuesText(const QJsonValue& value) {
    if (!value.isArray()) {
        return expressionText(value);
    }
    QStringList items;
    for (const auto& item : value.toArray()) {
        items.append(valuesText(item));
    }
    return '[' + items.join(", ") + ']';
}

/// A Values field that is always one list, so that it is typed without brackets.
bool isPlainList(const FieldSpec& field) {
    return field.key == "percentiles";
}

QJsonValue firstValueOf(const RecordSpec& record, const QJsonObject& row) {
    const auto first =
        std::ranges::find_if(record.fields, [&](const FieldSpec& each) { return row.contains(each.key); });
    return first != record.fields.end() ? row.value(first->key) : QJsonValue();
}

/// Names each entry of a list, and each row by its first value.
QString listSummary(const FieldSpec& field, const QJsonArray& list) {
    QStringList names;
    for (const auto& item : list) {
        names.append(expressionText(field.record != nullptr ? firstValueOf(*field.record, item.toObject()) : item));
    }
    return names.join(", ");
}

bool isTimetable(const QJsonValue& value) {
    qsizetype rowsLeft = value.toArray().size();
    return isListOf(value, [&](const QJsonValue& row) {
        const qsizetype size = row.toArray().size();
        const bool isLast = --rowsLeft == 0;
        return fitsValues(row, 1) && (size == 2 || (size == 1 && isLast));
    });
}

}  // namespace

bool fitsField(const FieldSpec& field, const QJsonValue& value) {
    if (value.isUndefined()) {
        return true;
    }
    switch (field.type) {
    case FieldType::Expression:
        return fitsValues(value, 0);
    case FieldType::Values:
        return fitsValues(value, kArrayDimensions);
    case FieldType::Flag:
        return value.isBool();
    case FieldType::Choice:
        return (field.acceptsName && value.isString()) ||
               std::ranges::find(field.choices, value.toString(), &Choice::value) != field.choices.end();
    case FieldType::Timetable:
        return isTimetable(value);
    case FieldType::Cells:
        return isListOf(value, &QJsonValue::isArray);
    case FieldType::References:
    case FieldType::Source:
        return isListOf(value, &QJsonValue::isString);
    case FieldType::Position:
        return isListOf(value, &QJsonValue::isDouble) && value.toArray().size() == 2;
    case FieldType::Rows:
        return isListOf(value, &QJsonValue::isObject);
    case FieldType::Group:
        return value.isObject();
    default:
        return value.isString();
    }
}

QString fieldText(const FieldSpec& field, const QJsonValue& value) {
    if (!fitsField(field, value) || value.isObject()) {
        return jsonLine(value);
    }
    if (field.type == FieldType::Choice && value.isString()) {
        const auto choice = std::ranges::find(field.choices, value.toString(), &Choice::value);
        return choice != field.choices.end() ? choice->label.translated() : value.toString();
    }
    if (field.type == FieldType::Timetable || field.type == FieldType::Cells) {
        const qsizetype rows = value.toArray().size();
        return rows == 1 ? QCoreApplication::translate("sojourn::FieldEditor", "1 row")
                         : QCoreApplication::translate("sojourn::FieldEditor", "%L1 rows").arg(rows);
    }
    if (isPlainList(field) && value.isArray() && fitsValues(value, 1)) {
        return listSummary(field, value.toArray());
    }
    if (field.type == FieldType::Rows || field.type == FieldType::References) {
        return listSummary(field, value.toArray());
    }
    return field.type == FieldType::Source ? gistOf(value.toVariant().toStringList()) : valuesText(value);
}

QJsonValue fieldValue(const FieldSpec& field, const QString& text) {
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty()) {
        return QJsonValue::Undefined;
    }
    if (isPlainList(field) && !trimmed.startsWith('[')) {
        const QJsonValue list = parseValues('[' + trimmed + ']', 1);
        return list.isArray() ? list : trimmed;
    }
    if (field.type == FieldType::Values) {
        return parseValues(trimmed, kArrayDimensions);
    }
    return field.type == FieldType::Expression ? numberOrText(trimmed) : trimmed;
}

bool isOptionalGroup(const FieldSpec& field) {
    return field.type == FieldType::Group && !field.whenUnset.isEmpty();
}

QString unsetText(const FieldSpec& field) {
    if (field.required) {
        return {};
    }
    return field.defaultValue.isUndefined() ? field.whenUnset.translated() : fieldText(field, field.defaultValue);
}

}  // namespace sojourn
