#pragma once

#include "engine/model/model.h"

// The names that a field's list offers.
namespace sojourn {

class Document;

/// Whether the field is edited in a box with a list of names.
bool offersNames(const FieldSpec& field);

/// Those that suit this field of `owner` and are within its reach.
QStringList offeredNames(const Document& document, const Object& owner, const FieldSpec& field);

/// The types of object that may be added to give a meaning to a name in this field.
std::vector<const TypeSpec*> addableTypes(const FieldSpec& field);

/// The submodel that holds what the field names: the one that is used for its ports and parameters, else the owner's.
QString submodelNamedIn(const Model& model, const Object& owner, const FieldSpec& field);

/// Whether objects of this kind can exist without an entry, as queues do.
bool needsNoEntry(Kind kind);

}  // namespace sojourn
