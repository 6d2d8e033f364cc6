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

/// Arrive → Choose → Go, which routes by the sequence Plan to the stations Saw and Paint. At each, a Process leads to
/// another Route. The last leads on to Out, which jumps to the label End before Leave. Sawing has a set-up, and its
/// resource Blade a schedule and the failure Jam. The table Jobs holds the steps of the sequence Rush. The modules are
/// listed in no useful order.
Model routedShop();

/// Throws if there is no such object.
const Object& named(const Model& model, const QString& name, Kind kind = Kind::Module);

}  // namespace sojourn::testing
