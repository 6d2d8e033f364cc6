#pragma once

#include "engine/expression/syntax.h"
#include "engine/model/model.h"

// Who names whom in a model.
namespace sojourn {

/// A place where an object names another: an exit, a Reference field, one entry of a References field, or a Choice
/// that holds a name.
struct Reference {
    FieldPath path;
    Kind kind = Kind::Module;
    QString name;
};

std::vector<Reference> referencesOf(const Object& object);
/// The references that an object makes by leaving a key out: a Create's entity type and a module's own queue.
std::vector<Reference> impliedReferencesOf(const Object& object);

/// Every expression and assignment target of an object, those in lists too.
void forEachExpression(const Object& object, const std::function<void(const FieldPath&, const QString&)>& visit);
QStringList expressionsOf(const Object& object);
/// Of an expression with an error, the names before it. `wanted` settles a name that several kinds share.
std::vector<NameUse> namesIn(const QString& expression, const SymbolTable& symbols,
                             std::optional<SymbolKind> wanted = std::nullopt);

/// The entries other than modules that an object names in any way.
std::vector<ObjectId> dataNamedBy(const Model& model, const SymbolTable& symbols, const Object& object);

/// A set's members, or the resources that a module's lines name directly or through a set, each once.
std::vector<ObjectId> resourcesOf(const Model& model, const Object& user);

/// The resources of a module, and the method that it calls.
std::vector<ObjectId> nodesUsedBy(const Model& model, const Object& module);

/// The kinds of object that may have a queue called NAME.Queue.
inline constexpr std::array kQueueOwnerKinds = {Kind::Module, Kind::Method, Kind::Failure};

/// The queue of a module, of a method that seizes or of a failure whose repair does; empty if it has none.
QString waitingQueueOf(const Object& object);
QString baseUnitOf(const Model& model);
QString ownQueueName(const QString& ownerName);

/// Copies, so that the model may be changed while they are visited.
std::vector<Object> allObjects(const Model& model);

}  // namespace sojourn
