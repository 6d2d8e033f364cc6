#include "engine/model/object.h"

#include <QJsonArray>
#include <QLocale>

namespace sojourn {
namespace {

using FieldVisitor = std::function<void(const FieldPath&, const FieldSpec&, const QJsonValue&)>;

/// Visits the fields that have a value, and those that apply but have none.
void walk(const RecordSpec& record, const QJsonObject& values, const FieldPath& path, const FieldVisitor& visit) {
    for (const FieldSpec& field : record.fields) {
        const QJsonValue value = values.value(field.key);
        if (record.field(field.key, values) != &field || (value.isUndefined() && !record.applies(field, values))) {
            continue;
        }
        const FieldPath inner = path / field.key;
        visit(inner, field, value);
        if (field.type == FieldType::Group) {
            walk(*field.record, value.toObject(), inner, visit);
        } else if (field.type == FieldType::Rows) {
            const QJsonArray rows = value.toArray();
            for (int i = 0; i < rows.size(); ++i) {
                walk(*field.record, rows[i].toObject(), inner / i, visit);
            }
        }
    }
}

}  // namespace

const TypeSpec& Object::spec() const {
    const TypeSpec* known = kind == Kind::Module ? moduleSpec(type()) : nullptr;
    return known != nullptr ? *known : specOf(kind);
}

const FieldSpec* Object::fieldAt(const FieldPath& path) const {
    const RecordSpec* record = &spec();
    const FieldSpec* field = nullptr;
    QJsonValue value = fields;
    for (const PathStep& step : path) {
        const auto* key = std::get_if<QString>(&step);
        if (key == nullptr) {
            value = value[std::get<int>(step)];
            continue;
        }
        field = record != nullptr ? record->field(*key, value.toObject()) : nullptr;
        if (field == nullptr) {
            return nullptr;
        }
        record = field->record;
        value = value[*key];
    }
    return field;
}

QJsonValue Object::valueOrDefault(const FieldPath& path) const {
    QJsonValue value = valueAt(fields, path);
    const FieldSpec* field = value.isUndefined() ? fieldAt(path) : nullptr;
    return field != nullptr ? field->defaultValue : value;
}

bool Object::uses(const QString& key) const {
    const FieldSpec* field = spec().field(key, fields);
    return field != nullptr && spec().applies(*field, fields);
}

std::optional<QPointF> Object::position() const {
    const QJsonArray at = fields.value(u"at").toArray();
    if (at.size() != 2 || !at[0].isDouble() || !at[1].isDouble()) {
        return std::nullopt;
    }
    return QPointF(at[0].toDouble(), at[1].toDouble());
}

QString Object::streamKey() const {
    return fields.value(u"stream").toString(name());
}

void forEachField(const Object& object, const FieldVisitor& visit) {
    walk(object.spec(), object.fields, {}, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
        if (!value.isUndefined()) {
            visit(path, field, value);
        }
    });
}

std::vector<ModuleExit> exitsOf(const Object& module) {
    std::vector<ModuleExit> exits;
    walk(module.spec(), module.fields, {}, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
        if (field.type == FieldType::Exit) {
            exits.push_back({path, value.toString()});
        }
    });
    return exits;
}

QString submodelOf(const Object& object) {
    return object.fields.value(u"in").toString();
}

QString queueNameOf(const Object& module) {
    if (module.kind != Kind::Module) {
        return module.kind == Kind::Failure && module.fields.contains(u"resources") ? module.name() + ".Queue"
                                                                                    : QString();
    }
    return module.uses("queue") ? module.fields.value(u"queue").toString(module.name() + ".Queue") : QString();
}

QString expressionText(const QJsonValue& value) {
    if (value.isBool()) {
        return value.toBool() ? "true" : "false";
    }
    if (!value.isDouble()) {
        return value.toString();
    }
    const double number = value.toDouble();
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e16);
    return QString::number(number, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

}  // namespace sojourn
