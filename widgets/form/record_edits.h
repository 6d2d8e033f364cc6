#pragma once

#include "engine/model/object.h"

// An object's fields after an edit. Each edit also removes the keys that it leaves with no meaning, and no others.
namespace sojourn {

/// The description of `key` if it has a meaning in this record, else null.
const FieldSpec* applyingField(const RecordSpec& record, const QString& key, const QJsonObject& values);

/// An undefined value removes the key or list entry. A new key of a `oneOf` replaces the others.
QJsonObject fieldsAfterEdit(const Object& object, const FieldPath& path, const QJsonValue& value);

/// Makes `key` the only one of its `oneOf` in the record at `recordPath`. A Flag is set; others await their value.
/// Where having none of them has a meaning, an empty `key` asks for that. There, and at the top of an object, a key
/// that awaits its value is blank, so that the fields which depend on it apply.
QJsonObject fieldsAfterChoosing(const Object& object, const FieldPath& recordPath, const QString& key);

/// Gives a list the entries that it had at these indices, and a blank one for each -1. A table's cells move with
/// their columns.
QJsonObject fieldsAfterArranging(const Object& object, const FieldPath& listPath, const std::vector<int>& order);
/// The order that changes nothing.
std::vector<int> presentOrder(qsizetype count);

}  // namespace sojourn
