#include "engine/model/schema.h"

#include <algorithm>

namespace sojourn {

const FieldSpec* RecordSpec::field(const QString& key, const QJsonObject& values) const {
    const FieldSpec* any = nullptr;
    for (const FieldSpec& field : fields) {
        if (field.key == key) {
            if (applies(field, values)) {
                return &field;
            }
            any = any != nullptr ? any : &field;
        }
    }
    return any;
}

bool RecordSpec::applies(const FieldSpec& field, const QJsonObject& values) const {
    const Condition& condition = field.onlyIf;
    if (condition.key.isEmpty()) {
        return true;
    }
    if (condition.values.isEmpty()) {
        return values.contains(condition.key);
    }
    return applies(*this->field(condition.key, values), values) &&
           condition.values.contains(valueOrDefault(condition.key, values).toString());
}

QJsonValue RecordSpec::valueOrDefault(const QString& key, const QJsonObject& values) const {
    if (const QJsonValue value = values.value(key); !value.isUndefined()) {
        return value;
    }
    const FieldSpec* described = field(key, values);
    return described != nullptr ? described->defaultValue : QJsonValue(QJsonValue::Undefined);
}

QStringList RecordSpec::keys() const {
    QStringList keys;
    for (const FieldSpec& field : fields) {
        keys.append(field.key);
    }
    keys.removeDuplicates();
    return keys;
}

const TypeSpec* moduleSpec(const QString& type) {
    const auto found = std::ranges::find(moduleSpecs(), type, &TypeSpec::type);
    return found != moduleSpecs().end() ? &*found : nullptr;
}

}  // namespace sojourn
