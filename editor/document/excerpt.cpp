#include "editor/document/excerpt.h"

#include "editor/document/edits.h"
#include "editor/document/fresh_names.h"
#include "editor/document/references.h"
#include "editor/document/renaming.h"
#include "editor/document/scopes.h"
#include "editor/layout/geometry.h"
#include "engine/expression/symbols.h"
#include "engine/model/names.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>
#include <unordered_set>

namespace sojourn {
namespace {

/// The objects, and the data that they name directly or through other data, in the model's order. Data that `known`
/// has a namesake of is left out, with all that only it names, and so is the submodel `home`.
std::vector<Object> withTheirData(const Model& model, std::vector<ObjectId> pending, ObjectId home,
                                  const Model& known = {}) {
    const SymbolTable symbols(model);
    std::unordered_set<ObjectId> taken(pending.begin(), pending.end());
    const auto take = [&](const Object& object) {
        if (object.id != home && taken.insert(object.id).second) {
            pending.push_back(object.id);
        }
    };
    while (!pending.empty()) {
        const Object& object = *model.find(pending.back());
        pending.pop_back();
        for (const ObjectId id : dataNamedBy(model, symbols, object)) {
            if (const Object& data = *model.find(id); known.find(data.kind, data.name()) == nullptr) {
                take(data);
            }
        }
        if (object.kind == Kind::Submodel) {
            std::ranges::for_each(contentsOf(model, object.id), take);
        }
    }
    std::vector<Object> objects = allObjects(model);
    std::erase_if(objects, [&](const Object& object) { return !taken.contains(object.id); });
    return objects;
}

/// An excerpt has no entry for the submodel that its nodes were copied from, so they count as its main model's.
bool isCopiedNode(const Model& excerpt, const Object& object) {
    const bool isNode = object.kind == Kind::Module ||
                        ((object.kind == Kind::Resource || object.kind == Kind::Method) && object.position());
    return isNode && scopeOf(excerpt, object) == ObjectId::None;
}

std::vector<ObjectId> copiedNodes(const Model& excerpt) {
    std::vector<ObjectId> nodes;
    for (const Object& object : allObjects(excerpt)) {
        if (isCopiedNode(excerpt, object)) {
            nodes.push_back(object.id);
        }
    }
    return nodes;
}

/// The copied nodes, and what is in a submodel that the model lacks, must not be taken for the model's namesakes.
void renameClashes(Model& excerpt, const Model& model) {
    const FreshNames inModel(model);
    FreshNames fresh(model);
    fresh.avoid(excerpt);
    std::map<ObjectId, QString> names;
    for (const Object& object : allObjects(excerpt)) {
        const bool isInNewSubmodel =
            scopeOf(excerpt, object) != ObjectId::None && model.find(Kind::Submodel, submodelOf(object)) == nullptr;
        const bool followsOwner = object.kind == Kind::Queue && object.name().endsWith(ownQueueName({}));
        if ((isCopiedNode(excerpt, object) || (isInNewSubmodel && !followsOwner)) &&
            !foldName(object.name()).isEmpty() && inModel.isTaken(object.kind, object.name())) {
            names[object.id] = fresh.take(object.kind, object.name().trimmed());
        }
    }
    renameObjects(excerpt, names);
}

void removePorts(Model& excerpt) {
    std::vector<ObjectId> ports = copiedNodes(excerpt);
    std::erase_if(ports, [&](ObjectId id) { return !isPort(excerpt.find(id)->spec()); });
    removeObjects(excerpt, ports);
}

QRectF boundsOfNodes(const Model& excerpt, const std::vector<ObjectId>& nodes) {
    QRectF bounds;
    for (const ObjectId id : nodes) {
        if (const std::optional<QPointF> position = positionOf(*excerpt.find(id))) {
            bounds |= QRectF(*position, shapeOf(excerpt, *excerpt.find(id)).size);
        }
    }
    return bounds;
}

/// A time that names no unit must not change its meaning unnoticed. A method has no key for that, so it gets a comment.
void noteUnit(Object& object, const QString& unit) {
    if (object.uses("units") && !object.fields.contains(u"units")) {
        object.fields.insert("units", unit);
    } else if (QJsonArray source = object.fields.value(u"source").toArray(); !source.isEmpty()) {
        const QString note = QCoreApplication::translate("sojourn::Document",
                                                         "Check its times: it comes from a model that counts in %1.");
        source.prepend("-- " + note.arg(unit));
        object.fields.insert("source", source);
    }
}

}  // namespace

Model excerptOf(const Model& model, const Positions& nodes) {
    std::vector<ObjectId> ids;
    for (const auto& [id, position] : nodes) {
        ids.push_back(id);
    }
    const ObjectId home = ids.empty() ? ObjectId::None : scopeOf(model, *model.find(ids.front()));
    Model excerpt;
    excerpt.setFields(excerpt.run().id, {{"units", baseUnitOf(model)}});
    for (Object& object : withTheirData(model, ids, home)) {
        if (const ObjectId scope = scopeOf(model, object); scope != home && scope != ObjectId::None) {
            excerpt.append(object.kind, object.fields);
            continue;
        }
        for (const ModuleExit& exit : exitsOf(object)) {
            if (const Object* target = targetOf(model, exit); target == nullptr || !nodes.contains(target->id)) {
                object.fields = withValueAt(object.fields, exit.path, QJsonValue::Undefined);
            }
        }
        object.fields.remove("at");
        const ObjectId copy = excerpt.append(object.kind, object.fields);
        if (nodes.contains(object.id)) {
            moveNodes(excerpt, {{copy, nodes.at(object.id)}});
        }
    }
    return excerpt;
}

std::vector<ObjectId> insertExcerpt(Model& model, Model excerpt, const std::function<QPointF(const QRectF&)>& place,
                                    ObjectId scope) {
    if (scope == ObjectId::None) {
        removePorts(excerpt);
    }
    renameClashes(excerpt, model);
    const std::vector<ObjectId> copied = copiedNodes(excerpt);
    const std::vector<Object> objects = withTheirData(excerpt, copied, ObjectId::None, model);
    const QRectF bounds = boundsOfNodes(excerpt, copied);
    const QPointF offset = place(bounds) - bounds.topLeft();
    FreshNames keys(model);
    std::vector<ObjectId> nodes;
    for (Object object : objects) {
        object.fields.remove("stream");
        if (object.uses("stream") && keys.isTaken(object.kind, object.name())) {
            object.fields.insert("stream", keys.take(object.kind, object.name()));
        }
        if (baseUnitOf(model) != baseUnitOf(excerpt)) {
            noteUnit(object, baseUnitOf(excerpt));
        }
        const bool isCopied = isCopiedNode(excerpt, object);
        // Data that was shared stays shared, and data that went with the nodes goes with them still.
        if (isCopied || (object.fields.contains(u"in") && scopeOf(excerpt, object) == ObjectId::None)) {
            object.fields.insert("in", membershipOf(model, scope));
        }
        const ObjectId id = model.append(object.kind, object.fields);
        if (const std::optional<QPointF> position = positionOf(object); position && isCopied) {
            moveNodes(model, {{id, *position + offset}});
        }
        if (isCopied) {
            nodes.push_back(id);
        }
    }
    placeNewNodes(model);
    return nodes;
}

}  // namespace sojourn
