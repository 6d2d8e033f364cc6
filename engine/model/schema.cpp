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
    const auto isSet = [&](const QString& key) { return values.contains(key) && values.value(key) != false; };
    if (std::ranges::any_of(field.unless, isSet)) {
        return false;
    }
    const Condition& condition = field.onlyIf;
    if (condition.key.isEmpty()) {
        return true;
    }
    if (condition.values.isEmpty()) {
        return isSet(condition.key);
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

Message familyLabel(ModuleFamily family) {
    constexpr std::array kLabels = {QT_TRANSLATE_NOOP("Engine", "Basic"),
                                    QT_TRANSLATE_NOOP("Engine", "Waiting"),
                                    QT_TRANSLATE_NOOP("Engine", "Batches and copies"),
                                    QT_TRANSLATE_NOOP("Engine", "Routing"),
                                    QT_TRANSLATE_NOOP("Engine", "Data"),
                                    QT_TRANSLATE_NOOP("Engine", "Submodels")};
    return kLabels[static_cast<std::size_t>(family)];
}

const TypeSpec* moduleSpec(const QString& type) {
    const auto found = std::ranges::find(moduleSpecs(), type, &TypeSpec::type);
    return found != moduleSpecs().end() ? &*found : nullptr;
}

}  // namespace sojourn
