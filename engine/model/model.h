#pragma once

#include "engine/model/object.h"

#include <QHash>

#include <unordered_map>

namespace sojourn {

/// A whole model as plain data. It may have errors in it. Any change invalidates pointers to its objects.
class Model {
public:
    Model();

    const Object& header() const { return objects(Kind::Header).front(); }
    const Object& run() const { return objects(Kind::Run).front(); }
    const std::vector<Object>& objects(Kind kind) const { return objects_[static_cast<std::size_t>(kind)]; }
    QStringList names(Kind kind) const;

    const Object* find(ObjectId id) const;
    /// The first object of that kind whose name folds alike, or null.
    const Object* find(Kind kind, const QString& name) const;
    /// The object's place among those of its kind.
    int indexOf(ObjectId id) const { return locations_.at(id).index; }

    ObjectId append(Kind kind, QJsonObject fields);
    /// An id that no object of this model has had, for `insert`.
    ObjectId newId() { return ObjectId{++lastId_}; }
    void insert(Object object, int index);
    void remove(ObjectId id);
    void setFields(ObjectId id, QJsonObject fields);

private:
    struct Location {
        Kind kind;
        int index;
    };

    void locateFrom(Kind kind, int index);

    std::array<std::vector<Object>, kKindCount> objects_;
    std::array<QMultiHash<QString, ObjectId>, kKindCount> byFoldedName_;
    std::unordered_map<ObjectId, Location> locations_;
    std::uint32_t lastId_ = 0;
};

}  // namespace sojourn
