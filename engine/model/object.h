#pragma once

#include "engine/model/field_path.h"
#include "engine/model/schema.h"

#include <QPointF>

#include <functional>
#include <optional>

namespace sojourn {

/// A module or an entry of data, exactly as a file holds it. Wrong and unknown keys are kept, so nothing is lost.
struct Object {
    ObjectId id = ObjectId::None;
    Kind kind = Kind::Module;
    QJsonObject fields;

    QString name() const { return fields.value(u"name").toString(); }
    /// A module's type; empty for other kinds.
    QString type() const { return fields.value(u"type").toString(); }
    const TypeSpec& spec() const;
    /// The description of the field that a path leads to or into; null if its key is unknown.
    const FieldSpec* fieldAt(const FieldPath& path) const;
    /// The value at a path, else that field's default, else undefined.
    QJsonValue valueOrDefault(const FieldPath& path) const;
    /// Whether the object's other keys give this one a meaning, as a Process's action does for its resources.
    bool uses(const QString& key) const;
    std::optional<QPointF> position() const;
    QString streamKey() const;

    bool operator==(const Object&) const = default;
};

/// Calls `visit` for each known field that has a value, those inside rows and groups too.
void forEachField(const Object& object,
                  const std::function<void(const FieldPath&, const FieldSpec&, const QJsonValue&)>& visit);

struct ModuleExit {
    FieldPath path;
    QString target;  ///< Empty if it is not connected.
};

/// Every exit of a module, connected or not, in the order of its description.
std::vector<ModuleExit> exitsOf(const Object& module);

/// The submodel that an object belongs to; empty for the main model.
QString submodelOf(const Object& object);
/// The queue that a module's entities, or a failure's repairs, wait in; empty if they never wait.
QString queueNameOf(const Object& module);

/// An Expression field's value as it is typed: 2.5 or EXPO(5).
QString expressionText(const QJsonValue& value);

}  // namespace sojourn
