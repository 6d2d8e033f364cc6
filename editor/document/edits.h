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
ObjectId addObject(Model& model, const TypeSpec& type, const QJsonObject& fields);
/// See Document::remove. A module's own queue goes with it, unless another module waits there.
void removeObjects(Model& model, const std::vector<ObjectId>& ids);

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

/// Whether the module has lines of resources, or would have with another action.
bool takesResources(const Object& module);
/// Adds a line for the resource, unless the module has one.
void addResourceLine(Model& model, ObjectId module, ObjectId resource);

}  // namespace sojourn
