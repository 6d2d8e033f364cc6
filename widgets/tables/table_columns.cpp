#include "widgets/tables/table_columns.h"

#include <algorithm>

namespace sojourn {
namespace {

QString chosenKey(const TypeSpec& type, const QJsonObject& fields) {
    const auto found = std::ranges::find_if(type.oneOf, [&](const QString& key) { return fields.contains(key); });
    return found != type.oneOf.end() ? *found : type.oneOf.front();
}

FieldSpec chooserOf(const TypeSpec& type) {
    FieldSpec chooser = {
        .type = FieldType::Choice, .label = QT_TRANSLATE_NOOP("Engine", "Type"), .defaultValue = type.oneOf.front()};
    for (const QString& key : type.oneOf) {
        chooser.choices.push_back({key, type.field(key, {})->label});
    }
    return chooser;
}

}  // namespace

const FieldSpec& FieldColumn::fieldIn(const TypeSpec& type, const QJsonObject& fields) const {
    if (shows == Shows::ChosenKey) {
        return heading;
    }
    return *type.field(shows == Shows::Field ? heading.key : chosenKey(type, fields), fields);
}

QJsonValue FieldColumn::valueIn(const TypeSpec& type, const QJsonObject& fields) const {
    return shows == Shows::ChosenKey ? QJsonValue(chosenKey(type, fields)) : fields.value(fieldIn(type, fields).key);
}

std::vector<FieldColumn> tableColumnsOf(const TypeSpec& type) {
    using enum FieldColumn::Shows;
    const auto isLarge = [](const FieldSpec& field) {
        return field.type == FieldType::Timetable || field.type == FieldType::Cells;
    };
    if (std::ranges::any_of(type.fields, isLarge)) {
        return {{Field, type.fields.front()}};
    }
    std::vector<FieldColumn> columns;
    for (const FieldSpec& field : type.fields) {
        if (type.oneOf.size() <= 2 || !type.oneOf.contains(field.key)) {
            const bool isRepeat = !columns.empty() && columns.back().heading.key == field.key;
            if (field.type != FieldType::Position && !field.advanced && !isRepeat) {
                columns.push_back({Field, field});
            }
        } else if (field.key == type.oneOf.front()) {
            columns.push_back({ChosenKey, chooserOf(type)});
            columns.push_back({ChosenValue, {.type = FieldType::Values, .label = QT_TRANSLATE_NOOP("Engine", "Of")}});
        }
    }
    return columns;
}

}  // namespace sojourn
