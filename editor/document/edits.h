#pragma once

#include "engine/model/model.h"

#include <unordered_map>

// Edits as plain functions of a model. Document::edit makes undo commands of them.
namespace sojourn {

/// An undefined value removes the key or row.
void setField(Model& model, ObjectId id, const FieldPath& path, const QJsonValue& value);

/// What a new object has, apart from its name and position.
QJsonObject starterFields(const TypeSpec& type);
/// See Document::add.
ObjectId addObject(Model& model, const TypeSpec& type, const QJsonObject& fields, ObjectId scope = ObjectId::None);
/// See Document::remove. The own queue of a module, method or failure goes with it, unless another waits there.
void removeObjects(Model& model, const std::vector<ObjectId>& chosen);

void moveNodes(Model& model, const std::unordered_map<ObjectId, QPointF>& positions);
/// Gives a position to each node that has none. One that is malformed stays, for the check to report.
void placeNewNodes(Model& model);

struct ExitId {
    ObjectId module = ObjectId::None;
    int index = 0;  ///< Into exitsOf(module).

    auto operator<=>(const ExitId&) const = default;
};

/// With no target, it disconnects the exit.
void connectExit(Model& model, ExitId exit, ObjectId target);

/// Whether the module calls a method, or has lines of resources or would have with another action.
bool canUse(const Object& module, Kind kind);
/// Makes the module call that method, or adds a line for that resource unless it has one.
void useNode(Model& model, ObjectId module, ObjectId used);

}  // namespace sojourn
