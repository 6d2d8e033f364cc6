#include "editor/document/excerpt.h"

#include "editor/document/edits.h"
#include "editor/document/fresh_names.h"
#include "editor/document/references.h"
#include "editor/document/renaming.h"
#include "editor/layout/geometry.h"
#include "engine/expression/symbols.h"
#include "engine/model/names.h"
#include "engine/script/keywords.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <unordered_set>

namespace sojourn {
namespace {

/// The objects, and the data that they name directly or through other data, in the model's order. Data that `known`
/// has a namesake of is left out, with all that only it names.
std::vector<Object> withTheirData(const Model& model, std::vector<ObjectId> pending, const Model& known = {}) {
    const SymbolTable symbols(model);
    std::unordered_set<ObjectId> taken(pending.begin(), pending.end());
    while (!pending.empty()) {
        const Object& object = *model.find(pending.back());
        pending.pop_back();
        for (const ObjectId id : dataNamedBy(model, symbols, object)) {
            const Object& data = *model.find(id);
            if (known.find(data.kind, data.name()) == nullptr && taken.insert(id).second) {
                pending.push_back(id);
            }
        }
    }
    std::vector<Object> objects = allObjects(model);
    std::erase_if(objects, [&](const Object& object) { return !taken.contains(object.id); });
    return objects;
}

bool isCopiedNode(const Object& object) {
    return object.kind == Kind::Module ||
           ((object.kind == Kind::Resource || object.kind == Kind::Method) && object.position());
}

std::vector<ObjectId> copiedNodes(const Model& excerpt) {
    std::vector<ObjectId> nodes;
    for (const Object& object : allObjects(excerpt)) {
        if (isCopiedNode(object)) {
            nodes.push_back(object.id);
        }
    }
    return nodes;
}

/// Renames the copied nodes whose names the model has, and their own queues with them.
void renameClashes(Model& excerpt, const Model& model) {
    const FreshNames inModel(model);
    FreshNames names(model);
    names.avoid(excerpt);
    QString expressions;
    for (const Object& object : allObjects(excerpt)) {
        expressions += foldName((expressionsOf(object) + sourceLines(object)).join('\n')) + '\n';
    }
    std::vector<Renaming> renamings;
    for (const Object& node : allObjects(excerpt)) {
        if (!isCopiedNode(node) || foldName(node.name()).isEmpty() || !inModel.isTaken(node.kind, node.name())) {
            continue;
        }
        const QString name = names.take(node.kind, node.name().trimmed());
        // A full rename reads the whole excerpt, so it is kept for the few names that an expression may hold.
        if (expressions.contains(foldName(node.name()))) {
            renameObject(excerpt, node.id, name);
            continue;
        }
        renamings.push_back({node.kind, node.name(), name});
        if (!waitingQueueOf(node).isEmpty()) {
            renamings.push_back({Kind::Queue, ownQueueName(node.name()), ownQueueName(name)});
        }
    }
    redirect(excerpt, renamings);
    for (const Renaming& renaming : renamings) {
        if (const Object* object = excerpt.find(renaming.kind, renaming.from)) {
            setField(excerpt, object->id, {"name"}, renaming.to);
        }
    }
}

QRectF boundsOfNodes(const std::vector<Object>& objects) {
    QRectF bounds;
    for (const Object& object : objects) {
        if (const std::optional<QPointF> position = positionOf(object)) {
            bounds |= QRectF(*position, shapeOf(object).size);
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
    Model excerpt;
    excerpt.setFields(excerpt.run().id, {{"units", baseUnitOf(model)}});
    for (Object& object : withTheirData(model, ids)) {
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

std::vector<ObjectId> insertExcerpt(Model& model, Model excerpt, const std::function<QPointF(const QRectF&)>& place) {
    renameClashes(excerpt, model);
    const std::vector<Object> objects = withTheirData(excerpt, copiedNodes(excerpt), model);
    const QRectF bounds = boundsOfNodes(objects);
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
        const ObjectId id = model.append(object.kind, object.fields);
        if (const std::optional<QPointF> position = positionOf(object)) {
            moveNodes(model, {{id, *position + offset}});
        }
        if (isCopiedNode(object)) {
            nodes.push_back(id);
        }
    }
    placeNewNodes(model);
    return nodes;
}

}  // namespace sojourn
