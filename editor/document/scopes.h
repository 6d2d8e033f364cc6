#pragma once

#include "engine/model/model.h"

#include <span>
#include <unordered_set>

// What belongs to which submodel. Wherever a submodel's id is wanted, None stands for the main model.
namespace sojourn {

/// One flowchart of a model, and the way to it.
struct ModelScope {
    ObjectId submodel = ObjectId::None;
    /// The Submodel modules that lead here from the main model, the outermost first. Empty if none does.
    std::vector<ObjectId> uses;

    bool operator==(const ModelScope&) const = default;
};

/// An object whose submodel does not exist counts as part of the main model, where it can be seen and put right.
ObjectId scopeOf(const Model& model, const Object& object);
/// The value of the key `in` for what belongs to that submodel; undefined for the main model.
QJsonValue membershipOf(const Model& model, ObjectId submodel);
/// Of these kinds, in this order.
std::vector<Object> contentsOf(const Model& model, ObjectId submodel, std::span<const Kind> kinds = kListedKinds);

bool isUse(const Object& object);
/// An Entry or an Exit, which has a meaning only in a submodel.
bool isPort(const TypeSpec& type);
/// None unless the object is a use of a submodel that exists.
ObjectId submodelUsedBy(const Model& model, const Object& object);
/// The submodel and all that it uses, however deep.
std::unordered_set<ObjectId> submodelsWithin(const Model& model, ObjectId submodel);

/// The first few ways into a submodel. There is always one, though it may have no uses.
std::vector<ModelScope> waysInto(const Model& model, ObjectId submodel, std::size_t most = 1);
/// The scope if the model still has it, else another way into its submodel, else the nearest scope around it.
ModelScope settled(const Model& model, const ModelScope& scope);
/// What a run calls this copy of the submodel: "Line 1.Cell A".
QString instanceNameOf(const Model& model, const ModelScope& scope);

/// The module with that name or, for the name of a copy such as "Cell A.Gate", the outermost use. Null if neither.
const Object* moduleOrUseNamed(const Model& model, const QString& name);

}  // namespace sojourn
