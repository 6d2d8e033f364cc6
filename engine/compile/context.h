#pragma once

#include "engine/expression/symbols.h"
#include "engine/program/program.h"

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

/// What the parts of the compiler share. They all go on after an error, so that every fault is found in one pass;
/// a field of the wrong shape is reported once, by checkShapes, and the others pass over it in silence.
class CompileContext {
public:
    explicit CompileContext(const Model& source) : model(source), symbols(source) {}

    void error(const FieldRef& field, const char* code, Message message);
    void warn(const FieldRef& field, const char* code, Message message);

    SiteId site(const FieldRef& field);
    FieldRef fieldAt(SiteId site) const {
        const Place& place = program.sites[site];
        return {*model.find(place.object), place.field, place.span};
    }
    /// The object that a Reference names. Null if it names none, and then an error unless it is empty.
    const Symbol* lookUp(const FieldRef& field, SymbolKind kind);
    const Object& ownerOf(const Symbol& symbol) const { return *model.find(symbol.owner); }
    Category category(Allocation allocation);
    double text(const QString& text);
    /// The stream of the field's n-th draw.
    StreamId stream(const FieldRef& field, int draw);
    /// A stream that the model gives by number has that number as its key.
    StreamId streamWithKey(std::uint64_t key);

    const Model& model;
    const SymbolTable symbols;
    Program program;
    std::vector<Problem> problems;

private:
    void report(Severity severity, const FieldRef& field, const char* code, Message message);

    QSet<QString> reported_;
    QHash<QString, std::uint32_t> texts_;
    QHash<std::uint64_t, StreamId> streams_;
};

}  // namespace sojourn
