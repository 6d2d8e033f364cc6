#include "editor/document/edits.h"

#include "editor/document/fresh_names.h"
#include "editor/document/references.h"
#include "editor/document/scopes.h"
#include "editor/document/submodel_edits.h"
#include "editor/layout/layout.h"
#include "engine/model/names.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QMap>
#include <QSet>

#include <algorithm>

namespace sojourn {
namespace {

using NamesByKind = QMap<Kind, QSet<QString>>;

/// What to take out when a reference's object is gone: an exit, a set's member, or a line of resources or failures.
/// Any other stays for the check to report, since the model would mean something else without it.
FieldPath partToDrop(const Object& object, const Reference& reference) {
    const FieldPath& path = reference.path;
    if (path.front() == PathStep("resources") || path.front() == PathStep("failures")) {
        return {path.begin(), path.end() - 1};
    }
    return object.kind == Kind::Set || object.fieldAt(path)->type == FieldType::Exit ? path : FieldPath();
}

void dropReferences(Model& model, const NamesByKind& gone) {
    for (const Object& object : allObjects(model)) {
        std::vector<FieldPath> dropped;
        for (const Reference& reference : referencesOf(object)) {
            if (gone.value(reference.kind).contains(foldName(reference.name)) &&
                model.find(reference.kind, reference.name) == nullptr) {
                dropped.push_back(partToDrop(object, reference));
            }
        }
        std::erase(dropped, FieldPath());
        // From the back, so that the indices of the others stay right.
        std::for_each(dropped.rbegin(), dropped.rend(),
                      [&](const FieldPath& path) { setField(model, object.id, path, QJsonValue::Undefined); });
    }
}

/// A later module of the same name must not inherit the settings of a queue that nobody waits in.
void dropUnusedQueues(Model& model, QSet<QString> foldedNames) {
    for (const Kind kind : kQueueOwnerKinds) {
        for (const Object& owner : model.objects(kind)) {
            foldedNames.remove(foldName(waitingQueueOf(owner)));
            for (const auto& partner : owner.fields.value(u"partners").toArray()) {
                foldedNames.remove(foldName(partner.toObject().value(u"queue").toString()));
            }
        }
    }
    for (const QString& name : foldedNames) {
        if (const Object* queue = model.find(Kind::Queue, name)) {
            model.remove(queue->id);
        }
    }
}

std::vector<ObjectId> withContents(const Model& model, const std::vector<ObjectId>& ids) {
    std::vector<ObjectId> all = ids;
    for (const ObjectId id : ids) {
        if (const Object* object = model.find(id); object != nullptr && object->kind == Kind::Submodel) {
            std::ranges::transform(contentsOf(model, id), std::back_inserter(all), &Object::id);
        }
    }
    return all;
}

void addResourceLine(Model& model, ObjectId module, ObjectId resource) {
    if (!model.find(module)->uses("resources")) {
        const QString key = model.find(module)->fieldAt({"resources"})->onlyIf.key;
        setField(model, module, {key}, QJsonValue::Undefined);  // The default action seizes and releases.
    }
    const QString name = model.find(resource)->name();
    QJsonArray lines = model.find(module)->fields.value(u"resources").toArray();
    for (const auto& line : std::as_const(lines)) {
        if (foldName(line.toObject().value(u"resource").toString()) == foldName(name)) {
            return;
        }
    }
    lines.append(QJsonObject{{"resource", name}});
    setField(model, module, {"resources"}, lines);
}

}  // namespace

void setField(Model& model, ObjectId id, const FieldPath& path, const QJsonValue& value) {
    model.setFields(id, withValueAt(model.find(id)->fields, path, value));
}

QJsonObject starterFields(const TypeSpec& type) {
    QJsonObject values = type.starter;
    if (type.kind == Kind::Module) {
        values.insert("type", type.type);
    } else if (type.kind == Kind::Method) {
        values.insert("source", QJsonArray{"-- " + QCoreApplication::translate(
                                                       "sojourn::Document", "Say what it does, then write its steps."),
                                           ""});
    }
    return values;
}

ObjectId addObject(Model& model, const TypeSpec& type, const QJsonObject& fields, ObjectId scope) {
    QJsonObject values = starterFields(type);
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        values.insert(field.key(), field.value());
    }
    FreshNames names(model);
    const QString wish = values.value(u"name").toString().trimmed();
    values.insert("name",
                  names.take(type.kind, wish.isEmpty() ? numbered(type.kind, type.label.translated(), 1) : wish));
    if (isUse({ObjectId::None, type.kind, values}) && !values.contains(u"submodel")) {
        const ObjectId submodel = addObject(model, specOf(Kind::Submodel), {});
        values.insert("submodel", model.find(submodel)->name());
    }
    // A queue that is added by its name is one that entities already wait in, and stays what it is.
    if (type.field("in", values) != nullptr && !values.contains(u"in") &&
        (type.kind != Kind::Queue || wish.isEmpty())) {
        values.insert("in", membershipOf(model, scope));
    }
    const ObjectId id = model.append(type.kind, values);
    if (type.kind == Kind::Submodel) {
        addStarterPorts(model, id);
    }
    placeNewNodes(model);
    return id;
}

void removeObjects(Model& model, const std::vector<ObjectId>& chosen) {
    const std::vector<ObjectId> ids = withContents(model, chosen);
    NamesByKind gone;
    QSet<QString> ownQueues;
    std::for_each(ids.rbegin(), ids.rend(), [&](ObjectId id) {
        const Object* object = model.find(id);
        if (object == nullptr || object->kind == Kind::Header || object->kind == Kind::Run) {
            return;
        }
        if (object->kind == Kind::Module || object->kind == Kind::Resource || object->kind == Kind::Failure) {
            gone[object->kind].insert(foldName(object->name()));
        }
        if (std::ranges::count(kQueueOwnerKinds, object->kind) > 0) {
            ownQueues.insert(foldName(ownQueueName(object->name())));
        }
        model.remove(id);
    });
    dropReferences(model, gone);
    dropUnusedQueues(model, ownQueues);
}

void moveNodes(Model& model, const std::unordered_map<ObjectId, QPointF>& positions) {
    for (const auto& [id, position] : positions) {
        if (model.find(id) != nullptr) {
            setField(model, id, {"at"}, QJsonArray{position.x(), position.y()});
        }
    }
}

void placeNewNodes(Model& model) {
    Positions positions = missingPositions(model);
    std::erase_if(positions, [&](const auto& entry) { return model.find(entry.first)->fields.contains(u"at"); });
    moveNodes(model, positions);
}

void connectExit(Model& model, ExitId exit, ObjectId target) {
    const Object* module = model.find(exit.module);
    const std::vector<ModuleExit> exits = module != nullptr ? exitsOf(*module) : std::vector<ModuleExit>();
    if (exit.index >= std::ssize(exits)) {
        return;
    }
    const FieldPath& path = exits[exit.index].path;
    const Object* to = model.find(target);
    if (to == nullptr) {
        if (!valueAt(module->fields, path).isUndefined()) {
            setField(model, exit.module, path, QJsonValue::Undefined);
        }
        return;
    }
    // An exit holds a name, so a target whose name is missing or stands for another module needs one of its own.
    if (to->name().isEmpty() || model.find(Kind::Module, to->name()) != to) {
        const QString wish = to->name().isEmpty() ? to->spec().label.translated() + " 1" : to->name();
        setField(model, target, {"name"}, FreshNames(model).take(Kind::Module, wish));
    }
    setField(model, exit.module, path, model.find(target)->name());
}

bool canUse(const Object& module, Kind kind) {
    const bool isUsable = kind == Kind::Resource || kind == Kind::Method;
    return isUsable && module.kind == Kind::Module &&
           module.spec().field(kind == Kind::Method ? "method" : "resources", module.fields) != nullptr;
}

void useNode(Model& model, ObjectId module, ObjectId used) {
    if (const Object& node = *model.find(used); node.kind == Kind::Method) {
        setField(model, module, {"method"}, node.name());
    } else {
        addResourceLine(model, module, used);
    }
}

}  // namespace sojourn
