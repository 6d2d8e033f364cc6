#include "engine/compile/field_compiler.h"

#include "engine/expression/value.h"

namespace sojourn {
namespace {

Node operation(Op op, Node left, double right) {
    Node node{.op = op};
    node.arguments.push_back(std::move(left));
    node.arguments.push_back(constantNode(right));
    return node;
}

/// In Arena's order of operations, since its rounding decides ties. Arena writes a Process's constant with 15 decimals.
Node inBaseUnit(const FieldRef& field, Node time, double secondsInOwnUnit, double secondsInBaseUnit) {
    if (!time.isConstant() || isText(time.constant)) {
        return operation(Op::Divide, operation(Op::Multiply, std::move(time), secondsInOwnUnit), secondsInBaseUnit);
    }
    const double converted = time.constant * secondsInOwnUnit / secondsInBaseUnit;
    const bool isWrittenOut = field.object.type() == "process" && field.value().isDouble();
    return constantNode(isWrittenOut ? QString::number(converted, 'f', 15).toDouble() : converted);
}

/// The pattern of a Message that says why it does not fit, or null.
const char* misfitOf(const Traits& traits, Scope scope, const Rules& rules) {
    const bool hasEffects = traits.writes || traits.acts || traits.suspends;
    if (scope == Scope::Method) {
        return nullptr;
    }
    if (scope >= Scope::Condition && (hasEffects || traits.draws)) {
        return QT_TRANSLATE_NOOP("Engine",
                                 "A condition or priority is tested at any time, so it cannot draw, or call a method "
                                 "that assigns, prints, acts or waits.");
    }
    if (scope == Scope::Condition && traits.movesWithClock && !rules.conditionsPollClock) {
        return QT_TRANSLATE_NOOP("Engine",
                                 "A condition can read the clock only as TNOW >= a time. To let time pass, use wait.");
    }
    if ((traits.needsEntity || traits.calleeNeedsEntity) && scope != Scope::Entity && scope < Scope::Method) {
        return QT_TRANSLATE_NOOP("Engine",
                                 "No entity evaluates this, so it cannot read an attribute or Entity. values.");
    }
    if ((traits.readsRunState || traits.callsMethod) && scope == Scope::Start) {
        return QT_TRANSLATE_NOOP("Engine",
                                 "This is evaluated before the run starts, so it cannot read queues, resources or "
                                 "statistics, or call a method.");
    }
    if ((traits.draws || traits.movesWithClock || traits.waitsForClock) && scope == Scope::TimeAverage) {
        return QT_TRANSLATE_NOOP(
            "Engine",
            "A time average holds its value between events, so it cannot draw or read what changes with the clock.");
    }
    if (traits.acts || traits.suspends) {
        return QT_TRANSLATE_NOOP(
            "Engine",
            "This calls a method that waits or acts on the flowchart, which only a method or a Call module can do.");
    }
    return traits.writes && scope != Scope::Entity && scope != Scope::System
               ? QT_TRANSLATE_NOOP("Engine", "This cannot call a method that assigns or prints.")
               : nullptr;
}

}  // namespace

std::optional<Expression> FieldCompiler::expression(const FieldRef& field, Scope scope,
                                                    std::optional<SymbolKind> wanted) {
    std::optional<Expression> resolved =
        resolver_.resolve(field, scope == Scope::Start ? Moment::Start : Moment::Running, wanted);
    if (!resolved || !fitsScope(field, resolved->traits, scope) || !givesKind(field, resolved->node, wanted)) {
        return std::nullopt;
    }
    if (scope == Scope::Start && resolved->traits.assignedVariable != kNone) {
        context_.warn(field, "read_once",
                      {QT_TRANSLATE_NOOP(
                           "Engine", "This is read once, at the start, so it does not follow the changes to \"%1\"."),
                       {context_.program.variables[resolved->traits.assignedVariable].name}});
    }
    return resolved;
}

bool FieldCompiler::fitsScope(const FieldRef& field, const Traits& traits, Scope scope) {
    const char* misfit = misfitOf(traits, scope, context_.program.rules);
    if (misfit != nullptr) {
        context_.error(field, "wrong_scope", misfit);
    }
    context_.program.scripts.conditionsReadRunState |=
        traits.readsRunState && (scope == Scope::Condition || scope == Scope::Priority);
    return misfit == nullptr;
}

// An object is only a number in the run, so a mix-up has to be caught here.
bool FieldCompiler::givesKind(const FieldRef& field, const Node& node, std::optional<SymbolKind> wanted, int method) {
    if (!wanted) {
        return true;
    }
    const Origins origins = flow_.originsOf(node, method);
    Message other = origins.setIndex ? Message(QT_TRANSLATE_NOOP("Engine", "saved index in a set")) : Message();
    bool mayBeRight = origins.number;
    for (const SymbolKind kind : kObjectKinds) {
        const bool isPossible = origins.mayBe(kind);
        mayBeRight |= isPossible && kind == wanted;
        other = isPossible && kind != wanted ? symbolKindLabel(kind) : other;
    }
    if (other.isEmpty()) {
        return true;
    }
    if (mayBeRight) {
        context_.warn(
            field, "doubtful_kind",
            {QT_TRANSLATE_NOOP(
                 "Engine",
                 "This must give an object of the kind \"%1\", but the model also fills it with the kind \"%2\"."),
             {symbolKindLabel(*wanted), other}});
    } else {
        context_.error(field, "wrong_value",
                       {QT_TRANSLATE_NOOP("Engine", "This must give an object of the kind \"%1\", not \"%2\"."),
                        {symbolKindLabel(*wanted), other}});
    }
    return mayBeRight;
}

bool FieldCompiler::runHasEnd() const {
    const std::optional<Operand>& until = context_.program.settings.until;
    return context_.model.run().fields.contains(u"length") || (until && (!until->isConstant() || until->constant != 0));
}

Operand FieldCompiler::operand(const FieldRef& field, const std::optional<Expression>& expression) {
    return emitter_.operand(expression ? expression->node : constantNode(1), context_.site(field));
}

Operand FieldCompiler::count(const FieldRef& field, const std::optional<Expression>& expression) {
    Operand count = operand(field, expression);
    if (!count.isConstant()) {
        return count;
    }
    const double value = count.constant;
    count.constant = context_.program.rules.truncatesSilently ? std::trunc(value) : snappedToWhole(value);
    if (!(value >= 0 && std::isfinite(value)) || count.constant != std::floor(count.constant)) {
        context_.error(
            field, "out_of_range",
            {QT_TRANSLATE_NOOP("Engine", "%1 is not a whole number from 0."), {context_.program.describe(value)}});
        count.constant = 1;
    }
    return count;
}

double FieldCompiler::secondsIn(int units) const {
    const std::array seconds = {1.0, 60.0, 3600.0, 3600 * hoursPerDay_};
    return seconds[units == kNone ? 1 : units];
}

double FieldCompiler::baseSeconds() const {
    return secondsIn(FieldRef{context_.model.run(), {"units"}}.choice());
}

TimeField FieldCompiler::time(const FieldRef& field, Scope scope) {
    const Program& program = context_.program;
    const int ownUnits = FieldRef{field.object, {"units"}}.choice();
    const double base = baseSeconds();
    const double own = ownUnits != kNone ? secondsIn(ownUnits) : base;

    std::optional<Expression> time = expression(field, scope);
    TimeField result;
    result.negativeIsZero = program.rules.anyNegativeTimeIsZero || (time && flow_.originsOf(time->node).draw);
    if (program.rules.wholeTicks) {
        result.ticksPerValue = ticksIn(ownUnits);
    } else if (time && own != base) {
        time->node = inBaseUnit(field, std::move(time->node), own, base);
    }
    result.value = operand(field, time);
    if (result.value.form == Operand::Form::FixedDraw) {
        context_.program.fixedDraws[result.value.index].ticksPerValue = result.ticksPerValue;
    }
    checkTime(field, result);
    return result;
}

TimeField FieldCompiler::computedTime(const FieldRef& place, const Node& time, int units, bool isRandom) {
    const Program& program = context_.program;

    const Operand value = {time.isConstant() ? Operand::Form::Constant : Operand::Form::Code, 0, time.constant,
                           context_.site(place)};
    const TimeField result = {value, ticksIn(units), isRandom || program.rules.anyNegativeTimeIsZero};
    checkTime(place, result);
    return result;
}

void FieldCompiler::checkTime(const FieldRef& field, const TimeField& time) {
    const Program& program = context_.program;
    if (time.value.isConstant() && !(time.value.constant * time.ticksPerValue > -1) && !time.negativeIsZero) {
        context_.error(
            field, "negative_time",
            {QT_TRANSLATE_NOOP("Engine", "%1 is not a time from 0."), {program.describe(time.value.constant)}});
    }
    double scale = time.value.constant;
    if (time.value.form == Operand::Form::FixedDraw) {
        const std::vector<double>& parameters = program.fixedDraws[time.value.index].parameters;
        scale = parameters.empty() ? 1 : std::ranges::max(parameters);
    }
    const double ticks = scale * time.ticksPerValue;
    const bool isExact = time.value.isConstant() && snappedToWhole(ticks) == std::round(ticks) && ticks > 0.5;
    if (program.rules.wholeTicks && ticks > 0 && ticks < 1000 && !isExact) {
        context_.warn(field, "time_resolution",
                      {QT_TRANSLATE_NOOP(
                           "Engine", "This time is so short that rounding to the clock's tick of %1 %2 distorts it."),
                       {program.clock.inUnits(1), program.clock.unitsLabel}});
    }
}

Operand FieldCompiler::assignment(const FieldRef& row) {
    const std::optional<Node> target = resolver_.resolveTarget(row / "to");
    const std::optional<Expression> value =
        expression(row / "value", Scope::Entity, target ? target->objectKind : std::nullopt);
    if (!target || !value) {
        return {};
    }
    checkAssignedValue(row / "value", *target, value->node);
    return emitter_.assignment(*target, value->node, context_.site(row));
}

std::vector<Operand> FieldCompiler::assignments(const FieldRef& rows) {
    std::vector<Operand> all;
    all.reserve(rows.rowCount());
    for (int i = 0; i < rows.rowCount(); ++i) {
        all.push_back(assignment(rows / i));
    }
    return all;
}

double FieldCompiler::ticksIn(int units) const {
    return context_.program.clock.ticksPerUnit * (units != kNone ? secondsIn(units) : baseSeconds()) / baseSeconds();
}

void FieldCompiler::checkAssignedValue(const FieldRef& field, const Node& target, const Node& value) {
    if (!target.isStatus(Status::State) || !value.isConstant() || !target.arguments[0].objectKind ||
        !target.arguments[0].isConstant()) {
        return;
    }
    const ResourceInfo& resource =
        context_.program.resources[context_.program.resourceFrom(target.arguments[0].constant)];
    if (resource.stateWithValue(value.constant) == kNone) {
        context_.error(field, "unknown_state",
                       {QT_TRANSLATE_NOOP("Engine", "The state set of \"%1\" has no state \"%2\"."),
                        {resource.name, context_.program.printed(value.constant, SymbolKind::State)}});
    }
}

}  // namespace sojourn
