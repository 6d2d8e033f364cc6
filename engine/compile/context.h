#pragma once

#include "engine/expression/symbols.h"
#include "engine/program/program.h"
#include "engine/table/file_access.h"

#include <QSet>

namespace sojourn {

/// One field of one object.
struct FieldRef {
    const Object& object;
    FieldPath path;
    TextSpan span;

    FieldRef operator/(PathStep step) const { return {object, path / std::move(step)}; }
    bool isGiven() const { return !valueAt(object.fields, path).isUndefined(); }
    QJsonValue value() const { return object.valueOrDefault(path); }
    int rowCount() const;
    /// The place of a Choice's value among its choices; kNone if it has none, or a wrong one.
    int choice() const;
};

/// What the compiler knows of a table beyond its cells.
struct LoadedTable {
    struct Column {
        std::optional<SymbolKind> objectKind;
        bool holdsTimes = false;  ///< Dates or times of day, now in the base unit.
        Message mixture;          ///< Says which cell is unlike the others, if one is.
    };

    std::vector<Column> columns;
    std::vector<int> lines;  ///< Of each row, for messages.
    bool isFaulty = false;
};

/// What the parts of the compiler share. They all go on after an error, so that every fault is found in one pass;
/// a field of the wrong shape is reported once, by checkShapes, and the others pass over it in silence.
class CompileContext {
public:
    explicit CompileContext(const Model& source);

    void error(const FieldRef& field, const char* code, Message message);
    void warn(const FieldRef& field, const char* code, Message message);

    SiteId site(const FieldRef& field);
    FieldRef fieldAt(SiteId site) const {
        const Place& place = program.sites[site];
        return {*model.find(place.object), place.field, place.span};
    }
    /// The object that a Reference names. Null if it names none, and then an error unless it is empty.
    const Symbol* lookUp(const FieldRef& field, SymbolKind kind);
    /// The same for a kind that expressions cannot name.
    const Object* lookUp(const FieldRef& field, Kind kind);
    /// The same for a module of that type, which it gives by its place; kNone if there is none.
    int lookUpModule(const FieldRef& field, const QString& type);
    bool hasModule(const QString& type) const { return moduleTypes_.contains(type); }
    const Object& ownerOf(const Symbol& symbol) const { return *model.find(symbol.owner); }
    Category category(Allocation allocation);
    double text(const QString& text);
    RareStep addRare(RareAction action);
    /// Gives the first of that many new hidden attributes.
    int addHiddenAttributes(int count, double initial);
    /// The meter of a module, by its place. kNone, and an error, if no time passes in that module.
    int meterOf(const FieldRef& user, int module);
    /// A new record that receives the observations of a gauge.
    int tap(GaugeRef ref);
    /// The stream of the field's n-th draw.
    StreamId stream(const FieldRef& field, int draw);
    /// A stream that the model gives by number has that number as its key.
    StreamId streamWithKey(std::uint64_t key);

    const Model& model;
    const SymbolTable symbols;
    FileAccess access;
    std::function<QString(ObjectId)> originalName;  ///< Of a copy in a submodel, without the name of the use.
    Program program;
    std::vector<LoadedTable> tables;
    /// The resource or source that the fields in hand are compiled for, where several use one object. It keys their
    /// streams.
    QString served;
    std::vector<Problem> problems;

private:
    void report(Severity severity, const FieldRef& field, const char* code, Message message);

    QSet<QString> moduleTypes_;
    QHash<int, int> meters_;
    QSet<QString> reported_;
    QHash<QString, std::uint32_t> texts_;
    QHash<std::uint64_t, StreamId> streams_;
};

}  // namespace sojourn
