#pragma once

#include "engine/model/schema.h"

// Between a field's value in the model and the text that a user types for it.
namespace sojourn {

/// Whether the field's editor can show this value without losing any of it. An undefined value always fits.
bool fitsField(const FieldSpec& field, const QJsonValue& value);

/// Whether it is a Group that may be left out as a whole, which differs from leaving out each of its keys.
bool isOptionalGroup(const FieldSpec& field);

/// A value as it is typed. A choice gives its label, and nested values give a summary.
QString fieldText(const FieldSpec& field, const QJsonValue& value);

/// What typed text stands for; undefined if it is blank. Text that makes no sense is kept, for the check to report.
QJsonValue fieldValue(const FieldSpec& field, const QString& text);

/// What leaving the field out means.
QString unsetText(const FieldSpec& field);

}  // namespace sojourn
