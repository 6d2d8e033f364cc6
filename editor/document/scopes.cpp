#include "editor/document/scopes.h"

#include <algorithm>
#include <unordered_map>

namespace sojourn {
namespace {

ObjectId submodelNamed(const Model& model, const QString& name) {
    const Object* submodel = name.isEmpty() ? nullptr : model.find(Kind::Submodel, name);
    return submodel != nullptr ? submodel->id : ObjectId::None;
}

/// Climbs from a submodel to the main model, through each of its uses in turn.
class WayFinder {
public:
    WayFinder(const Model& model, ObjectId goal, std::size_t most) : model_(model), goal_(goal), most_(most) {
        for (const Object& module : model.objects(Kind::Module)) {
            if (const ObjectId used = submodelUsedBy(model, module); used != ObjectId::None) {
                uses_[used].push_back(module.id);
            }
        }
    }

    std::vector<ModelScope> ways() {
        climb(goal_);
        return ways_.empty() ? std::vector{ModelScope{goal_}} : ways_;
    }

private:
    void climb(ObjectId submodel) {
        if (submodel == ObjectId::None) {
            ways_.push_back({goal_, {path_.rbegin(), path_.rend()}});
            return;
        }
        if (!closed_.insert(submodel).second) {
            return;
        }
        const std::size_t known = ways_.size();
        for (const ObjectId use : uses_[submodel]) {
            if (ways_.size() < most_) {
                path_.push_back(use);
                climb(scopeOf(model_, *model_.find(use)));
                path_.pop_back();
            }
        }
        if (ways_.size() > known) {
            closed_.erase(submodel);
        }
    }

    const Model& model_;
    ObjectId goal_;
    std::size_t most_;
    std::unordered_map<ObjectId, std::vector<ObjectId>> uses_;
    std::unordered_set<ObjectId> closed_;  ///< On the path, or known to lead nowhere.
    std::vector<ObjectId> path_;
    std::vector<ModelScope> ways_;
};

}  // namespace

ObjectId scopeOf(const Model& model, const Object& object) {
    const QString name = submodelOf(object);
    return !name.isEmpty() && object.uses("in") ? submodelNamed(model, name) : ObjectId::None;
}

QJsonValue membershipOf(const Model& model, ObjectId submodel) {
    const Object* entry = model.find(submodel);
    return entry != nullptr ? QJsonValue(entry->name()) : QJsonValue(QJsonValue::Undefined);
}

std::vector<Object> contentsOf(const Model& model, ObjectId submodel, std::span<const Kind> kinds) {
    std::vector<Object> contents;
    for (const Kind kind : kinds) {
        std::ranges::copy_if(model.objects(kind), std::back_inserter(contents),
                             [&](const Object& object) { return scopeOf(model, object) == submodel; });
    }
    return contents;
}

bool isUse(const Object& object) {
    return object.kind == Kind::Module && object.type() == u"submodel";
}

bool isPort(const TypeSpec& type) {
    return type.type == u"entry" || type.type == u"exit";
}

ObjectId submodelUsedBy(const Model& model, const Object& object) {
    return isUse(object) ? submodelNamed(model, object.fields.value(u"submodel").toString()) : ObjectId::None;
}

std::unordered_set<ObjectId> submodelsWithin(const Model& model, ObjectId submodel) {
    std::unordered_multimap<ObjectId, ObjectId> nested;
    for (const Object& module : model.objects(Kind::Module)) {
        if (const ObjectId used = submodelUsedBy(model, module); used != ObjectId::None) {
            nested.emplace(scopeOf(model, module), used);
        }
    }
    std::unordered_set<ObjectId> within = {submodel};
    for (std::vector pending = {submodel}; !pending.empty();) {
        auto [inner, end] = nested.equal_range(pending.back());
        for (pending.pop_back(); inner != end; ++inner) {
            if (within.insert(inner->second).second) {
                pending.push_back(inner->second);
            }
        }
    }
    return within;
}

std::vector<ModelScope> waysInto(const Model& model, ObjectId submodel, std::size_t most) {
    return WayFinder(model, submodel, most).ways();
}

ModelScope settled(const Model& model, const ModelScope& scope) {
    ModelScope reached;
    for (const ObjectId id : scope.uses) {
        const Object* use = model.find(id);
        if (use == nullptr || scopeOf(model, *use) != reached.submodel ||
            submodelUsedBy(model, *use) == ObjectId::None) {
            break;
        }
        reached.submodel = submodelUsedBy(model, *use);
        reached.uses.push_back(id);
    }
    return reached == scope || model.find(scope.submodel) == nullptr ? reached
                                                                     : waysInto(model, scope.submodel).front();
}

QString instanceNameOf(const Model& model, const ModelScope& scope) {
    QStringList names;
    for (const ObjectId use : scope.uses) {
        names << model.find(use)->name();
    }
    return names.join('.');
}

const Object* moduleOrUseNamed(const Model& model, const QString& name) {
    const Object* found = name.isEmpty() ? nullptr : model.find(Kind::Module, name);
    for (qsizetype dot = name.indexOf('.'); found == nullptr && dot >= 0; dot = name.indexOf('.', dot + 1)) {
        const Object* outer = model.find(Kind::Module, name.left(dot));
        found = outer != nullptr && isUse(*outer) ? outer : nullptr;
    }
    return found;
}

}  // namespace sojourn
