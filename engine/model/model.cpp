#include "engine/model/model.h"

#include "engine/model/names.h"

namespace sojourn {
namespace {

std::size_t slot(Kind kind) {
    return static_cast<std::size_t>(kind);
}

}  // namespace

Model::Model() {
    append(Kind::Header, {});
    append(Kind::Run, {});
}

QStringList Model::names(Kind kind) const {
    QStringList names;
    for (const Object& object : objects(kind)) {
        names.append(object.name());
    }
    return names;
}

const Object* Model::find(ObjectId id) const {
    const auto found = locations_.find(id);
    return found != locations_.end() ? &objects(found->second.kind)[found->second.index] : nullptr;
}

const Object* Model::find(Kind kind, const QString& name) const {
    const Object* first = nullptr;
    for (auto [match, end] = byFoldedName_[slot(kind)].equal_range(foldName(name)); match != end; ++match) {
        const Object* object = find(*match);
        first = first == nullptr || object < first ? object : first;
    }
    return first;
}

ObjectId Model::append(Kind kind, QJsonObject fields) {
    const ObjectId id = newId();
    insert({id, kind, std::move(fields)}, static_cast<int>(objects(kind).size()));
    return id;
}

void Model::insert(Object object, int index) {
    const Kind kind = object.kind;
    byFoldedName_[slot(kind)].insert(foldName(object.name()), object.id);
    objects_[slot(kind)].insert(objects(kind).begin() + index, std::move(object));
    locateFrom(kind, index);
}

void Model::remove(ObjectId id) {
    const auto [kind, index] = locations_.at(id);
    byFoldedName_[slot(kind)].remove(foldName(objects(kind)[index].name()), id);
    objects_[slot(kind)].erase(objects(kind).begin() + index);
    locations_.erase(id);
    locateFrom(kind, index);
}

void Model::setFields(ObjectId id, QJsonObject fields) {
    const auto [kind, index] = locations_.at(id);
    Object& object = objects_[slot(kind)][index];
    byFoldedName_[slot(kind)].remove(foldName(object.name()), id);
    object.fields = std::move(fields);
    byFoldedName_[slot(kind)].insert(foldName(object.name()), id);
}

void Model::locateFrom(Kind kind, int index) {
    for (; index < std::ssize(objects(kind)); ++index) {
        locations_[objects(kind)[index].id] = {kind, index};
    }
}

}  // namespace sojourn
