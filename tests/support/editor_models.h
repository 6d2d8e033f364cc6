#pragma once

#include "engine/model/model.h"

// Small models for the tests of the editor.
namespace sojourn::testing {

/// Parses the keys of a model file that follow "format".
Model modelWith(const QByteArray& keys);

/// Arrive → Take → Work → Free → Good? → Leave, and from Good? back to Take. Take and Free name the resource Drill,
/// and the separate Process Check names the set Staff of Ann and Bob.
Model workshop();

/// Arrive → Shop → Gate → Leave. Shop calls Buy, which seizes Till and calls Restock. Gate holds entities until the
/// method Open releases them.
Model shop();

/// Throws if there is no such object.
const Object& named(const Model& model, const QString& name, Kind kind = Kind::Module);

}  // namespace sojourn::testing
