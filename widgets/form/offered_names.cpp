#include "widgets/form/offered_names.h"

#include "editor/document/document.h"
#include "editor/document/references.h"
#include "engine/expression/symbols.h"
#include "engine/model/names.h"
#include "engine/model/submodels.h"
#include "widgets/grid/table_file.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

struct Candidate {
    QString name;
    QString submodel;
};

bool namesState(const FieldSpec& field) {
    return field.type == FieldType::Text && field.key.endsWith("state");
}

bool namesPartOfUsedSubmodel(const FieldSpec& field) {
    return field.moduleType == "entry" || field.moduleType == "exit" || field.refersTo == Kind::Expression;
}

std::vector<Kind> kindsNamedBy(const FieldSpec& field) {
    return field.type == FieldType::Target ? std::vector{Kind::Attribute, Kind::Variable} : std::vector{field.refersTo};
}

/// Those of the owner's own resources, or else of every state set.
QStringList stateNames(const Model& model, const Object& owner, const FieldSpec& field) {
    const bool isOfFailure = field.key == "up_in_state";
    std::vector<Object> sets;
    for (const ObjectId resource : isOfFailure ? std::vector<ObjectId>() : resourcesOf(model, owner)) {
        if (const Object* set = model.find(Kind::StateSet, model.find(resource)->fields["state_set"].toString())) {
            sets.push_back(*set);
        }
    }
    QStringList names = isOfFailure ? QStringList("busy") : QStringList();
    for (const Object& set : sets.empty() ? model.objects(Kind::StateSet) : sets) {
        for (const auto& state : set.fields["states"].toArray()) {
            names.append(state.toObject().value(u"name").toString());
        }
    }
    return names;
}

QStringList valuesInModules(const Model& model, const QString& key) {
    QStringList names;
    for (const Object& module : model.objects(Kind::Module)) {
        names.append(module.fields.value(key).toString());
    }
    return names;
}

std::vector<Candidate> candidatesFor(const Model& model, const FieldSpec& field) {
    std::vector<Candidate> candidates;
    if (const auto symbolKind = symbolKindOf(field.refersTo); symbolKind && needsNoEntry(field.refersTo)) {
        const SymbolTable symbols(model);
        for (const Symbol& symbol : symbols.all(*symbolKind)) {
            candidates.push_back({symbol.name, scopeOfName(model, field.refersTo, symbol.name)});
        }
        return candidates;
    }
    for (const Kind kind : kindsNamedBy(field)) {
        for (const Object& object : model.objects(kind)) {
            if ((field.type != FieldType::Exit || object.spec().hasEntry) &&
                (field.moduleType.isEmpty() || object.type() == field.moduleType)) {
                candidates.push_back({object.name(), submodelOf(object)});
            }
        }
    }
    return candidates;
}

QStringList namesOf(const std::vector<Candidate>& candidates, const QString& submodel) {
    QStringList names;
    for (const Candidate& candidate : candidates) {
        if (candidate.submodel == submodel || foldName(candidate.submodel) == foldName(submodel)) {
            names.append(candidate.name);
        }
    }
    return names;
}

/// Such as "Cell A.Machine", for each use of a submodel that is directly in `submodel`.
QStringList namesOfCopies(const Model& model, const std::vector<Candidate>& candidates, const QString& submodel) {
    QStringList names;
    for (const Object& use : model.objects(Kind::Module)) {
        const QString used = use.fields.value(u"submodel").toString();
        if (!used.isEmpty() && foldName(submodelOf(use)) == foldName(submodel)) {
            for (const QString& name : namesOf(candidates, used)) {
                names.append(copyName(use.name(), name));
            }
        }
    }
    return names;
}

QStringList objectNames(const Model& model, const Object& owner, const FieldSpec& field) {
    const std::vector<Candidate> candidates = candidatesFor(model, field);
    const QString submodel = submodelNamedIn(model, owner, field);
    if (namesPartOfUsedSubmodel(field)) {
        return submodel.isEmpty() ? QStringList() : namesOf(candidates, submodel);
    }
    if (field.type == FieldType::Exit) {
        return namesOf(candidates, submodel);
    }
    return namesOf(candidates, submodel) + namesOf(candidates, {}) + namesOfCopies(model, candidates, submodel);
}

}  // namespace

bool offersNames(const FieldSpec& field) {
    using enum FieldType;
    return field.type == Reference || field.type == Exit || field.type == Target || field.type == Column ||
           namesState(field) || field.key == "storage";
}

QStringList offeredNames(const Document& document, const Object& owner, const FieldSpec& field) {
    const Model& model = document.model();
    QStringList names;
    if (field.type == FieldType::Column) {
        const Object* table = model.find(Kind::Table, owner.fields["table"].toString());
        names = table != nullptr ? headingsOf(document, *table) : QStringList();
    } else if (field.type == FieldType::Text) {
        names = namesState(field) ? stateNames(model, owner, field) : valuesInModules(model, field.key);
    } else {
        names = objectNames(model, owner, field);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

std::vector<const TypeSpec*> addableTypes(const FieldSpec& field) {
    if (field.type == FieldType::Target) {
        return {&specOf(Kind::Attribute), &specOf(Kind::Variable)};
    }
    if (field.type != FieldType::Reference || needsNoEntry(field.refersTo) || field.key == "in") {
        return {};
    }
    if (field.refersTo != Kind::Module) {
        return {&specOf(field.refersTo)};
    }
    const TypeSpec* type = moduleSpec(field.moduleType);
    if (type == nullptr || type->family == ModuleFamily::Submodels) {
        return {};
    }
    return {type};
}

QString submodelNamedIn(const Model& model, const Object& owner, const FieldSpec& field) {
    if (!namesPartOfUsedSubmodel(field)) {
        return submodelOf(owner);
    }
    const Object* use = owner.uses("into") ? model.find(Kind::Module, owner.fields["into"].toString()) : &owner;
    return use != nullptr ? use->fields["submodel"].toString() : QString();
}

bool needsNoEntry(Kind kind) {
    return kind == Kind::Queue || kind == Kind::Entity;
}

}  // namespace sojourn
