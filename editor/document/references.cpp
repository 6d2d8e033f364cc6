#include "editor/document/references.h"

#include "editor/document/table_references.h"
#include "engine/expression/parser.h"
#include "engine/script/keywords.h"
#include "engine/script/method_parser.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

/// Visits a string, or each string of a list however deep.
void forEachString(const FieldPath& path, const QJsonValue& value,
                   const std::function<void(const FieldPath&, const QString&)>& visit) {
    if (!value.toString().isEmpty()) {
        visit(path, value.toString());
    }
    const QJsonArray list = value.toArray();
    for (int i = 0; i < list.size(); ++i) {
        forEachString(path / i, list[i], visit);
    }
}

void addResources(const Model& model, const Object& user, std::vector<ObjectId>& resources) {
    for (const Reference& reference : referencesOf(user)) {
        const bool leadsToResources = reference.kind == Kind::Resource || reference.kind == Kind::Set;
        const Object* named = leadsToResources ? model.find(reference.kind, reference.name) : nullptr;
        if (named != nullptr && named->kind == Kind::Set) {
            addResources(model, *named, resources);
        } else if (named != nullptr && std::ranges::find(resources, named->id) == resources.end()) {
            resources.push_back(named->id);
        }
    }
}

}  // namespace

std::vector<Reference> referencesOf(const Object& object) {
    std::vector<Reference> references;
    forEachField(object, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
        const bool isChosenName = field.acceptsName && std::ranges::find(field.choices, value.toString(),
                                                                         &Choice::value) == field.choices.end();
        if (field.type == FieldType::Exit || field.type == FieldType::Reference ||
            field.type == FieldType::References || isChosenName) {
            forEachString(path, value, [&](const FieldPath& place, const QString& name) {
                references.push_back({place, field.refersTo, name});
            });
        }
    });
    return references;
}

std::vector<Reference> impliedReferencesOf(const Object& object) {
    std::vector<Reference> references;
    for (const FieldSpec& field : object.spec().fields) {
        if (field.type == FieldType::Reference && !object.fields.contains(field.key) && object.uses(field.key)) {
            const QString name = field.key == u"queue" ? queueNameOf(object) : field.defaultValue.toString();
            if (!name.isEmpty()) {
                references.push_back({{field.key}, field.refersTo, name});
            }
        }
    }
    return references;
}

void forEachExpression(const Object& object, const std::function<void(const FieldPath&, const QString&)>& visit) {
    forEachField(object, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
        if (field.type == FieldType::Expression || field.type == FieldType::Values || field.type == FieldType::Target) {
            forEachString(path, value, visit);
        }
    });
}

QStringList expressionsOf(const Object& object) {
    QStringList expressions;
    forEachExpression(object, [&](const FieldPath&, const QString& text) { expressions.append(text); });
    return expressions;
}

std::vector<NameUse> namesIn(const QString& expression, const SymbolTable& symbols, std::optional<SymbolKind> wanted) {
    Scanner scanner(expression);
    Parser parser(scanner, symbols);
    try {
        parser.whole(wanted);
    } catch (const SyntaxFault&) {  // NOLINT(bugprone-empty-catch): the check reports it
    }
    return parser.uses();
}

std::vector<ObjectId> dataNamedBy(const Model& model, const SymbolTable& symbols, const Object& object) {
    std::vector<ObjectId> ids;
    for (const std::vector<Reference>& references : {referencesOf(object), impliedReferencesOf(object)}) {
        for (const Reference& reference : references) {
            if (const Object* named = model.find(reference.kind, reference.name)) {
                ids.push_back(named->id);
            }
        }
    }
    for (const QString& text : expressionsOf(object)) {
        for (const NameUse& use : namesIn(text, symbols)) {
            ids.push_back(use.symbol->owner);
        }
    }
    if (object.kind == Kind::Method) {
        for (const MethodSyntax::Use& use : parseMethod(object, symbols).uses) {
            ids.push_back(use.name.symbol->owner);
        }
    }
    if (const QString queue = waitingQueueOf(object); !queue.isEmpty() && model.find(Kind::Queue, queue) != nullptr) {
        ids.push_back(model.find(Kind::Queue, queue)->id);
    }
    if (object.kind == Kind::Table) {
        for (const Kind kind : {Kind::Resource, Kind::Entity, Kind::Sequence}) {
            for (const QString& name : namesInCells(model, object, kind)) {
                const Object* named = model.find(kind, name);
                ids.push_back(named != nullptr ? named->id : ObjectId::None);
            }
        }
    }
    std::erase_if(ids, [&](ObjectId id) { return model.find(id) == nullptr || model.find(id)->kind == Kind::Module; });
    return ids;
}

std::vector<ObjectId> resourcesOf(const Model& model, const Object& user) {
    std::vector<ObjectId> resources;
    if (user.kind == Kind::Set || user.uses("resources")) {
        addResources(model, user, resources);
    }
    return resources;
}

std::vector<ObjectId> nodesUsedBy(const Model& model, const Object& module) {
    std::vector<ObjectId> nodes = resourcesOf(model, module);
    const QString name = module.uses("method") ? module.fields.value(u"method").toString() : QString();
    if (const Object* method = name.isEmpty() ? nullptr : model.find(Kind::Method, name)) {
        nodes.push_back(method->id);
    }
    return nodes;
}

QString waitingQueueOf(const Object& object) {
    return object.kind == Kind::Method ? methodQueueName(object) : queueNameOf(object);
}

QString baseUnitOf(const Model& model) {
    return model.run().valueOrDefault({"units"}).toString();
}

QString ownQueueName(const QString& ownerName) {
    return ownerName + ".Queue";
}

std::vector<Object> allObjects(const Model& model) {
    std::vector<Object> objects = {model.run()};
    for (const Kind kind : kListedKinds) {
        objects.insert(objects.end(), model.objects(kind).begin(), model.objects(kind).end());
    }
    return objects;
}

}  // namespace sojourn
