#pragma once

#include "engine/model/object.h"

namespace sojourn {

/// A column of a data table. Where an object has one of many keys, two columns stand for all of them.
struct FieldColumn {
    enum class Shows { Field, ChosenKey, ChosenValue };

    Shows shows = Shows::Field;
    FieldSpec heading;  ///< For ChosenKey, a Choice among the keys.

    /// The description of this column's cell for an object with these fields.
    const FieldSpec& fieldIn(const TypeSpec& type, const QJsonObject& fields) const;
    QJsonValue valueIn(const TypeSpec& type, const QJsonObject& fields) const;
};

/// The usual fields; only the name where the rest has an editor beside the table.
std::vector<FieldColumn> tableColumnsOf(const TypeSpec& type);

}  // namespace sojourn
