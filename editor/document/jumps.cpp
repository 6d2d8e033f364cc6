#include "editor/document/jumps.h"

#include "editor/document/references.h"
#include "editor/document/scopes.h"
#include "editor/document/table_references.h"

#include <algorithm>

namespace sojourn {
namespace {

/// The modules that an object names other than by its exits.
QStringList destinationsOf(const Object& object) {
    QStringList names;
    for (const Reference& reference : referencesOf(object)) {
        if (reference.kind == Kind::Module && object.fieldAt(reference.path)->type == FieldType::Reference) {
            names << reference.name;
        }
    }
    return names;
}

}  // namespace

bool jumps(const Object& module) {
    static const QStringList kTypes = {"route", "pick_station", "go_to_label", "go_to_entry"};
    return module.kind == Kind::Module && kTypes.contains(module.type());
}

bool isJumpTarget(const Object& module) {
    return module.type() == u"station" || module.type() == u"label";
}

std::vector<ObjectId> Jumps::from(const Object& module) {
    if (!jumps(module)) {
        return {};
    }
    const ObjectId scope = scopeOf(model_, module);
    if (module.fields.value(u"sequence").toBool()) {
        return stations(scope, Reach::Sequences);
    }
    return module.fields.contains(u"expression") ? stations(scope, Reach::Anywhere)
                                                 : shownIn(scope, destinationsOf(module));
}

std::vector<ObjectId> Jumps::shownIn(ObjectId scope, const QStringList& names) const {
    std::vector<ObjectId> ids;
    std::unordered_set<ObjectId> seen;
    for (const QString& name : names) {
        const Object* target = moduleOrUseNamed(model_, name);
        if (target != nullptr && scopeOf(model_, *target) == scope && seen.insert(target->id).second) {
            ids.push_back(target->id);
        }
    }
    return ids;
}

const std::vector<ObjectId>& Jumps::stations(ObjectId scope, Reach reach) {
    const auto [entry, isNew] = stations_.try_emplace({scope, reach});
    if (isNew) {
        const std::optional<QStringList> names = reach == Reach::Sequences ? stationsOfSequences() : std::nullopt;
        entry->second = shownIn(scope, names ? *names : allStations());
        std::ranges::sort(entry->second, {}, [this](ObjectId id) { return model_.indexOf(id); });
    }
    return entry->second;
}

std::optional<QStringList> Jumps::stationsOfSequences() const {
    QStringList names;
    std::unordered_set<ObjectId> tables;
    for (const Object& sequence : model_.objects(Kind::Sequence)) {
        names << destinationsOf(sequence);
        const Object* table = model_.find(Kind::Table, sequence.fields.value(u"table").toString());
        if (table != nullptr && table->fields.contains(u"file")) {
            return std::nullopt;
        }
        if (table != nullptr && tables.insert(table->id).second) {
            names << namesInCells(model_, *table, Kind::Module).values();
        }
    }
    return names;
}

// A use counts if there is a station in it.
QStringList Jumps::allStations() const {
    QStringList names;
    std::unordered_set<ObjectId> withStation;
    for (const Object& module : model_.objects(Kind::Module)) {
        if (module.type() == u"station") {
            names << module.name();
            withStation.insert(scopeOf(model_, module));
        }
    }
    withStation.erase(ObjectId::None);
    for (const Object& module : model_.objects(Kind::Module)) {
        if (withStation.contains(submodelUsedBy(model_, module))) {
            names << module.name();
        }
    }
    return names;
}

}  // namespace sojourn
