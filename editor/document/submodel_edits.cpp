#include "editor/document/submodel_edits.h"

#include "editor/document/edits.h"
#include "editor/document/fresh_names.h"
#include "editor/document/jumps.h"
#include "editor/document/references.h"
#include "editor/document/renaming.h"
#include "editor/document/scopes.h"
#include "editor/layout/geometry.h"
#include "editor/layout/layout.h"
#include "editor/layout/obstacles.h"
#include "engine/model/names.h"
#include "engine/model/submodels.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>
#include <map>

namespace sojourn {
namespace {

using PortsBySubmodel = std::unordered_map<ObjectId, std::vector<ObjectId>>;

PortsBySubmodel exitPortsOf(const Model& model) {
    PortsBySubmodel ports;
    for (const Object& module : model.objects(Kind::Module)) {
        if (module.type() == u"exit" && !module.name().isEmpty()) {
            ports[scopeOf(model, module)].push_back(module.id);
        }
    }
    return ports;
}

enum class OtherRows { Stay, Go, PassOn };

QJsonArray rowsFor(const Model& model, const std::vector<ObjectId>& ports, const QJsonArray& old, OtherRows others) {
    QJsonArray rows = others == OtherRows::Stay ? old : QJsonArray();
    for (const ObjectId port : ports) {
        const QString name = model.find(port)->name();
        const auto found = std::find_if(old.cbegin(), old.cend(), [&](const QJsonValue& row) {
            return foldName(row[u"port"].toString()) == foldName(name);
        });
        if (found == old.cend()) {
            QJsonObject row = others == OtherRows::PassOn ? old.at(rows.size()).toObject() : QJsonObject();
            row.insert("port", name);
            rows.append(row);
        } else if (others != OtherRows::Stay) {
            rows.append(*found);
        }
    }
    return rows;
}

/// Takes out the arguments and the entry port that belong to another submodel.
void dropForeignSettings(Model& model, const Object& use, ObjectId submodel) {
    const auto isForeign = [&](Kind kind, const QJsonValue& name) {
        const Object* named = name.isString() ? model.find(kind, name.toString()) : nullptr;
        return named != nullptr && scopeOf(model, *named) != submodel;
    };
    const QJsonArray arguments = use.fields.value(u"arguments").toArray();
    for (int row = static_cast<int>(arguments.size()) - 1; row >= 0; --row) {
        if (isForeign(Kind::Expression, arguments[row][u"parameter"])) {
            setField(model, use.id, {"arguments", row}, QJsonValue::Undefined);
        }
    }
    if (isForeign(Kind::Module, use.fields.value(u"entry"))) {
        setField(model, use.id, {"entry"}, QJsonValue::Undefined);
    }
}

/// Appends a module with a fresh name, and returns that name.
QString addModule(Model& model, FreshNames& names, const char* type, QJsonObject fields, QPointF position) {
    const QString wish = numbered(Kind::Module, moduleSpec(type)->label.translated(), 1);
    QString name = names.take(Kind::Module, fields.value(u"name").toString(wish));
    fields.insert("type", type);
    fields.insert("name", name);
    moveNodes(model, {{model.append(Kind::Module, fields), snapped(position)}});
    return name;
}

/// The methods init and endSim run because of their names, which a copy would not have.
bool canMoveIntoSubmodel(const Object& node) {
    const QString name = node.kind == Kind::Method ? foldName(node.name()) : QString();
    return !isPort(node.spec()) && name != u"init" && name != u"endsim";
}

class SubmodelMaker {
    Q_DECLARE_TR_FUNCTIONS(sojourn::Document)

public:
    SubmodelMaker(Model& model, std::vector<Object> nodes)
        : model_(model), names_(model), nodes_(std::move(nodes)), outer_(scopeOf(model, nodes_.front())) {
        for (const Object& node : nodes_) {
            inside_.insert(node.id);
            if (node.kind == Kind::Module) {
                area_ |= rectOf(node);
            } else {
                taken_.add(rectOf(node));
            }
        }
    }

    ObjectId make() {
        const QString wish = numbered(Kind::Submodel, specOf(Kind::Submodel).label.translated(), 1);
        submodel_ = names_.take(Kind::Submodel, wish);
        model_.append(Kind::Submodel, {{"name", submodel_}});
        findCrossings();
        QJsonObject fields = {{"name", submodel_}, {"submodel", submodel_}};
        fields.insert("in", membershipOf(model_, outer_));
        use_ = addModule(model_, names_, "submodel", fields, rectOf(nodes_.front()).topLeft());
        const ObjectId use = model_.find(Kind::Module, use_)->id;
        addEntries();
        addExits(use);
        alignUse(use);
        moveInside();
        return use;
    }

private:
    /// The connectors that cross the border on their way to one module.
    struct Crossing {
        Object target;
        std::vector<std::pair<ObjectId, FieldPath>> exits;
    };

    QRectF rectOf(const Object& node) const {
        return {positionOf(node).value_or(QPointF()), shapeOf(model_, node).size};
    }

    void findCrossings() {
        for (const Object& module : contentsOf(model_, outer_, kNodeKinds)) {
            const bool isInside = inside_.contains(module.id);
            if (!isInside) {
                outside_.add(rectOf(module));
            }
            for (const ModuleExit& exit : exitsOf(module)) {
                const Object* target = targetOf(model_, exit);
                if (target != nullptr && isInside != inside_.contains(target->id)) {
                    crossingTo(*target, isInside ? outward_ : inward_).exits.emplace_back(module.id, exit.path);
                } else if (target != nullptr && isInside) {
                    reached_.insert(target->id);
                }
            }
        }
        outside_.add(rectOf(nodes_.front()));
    }

    static Crossing& crossingTo(const Object& target, std::vector<Crossing>& crossings) {
        const auto found = std::ranges::find(crossings, target.id, [](const Crossing& each) { return each.target.id; });
        return found != crossings.end() ? *found : crossings.emplace_back(Crossing{target});
    }

    void lead(const Crossing& crossing, const QString& target) {
        for (const auto& [module, path] : crossing.exits) {
            setField(model_, module, path, target);
        }
    }

    /// In the column at `x`, in line with a port at that height, or else below what is there.
    QString addPort(const char* type, QJsonObject fields, double x, double height) {
        const NodeShape shape = shapeOf(model_, {ObjectId::None, Kind::Module, {{"type", type}}});
        QRectF place(QPointF(x, height - shape.entry.y()), shape.size);
        while (!taken_.within(place.adjusted(0, -kGrid, 0, kGrid)).empty()) {
            place.translate(0, kGrid);
        }
        taken_.add(place);
        fields.insert("in", submodel_);
        return addModule(model_, names_, type, fields, place.topLeft());
    }

    // A connector leads to a use's first entry port. The others are reached by way of a Go to Entry.
    void addEntries() {
        const auto head = std::ranges::find_if(nodes_, [this](const Object& node) {
            return node.spec().hasEntry && !reached_.contains(node.id) && !isJumpTarget(node);
        });
        if (inward_.empty() && head != nodes_.end()) {
            inward_.push_back({*head});
        }
        std::ranges::stable_sort(inward_, {}, [this](const Crossing& each) { return rectOf(each.target).left(); });
        for (const Crossing& crossing : inward_) {
            const QRectF target = rectOf(crossing.target);
            const QString port = addPort("entry", {{"next", crossing.target.name()}}, area_.left() - kColumnPitch,
                                         target.top() + shapeOf(model_, crossing.target).entry.y());
            if (&crossing == &inward_.front()) {
                lead(crossing, use_);
                continue;
            }
            QJsonObject fields = {{"into", use_}, {"entry", port}};
            fields.insert("in", membershipOf(model_, outer_));
            const QRectF place(outside_.freePlace(target.size(), target.topLeft()), target.size());
            outside_.add(place);
            lead(crossing, addModule(model_, names_, "go_to_entry", fields, place.topLeft()));
        }
    }

    /// The height of the exit at which its first connector starts.
    double heightOf(const Crossing& crossing) const {
        const Object& source = *model_.find(crossing.exits.front().first);
        const std::vector<ModuleExit> exits = exitsOf(source);
        const auto exit = std::ranges::find(exits, crossing.exits.front().second, &ModuleExit::path);
        return rectOf(source).top() + shapeOf(model_, source).exits[exit - exits.begin()].y();
    }

    // From top to bottom, so that connectors that did not cross before do not cross now.
    void addExits(ObjectId use) {
        std::ranges::stable_sort(outward_, {}, [this](const Crossing& each) { return heightOf(each); });
        for (int row = 0; const Crossing& crossing : outward_) {
            const QJsonObject name =
                outward_.size() > 1 ? QJsonObject{{"name", tr("To %1").arg(crossing.target.name())}} : QJsonObject();
            const QString port = addPort("exit", name, area_.right() + kColumnGap, heightOf(crossing));
            lead(crossing, port);
            setField(model_, use, {"exits", row++}, QJsonObject{{"port", port}, {"next", crossing.target.name()}});
        }
    }

    /// Puts its entry where that of the first module was, which keeps a straight connector straight.
    void alignUse(ObjectId use) {
        const Object& first = nodes_.front();
        const QPointF offset = shapeOf(model_, first).entry - shapeOf(model_, *model_.find(use)).entry;
        moveNodes(model_, {{use, snapped(rectOf(first).topLeft() + offset)}});
    }

    // To those outside, it is as if each node had been given the name of its copy.
    void moveInside() {
        std::map<ObjectId, QString> copyNames;
        for (const Object& node : nodes_) {
            const QString name = copyName(use_, node.name());
            keepSharedStatistic(model_, node, name);
            // Of several nodes with one name, the name stands for the first.
            if (model_.find(node.kind, node.name())->id == node.id && model_.find(node.kind, name) == nullptr) {
                copyNames[node.id] = name;
            }
        }
        Model seenFromOutside = model_;
        renameObjects(seenFromOutside, copyNames, inside_);
        for (const Object& object : allObjects(model_)) {
            const Object& seen = *seenFromOutside.find(object.id);
            if (inside_.contains(object.id)) {
                setField(model_, object.id, {"in"}, submodel_);
            } else if (object.kind == Kind::Queue && seen.name() != object.name()) {
                setField(model_, object.id, {"in"}, QJsonValue::Undefined);  // It goes where its owner goes.
            } else if (submodelOf(object) != submodel_) {
                model_.setFields(object.id, seen.fields);
            }
        }
    }

    Model& model_;
    FreshNames names_;
    std::vector<Object> nodes_;  ///< The use takes the place of the first.
    ObjectId outer_;
    std::unordered_set<ObjectId> inside_;
    std::unordered_set<ObjectId> reached_;  ///< By a connector from inside.
    QRectF area_;                           ///< Of the modules.
    QString submodel_;
    QString use_;
    std::vector<Crossing> inward_;
    std::vector<Crossing> outward_;
    Obstacles outside_;
    Obstacles taken_;  ///< What a new port must keep clear of.
};

}  // namespace

void addStarterPorts(Model& model, ObjectId submodel) {
    if (!contentsOf(model, submodel).empty()) {
        return;
    }
    constexpr int kColumnsBetween = 2;
    FreshNames names(model);
    const QJsonValue in = membershipOf(model, submodel);
    const QString exit = addModule(model, names, "exit", {{"in", in}}, {(kColumnsBetween + 1) * kColumnPitch, 0});
    addModule(model, names, "entry", {{"in", in}, {"next", exit}}, {});
}

void followExitPorts(const Model& before, Model& model) {
    if (model.objects(Kind::Submodel).empty()) {
        return;
    }
    PortsBySubmodel oldPorts = exitPortsOf(before);
    PortsBySubmodel ports = exitPortsOf(model);
    for (const Object& use : std::vector(model.objects(Kind::Module))) {
        const ObjectId submodel = submodelUsedBy(model, use);
        if (submodel == ObjectId::None) {
            continue;
        }
        const Object* old = before.find(use.id);
        OtherRows others = oldPorts[submodel] == ports[submodel] ? OtherRows::Stay : OtherRows::Go;
        if (old == nullptr || submodelUsedBy(before, *old) != submodel) {
            others = OtherRows::PassOn;
            dropForeignSettings(model, use, submodel);
        }
        const QJsonArray rows = use.fields.value(u"exits").toArray();
        if (const QJsonArray wanted = rowsFor(model, ports[submodel], rows, others); wanted != rows) {
            setField(model, use.id, {"exits"}, wanted.isEmpty() ? QJsonValue(QJsonValue::Undefined) : wanted);
        }
    }
}

ObjectId makeSubmodel(Model& model, const std::vector<ObjectId>& nodes) {
    std::vector<Object> moved;
    for (const ObjectId id : nodes) {
        if (const Object& node = *model.find(id); canMoveIntoSubmodel(node)) {
            moved.push_back(node);
        }
    }
    std::ranges::stable_sort(moved, {}, [](const Object& node) {
        const QPointF position = positionOf(node).value_or(QPointF());
        return std::tuple(node.kind != Kind::Module, position.x(), position.y());
    });
    return moved.empty() || moved.front().kind != Kind::Module ? ObjectId::None
                                                               : SubmodelMaker(model, std::move(moved)).make();
}

}  // namespace sojourn
