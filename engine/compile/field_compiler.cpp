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

}  // namespace

std::optional<Expression> FieldCompiler::expression(const FieldRef& field, Scope scope,
                                                    std::optional<SymbolKind> wanted) {
    std::optional<Expression> resolved =
        resolver_.resolve(field, scope == Scope::Start ? Moment::Start : Moment::Running, wanted);
    if (!resolved || !fitsScope(field, resolved->traits, scope)) {
        return std::nullopt;
    }
    const std::optional<SymbolKind> given = resolved->node.objectKind;
    if (wanted && given && given != wanted) {
        context_.error(field, "wrong_value",
                       {QT_TRANSLATE_NOOP("Engine", "This must give an object of the kind \"%1\", not \"%2\"."),
                        {symbolKindLabel(*wanted), symbolKindLabel(*given)}});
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
    const char* misfit = nullptr;
    if (traits.needsEntity && scope != Scope::Entity) {
        misfit =
            QT_TRANSLATE_NOOP("Engine", "No entity evaluates this, so it cannot read an attribute or Entity. values.");
    } else if (traits.readsRunState && scope == Scope::Start) {
        misfit = QT_TRANSLATE_NOOP(
            "Engine", "This is evaluated before the run starts, so it cannot read queues, resources or statistics.");
    } else if ((traits.draws || traits.movesWithClock) && scope == Scope::TimeAverage) {
        misfit = QT_TRANSLATE_NOOP(
            "Engine",
            "A time average holds its value between events, so it cannot draw or read what changes with the clock.");
    }
    if (misfit != nullptr) {
        context_.error(field, "wrong_scope", misfit);
    }
    return misfit == nullptr;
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

TimeField FieldCompiler::time(const FieldRef& field, Scope scope) {
    const Program& program = context_.program;
    const int baseUnits = FieldRef{context_.model.run(), {"units"}}.choice();
    const int ownUnits = FieldRef{field.object, {"units"}}.choice();
    const double base = secondsIn(baseUnits);
    const double own = ownUnits != kNone ? secondsIn(ownUnits) : base;

    std::optional<Expression> time = expression(field, scope);
    TimeField result;
    result.negativeIsZero = program.rules.anyNegativeTimeIsZero || (time && flow_.isRandom(time->node));
    if (program.rules.wholeTicks) {
        result.ticksPerValue = program.clock.ticksPerUnit * own / base;
    } else if (time && own != base) {
        time->node = inBaseUnit(field, std::move(time->node), own, base);
    }
    result.value = operand(field, time);
    if (result.value.isConstant() && !(result.value.constant * result.ticksPerValue > -1) && !result.negativeIsZero) {
        context_.error(
            field, "negative_time",
            {QT_TRANSLATE_NOOP("Engine", "%1 is not a time from 0."), {program.describe(result.value.constant)}});
    }
    if (result.value.form == Operand::Form::FixedDraw) {
        context_.program.fixedDraws[result.value.index].ticksPerValue = result.ticksPerValue;
    }
    checkResolution(field, result);
    return result;
}

void FieldCompiler::checkResolution(const FieldRef& field, const TimeField& time) {
    const Program& program = context_.program;
    double scale = time.value.constant;
    if (time.value.form == Operand::Form::FixedDraw) {
        scale = std::ranges::max(program.fixedDraws[time.value.index].parameters);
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
                        {resource.name, expressionText(field.value())}});
    }
}

}  // namespace sojourn
