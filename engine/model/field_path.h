#pragma once

#include <QJsonObject>
#include <QString>

#include <variant>
#include <vector>

namespace sojourn {

/// The way to a value inside an object, by keys and 0-based indices: {"resources", 0, "quantity"}.
using PathStep = std::variant<QString, int>;
using FieldPath = std::vector<PathStep>;

FieldPath operator/(FieldPath path, PathStep step);

/// Spells a path for people, counting from 1: resources[1].quantity.
QString pathText(const FieldPath& path);

/// Undefined where the path leads nowhere.
QJsonValue valueAt(const QJsonObject& fields, const FieldPath& path);

/// An undefined value removes the key or list entry. An index one past the end appends.
QJsonObject withValueAt(const QJsonObject& fields, const FieldPath& path, const QJsonValue& value);

}  // namespace sojourn
