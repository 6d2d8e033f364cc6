#pragma once

#include "engine/model/kind.h"
#include "engine/model/message.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

// One description of each type of object. It drives the file, the checks, the forms, the tables and the reference.
namespace sojourn {

enum class FieldType {
    Name,        ///< The object's own name.
    Text,        ///< Free text.
    Expression,  ///< A number, or a string that holds an expression.
    Values,      ///< An expression, a list of them, or a list of rows of them.
    Target,      ///< What an assignment writes to.
    Flag,        ///< true or false.
    Choice,      ///< One of `choices`.
    Reference,   ///< The name of an object of kind `refersTo`.
    References,  ///< A list of such names.
    Exit,        ///< The name of the module that an entity goes to.
    Position,    ///< [x, y] on the canvas.
    Rows,        ///< A list of records described by `record`.
    Source,      ///< A list of the lines of a method.
    Group,       ///< One record described by `record`.
    Timetable,   ///< A list of [value, duration]; the last may be [value].
    Cells,       ///< A list of rows of numbers and texts.
    Path,        ///< Of a file, from the model's folder.
    Column,      ///< The name of a column of the table that the object's `table` key names.
};

constexpr bool holdsExpressions(FieldType type) {
    return type == FieldType::Expression || type == FieldType::Values || type == FieldType::Target ||
           type == FieldType::Timetable || type == FieldType::Source;
}

struct Choice {
    QString value;
    Message label;
};

/// A field applies only where its record has `key` and, if `values` is not empty, that key has one of them.
struct Condition {
    QString key;
    QStringList values;
};

struct RecordSpec;

struct FieldSpec {
    QString key;
    FieldType type = FieldType::Expression;
    Message label;
    Message help;
    QJsonValue defaultValue = QJsonValue::Undefined;
    Message whenUnset;  ///< What leaving it out means, where no default value can say so.
    bool required = false;
    bool advanced = false;  ///< Rarely needed, so a form may fold it away, and a flowchart hide such an exit.
    std::vector<Choice> choices;
    Kind refersTo = Kind::Module;
    QString moduleType;        ///< The only type of module that a Reference may name.
    bool acceptsName = false;  ///< A Choice that may also be the name of an object of kind `refersTo`.
    bool isProse = false;      ///< A Text of several lines.
    bool declares = false;     ///< A Reference that may name an object which has no entry.
    const RecordSpec* record = nullptr;
    Condition onlyIf;
    QStringList unless;  ///< Any of these keys displaces this one.
};

struct RecordSpec {
    std::vector<FieldSpec> fields;  ///< In the file's order. Two may share a key if their conditions differ.
    QStringList oneOf;              ///< A record has exactly one of these keys.
    Message noneOf;                 ///< If not empty, a record may also have none of them, which means this.

    /// The description of `key` that applies to this record, else any of that key, else null.
    const FieldSpec* field(const QString& key, const QJsonObject& values) const;
    bool applies(const FieldSpec& field, const QJsonObject& values) const;
    /// The record's value for `key`, else its default, else undefined.
    QJsonValue valueOrDefault(const QString& key, const QJsonObject& values) const;
    QStringList keys() const;
};

enum class ModuleFamily { Basic, Waiting, Grouping, Routing, Data, Submodels };

Message familyLabel(ModuleFamily family);

struct TypeSpec : RecordSpec {
    Kind kind = Kind::Module;
    QString type;  ///< A module's `type`; for other kinds, the file's key for them, such as "state_sets".
    Message label;
    Message plural;
    Message help;
    bool hasEntry = false;  ///< Entities can be sent to this module.
    QJsonObject starter;    ///< What the editor fills in for a new object, so that it is ready to run.
    ModuleFamily family = ModuleFamily::Basic;
};

/// For Kind::Module this describes what all modules share, and stands in for a type that is not known.
const TypeSpec& specOf(Kind kind);
const std::vector<TypeSpec>& moduleSpecs();
/// Null if there is no such type.
const TypeSpec* moduleSpec(const QString& type);

}  // namespace sojourn
