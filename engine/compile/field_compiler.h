#pragma once

#include "engine/compile/emitter.h"
#include "engine/compile/resolver.h"

namespace sojourn {

/// Who evaluates a field, which decides what it may read.
enum class Scope {
    Entity,       ///< An entity, during the run.
    System,       ///< The run itself, with no entity.
    Until,        ///< The same, after each event.
    Start,        ///< The start of a replication, once.
    TimeAverage,  ///< The run, after each event, as a value that holds until the next.
    Method,       ///< A method, which may do anything.
    Timeout,      ///< A method that is about to be suspended.
    Condition,    ///< The scheduler, whenever something that it read has changed.
    Priority,     ///< The same, but it may read the clock.
    Ranking,      ///< The same, for all in a queue that is ranked at selection.
};

/// Compiles single fields. A faulty one is reported and comes back as the constant 1, which troubles no later check.
class FieldCompiler {
public:
    FieldCompiler(CompileContext& context, const DataFlow& flow)
        : context_(context), flow_(flow), resolver_(context, flow), emitter_(context.program) {}

    CompileContext& context() const { return context_; }
    const DataFlow& flow() const { return flow_; }
    Resolver& resolver() { return resolver_; }
    Emitter& emitter() { return emitter_; }

    std::optional<Expression> expression(const FieldRef& field, Scope scope,
                                         std::optional<SymbolKind> wanted = std::nullopt);
    Operand operand(const FieldRef& field, const std::optional<Expression>& expression);
    Operand operand(const FieldRef& field, Scope scope) { return operand(field, expression(field, scope)); }
    /// A number of units, entities or arrivals.
    Operand count(const FieldRef& field, const std::optional<Expression>& expression);
    Operand count(const FieldRef& field, Scope scope = Scope::Entity) { return count(field, expression(field, scope)); }
    /// In the `units` of its object.
    TimeField time(const FieldRef& field, Scope scope);
    /// How to turn into ticks a time that a method evaluates itself.
    TimeField computedTime(const FieldRef& place, const Node& time, int units, bool isRandom);
    Operand assignment(const FieldRef& row);
    std::vector<Operand> assignments(const FieldRef& rows);
    /// `units` is as for secondsIn, or kNone for the base unit.
    double ticksIn(int units) const;

    /// Reports what an expression reads that its scope does not have.
    bool fitsScope(const FieldRef& field, const Traits& traits, Scope scope);
    /// Reports a node that gives another kind of object, or is filled with one. `method` is the one that it is in.
    bool givesKind(const FieldRef& field, const Node& node, std::optional<SymbolKind> wanted, int method = kNone);
    void checkAssignedValue(const FieldRef& field, const Node& target, const Node& value);
    /// Whether a length or a condition can end the run.
    bool runHasEnd() const;
    void setHoursPerDay(double hours) { hoursPerDay_ = hours; }
    /// `units` is the index of a choice: seconds, minutes, hours or days.
    double secondsIn(int units) const;

    double baseSeconds() const;

private:
    void checkTime(const FieldRef& field, const TimeField& time);

    CompileContext& context_;
    const DataFlow& flow_;
    Resolver resolver_;
    Emitter emitter_;
    double hoursPerDay_ = 24;
};

}  // namespace sojourn
