#include "engine/compile/shape_check.h"

#include "engine/expression/functions.h"
#include "engine/file/json_text.h"
#include "engine/model/names.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

bool isName(const QJsonValue& value) {
    return !value.toString().trimmed().isEmpty();
}

bool isExpression(const QJsonValue& value) {
    return value.isDouble() || value.isString() || value.isBool();
}

bool isListOf(const QJsonValue& value, const std::function<bool(const QJsonValue&)>& test) {
    const QJsonArray list = value.toArray();
    return !list.isEmpty() && std::all_of(list.begin(), list.end(), test);
}

bool isTable(const QJsonValue& value) {
    return isListOf(value, [columns = value[0].toArray().size()](const QJsonValue& row) {
        return isListOf(row, isExpression) && row.toArray().size() == columns;
    });
}

bool isTimetable(const QJsonValue& value) {
    qsizetype rowsLeft = value.toArray().size();
    return isListOf(value, [&](const QJsonValue& row) {
        const qsizetype size = row.toArray().size();
        return isListOf(row, isExpression) && (--rowsLeft == 0 ? size <= 2 : size == 2);
    });
}

/// What the value should have been; empty if it is that.
Message expectedShape(const FieldSpec& field, const QJsonValue& value) {
    const auto unless = [](bool right, const char* wanted) { return right ? Message() : Message(wanted); };
    switch (field.type) {
    case FieldType::Name:
    case FieldType::Reference:
    case FieldType::Exit:
    case FieldType::Target:
    case FieldType::Column:
    case FieldType::Path:
        return unless(isName(value), QT_TRANSLATE_NOOP("Engine", "a name"));
    case FieldType::Text:
        return unless(field.required ? isName(value) : value.isString(), QT_TRANSLATE_NOOP("Engine", "a text"));
    case FieldType::Expression:
        return unless(isExpression(value), QT_TRANSLATE_NOOP("Engine", "a number or an expression"));
    case FieldType::Values:
        return unless(isExpression(value) || isListOf(value, isExpression) || isTable(value),
                      QT_TRANSLATE_NOOP("Engine", "a value, a list of values, or a list of rows of equal length"));
    case FieldType::Flag:
        return unless(value.isBool(), QT_TRANSLATE_NOOP("Engine", "true or false"));
    case FieldType::References:
        return unless(isListOf(value, isName), QT_TRANSLATE_NOOP("Engine", "a list of one or more names"));
    case FieldType::Position:
        return unless(isListOf(value, &QJsonValue::isDouble) && value.toArray().size() == 2,
                      QT_TRANSLATE_NOOP("Engine", "two numbers, [x, y]"));
    case FieldType::Rows:
        return unless(isListOf(value, &QJsonValue::isObject),
                      QT_TRANSLATE_NOOP("Engine", "a list of one or more rows in curly brackets"));
    case FieldType::Source:
        return unless(value == QJsonArray() || isListOf(value, &QJsonValue::isString),
                      QT_TRANSLATE_NOOP("Engine", "a list of lines"));
    case FieldType::Group:
        return unless(value.isObject(), QT_TRANSLATE_NOOP("Engine", "an object in curly brackets"));
    case FieldType::Timetable:
        return unless(
            isTimetable(value),
            QT_TRANSLATE_NOOP("Engine", "a list of [value, duration], of which only the last may be [value]"));
    case FieldType::Cells:
        return unless(
            value == QJsonArray() || isListOf(value, [](const QJsonValue& row) { return isListOf(row, isExpression); }),
            QT_TRANSLATE_NOOP("Engine", "a list of rows of numbers and texts"));
    case FieldType::Choice:
        break;
    }
    QStringList values;
    for (const Choice& choice : field.choices) {
        values.append(choice.value);
    }
    return values.contains(value.toString()) || (field.acceptsName && isName(value))
               ? Message()
               : Message(QT_TRANSLATE_NOOP("Engine", "one of %1"), {values.join(", ")});
}

Message missing(const FieldSpec& field) {
    if (field.type == FieldType::Exit) {
        return QT_TRANSLATE_NOOP("Engine", "This exit is not connected.");
    }
    const bool isList = field.type == FieldType::Rows || field.type == FieldType::References;
    return {isList ? QT_TRANSLATE_NOOP("Engine", "\"%1\" is empty. Add at least one.")
                   : QT_TRANSLATE_NOOP("Engine", "\"%1\" needs a value."),
            {field.label}};
}

/// Keys that the reader has already taken out of an object, or that say which description it has.
QStringList otherKeys(const FieldRef& record) {
    if (record.object.kind != Kind::Header) {
        return record.object.kind == Kind::Module && record.path.empty() ? QStringList("type") : QStringList();
    }
    QStringList keys = {"format", "run"};
    for (const Kind kind : kListedKinds) {
        keys.append(specOf(kind).type);
    }
    return keys;
}

void checkRecord(CompileContext& context, const FieldRef& record, const RecordSpec& spec);

void checkValue(CompileContext& context, const FieldRef& at, const FieldSpec& field, const QJsonValue& value) {
    if (const Message expected = expectedShape(field, value); !expected.isEmpty()) {
        const bool isBlank = value == "" || (value == QJsonArray() && field.required);
        context.error(at, "wrong_value",
                      isBlank ? missing(field)
                              : Message(QT_TRANSLATE_NOOP("Engine", "Expected %1, but found %2."),
                                        {expected, jsonLine(value).left(60)}));
    } else if (field.type == FieldType::Group) {
        checkRecord(context, at, *field.record);
    } else if (field.type == FieldType::Rows) {
        for (int row = 0; row < at.rowCount(); ++row) {
            checkRecord(context, at / row, *field.record);
        }
    }
}

void checkRecord(CompileContext& context, const FieldRef& record, const RecordSpec& spec) {
    const QJsonObject values = valueAt(record.object.fields, record.path).toObject();
    for (const QString& key : values.keys()) {
        if (const FieldSpec* field = spec.field(key, values); field == nullptr) {
            if (const QStringList others = otherKeys(record); !others.contains(key)) {
                context.error(
                    record / key, "unknown_key",
                    {QT_TRANSLATE_NOOP("Engine", "The key \"%1\" is not known. The nearest known one is \"%2\"."),
                     {key, nearestName(key, spec.keys() + others)}});
            }
        } else if (spec.applies(*field, values)) {
            checkValue(context, record / key, *field, values.value(key));
        } else {
            const auto displacing =
                std::ranges::find_if(field->unless, [&](const QString& other) { return values.contains(other); });
            context.warn(record / key, "ignored_key",
                         {displacing == field->unless.end() && field->onlyIf.values.isEmpty()
                              ? QT_TRANSLATE_NOOP("Engine", "\"%1\" has no effect without \"%2\".")
                              : QT_TRANSLATE_NOOP("Engine", "\"%1\" has no effect here, because of \"%2\"."),
                          {key, displacing != field->unless.end() ? *displacing : field->onlyIf.key}});
        }
    }
    for (const FieldSpec& field : spec.fields) {
        if (field.required && !values.contains(field.key) && spec.applies(field, values)) {
            context.error(record / field.key, field.type == FieldType::Exit ? "loose_exit" : "missing_value",
                          missing(field));
        }
    }
    const auto isChosen = [&](const QString& key) {
        return values.contains(key) && (spec.field(key, values)->type != FieldType::Flag || values.value(key) != false);
    };
    const auto chosen = std::ranges::count_if(spec.oneOf, isChosen);
    if (chosen > 1 || (chosen == 0 && !spec.oneOf.isEmpty() && spec.noneOf.isEmpty())) {
        context.error(record, "missing_value",
                      {chosen == 0             ? QT_TRANSLATE_NOOP("Engine", "One of these needs a value: %1.")
                       : spec.noneOf.isEmpty() ? QT_TRANSLATE_NOOP("Engine", "Give exactly one of %1.")
                                               : QT_TRANSLATE_NOOP("Engine", "Give at most one of %1."),
                       {spec.oneOf.join(", ")}});
    }
}

void checkObject(CompileContext& context, const Object& object) {
    if (object.kind != Kind::Module || moduleSpec(object.type()) != nullptr) {
        checkRecord(context, {object, {}}, object.spec());
        return;
    }
    QStringList types;
    for (const TypeSpec& spec : moduleSpecs()) {
        types.append(spec.type);
    }
    context.error({object, {"type"}}, "unknown_type",
                  withSuggestion({QT_TRANSLATE_NOOP("Engine", "The module type \"%1\" is not one of %2."),
                                  {object.type(), types.join(", ")}},
                                 object.type(), types));
}

bool isReserved(const Object& object) {
    const bool isValue =
        object.kind == Kind::Attribute || object.kind == Kind::Variable || object.kind == Kind::Expression;
    return isValue && isReservedName(object.name());
}

void checkNames(CompileContext& context, Kind kind) {
    QHash<QString, const Object*> byStreamKey;
    for (const Object& object : context.model.objects(kind)) {
        if (!isName(object.fields.value(u"name"))) {
            continue;
        }
        const Object*& sameKey = byStreamKey[foldName(object.streamKey())];
        if (context.model.find(kind, object.name()) != &object) {
            context.error({object, {"name"}}, "duplicate_name",
                          QT_TRANSLATE_NOOP("Engine", "Another object of this kind has the same name."));
        } else if (sameKey != nullptr) {
            context.error(
                {object, {"stream"}}, "duplicate_stream",
                {QT_TRANSLATE_NOOP("Engine",
                                   "\"%1\" has the same stream key, \"%2\", so both would draw the same numbers."),
                 {sameKey->name(), object.streamKey()}});
        } else if (isReserved(object)) {
            context.error({object, {"name"}}, "reserved_name",
                          QT_TRANSLATE_NOOP("Engine", "This name has another meaning in expressions."));
        }
        sameKey = &object;
    }
}

}  // namespace

void checkShapes(CompileContext& context) {
    checkObject(context, context.model.header());
    checkObject(context, context.model.run());
    for (const Kind kind : kListedKinds) {
        for (const Object& object : context.model.objects(kind)) {
            checkObject(context, object);
        }
        checkNames(context, kind);
    }
}

}  // namespace sojourn
