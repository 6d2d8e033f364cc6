// How the resolver folds constants, and the faults that it can then see before the run.
#include "engine/compile/resolver.h"
#include "engine/compile/status_folding.h"
#include "engine/expression/operators.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace sojourn {
namespace {

constexpr int kDeepestDefinition = 2000;
constexpr double kMostOperations = 1e7;

/// Nothing unless all of them are constants.
std::optional<std::vector<double>> constantsOf(const std::vector<Node>& nodes) {
    if (!std::ranges::all_of(nodes, &Node::isConstant)) {
        return std::nullopt;
    }
    std::vector<double> values(nodes.size());
    std::ranges::transform(nodes, values.begin(), &Node::constant);
    return values;
}

void becomeConstant(Node& node, double value) {
    node = {.constant = value, .objectKind = node.objectKind};
}

double evaluated(const Node& node, const std::vector<double>& values) {
    switch (node.op) {
    case Op::Math:
        return applyMath(*node.function, values);
    case Op::Negate:
        return applyOperator(Op::Subtract, 0, values[0]);
    case Op::Not:
        return isTrue(values[0]) ? 0 : 1;
    case Op::And:
        return isTrue(values[0]) && isTrue(values[1]) ? 1 : 0;
    case Op::Or:
        return isTrue(values[0]) || isTrue(values[1]) ? 1 : 0;
    default:
        return applyOperator(node.op, values[0], values[1]);
    }
}

/// STATE(r) == Failed holds also in a state that stands for one failure.
void seeAnyFailure(Node& node) {
    for (std::size_t side = 0; (node.op == Op::Equal || node.op == Op::NotEqual) && side < 2; ++side) {
        if (const Node& other = node.arguments[1 - side];
            node.arguments[side].isStatus(Status::State) && other.isConstant() && other.constant == kFailedState) {
            node.arguments[side].function = &statusFunction(Status::AutomaticState);
        }
    }
}

/// What is allowed but almost surely not meant; empty if there is nothing.
Message doubtAbout(const Node& node) {
    if (!isComparison(node.op)) {
        return {};
    }
    const Node& left = node.arguments[0];
    const Node& right = node.arguments[1];
    if (isOrdering(node.op) && isOrdering(left.op) && !left.isBracketed) {
        return QT_TRANSLATE_NOOP(
            "Engine", "a < b < c compares c with the 0 or 1 that a < b gives. For a range, write a < b and b < c.");
    }
    if (left.objectKind && right.objectKind && left.objectKind != right.objectKind) {
        return {QT_TRANSLATE_NOOP(
                    "Engine", "This compares the number of an object of the kind \"%1\" with one of the kind \"%2\"."),
                {symbolKindLabel(*left.objectKind), symbolKindLabel(*right.objectKind)}};
    }
    return {};
}

}  // namespace

struct Resolver::Folding {
    const FieldRef& field;
    Moment moment;
    Traits traits;
    bool isFaulty = false;
    bool mayBeSkipped = false;  ///< It stands to the right of an `and` or `or`.
};

std::optional<Expression> Resolver::resolve(const FieldRef& field, Moment moment, std::optional<SymbolKind> wanted) {
    if (const QJsonValue value = field.value(); value.isDouble()) {
        return Expression{constantNode(value.toDouble())};
    }
    std::optional<Node> node = parse(field, [&](Parser& parser) { return parser.whole(wanted); });
    return node ? folded(std::move(*node), {field, moment}) : std::nullopt;
}

std::optional<Expression> Resolver::resolve(Node node, const FieldRef& place, bool mayBeSkipped) {
    return folded(std::move(node), {.field = place, .moment = Moment::Running, .mayBeSkipped = mayBeSkipped});
}

std::optional<Expression> Resolver::folded(Node node, Folding folding) {
    fold(node, folding);
    if (node.isConstant()) {
        folding.traits.operations = 0;
    } else if (folding.traits.operations > kMostOperations) {
        context_.error(folding.field, "too_large",
                       {QT_TRANSLATE_NOOP("Engine", "The expression takes more than the limit of %1 operations."),
                        {kMostOperations}});
        return std::nullopt;
    }
    return folding.isFaulty ? std::nullopt : std::optional(Expression{std::move(node), folding.traits});
}

std::optional<Node> Resolver::resolveTarget(const FieldRef& field) {
    std::optional<Node> node = parse(field, [](Parser& parser) { return parser.wholeTarget(); });
    if (!node) {
        return std::nullopt;
    }
    // An assigned variable is never folded while running, so the target keeps its form.
    Folding folding{field, Moment::Running};
    fold(*node, folding);
    return folding.isFaulty ? std::nullopt : node;
}

void Resolver::fold(Node& node, Folding& folding) {
    const QScopedValueRollback restore(depth_, depth_ + 1);
    if (depth_ > kDeepestDefinition) {
        context_.error(
            folding.field, "too_large",
            {QT_TRANSLATE_NOOP("Engine", "Definitions are nested deeper than the limit of %1."), {kDeepestDefinition}});
        folding.isFaulty = true;
        return;
    }
    if (const Message doubt = doubtAbout(node); !doubt.isEmpty()) {
        context_.warn(folding.field, "doubtful_comparison", doubt);
    }
    useTicks(node, folding);
    folding.traits.include(ownTraits(node));
    folding.traits.operations += 1;
    foldArguments(node, folding);
    if (folding.isFaulty) {
        return;
    }
    try {
        switch (node.op) {
        case Op::Constant:
            node.constant = node.text ? context_.text(*node.text) : node.constant;
            break;
        case Op::Attribute:
        case Op::Local:
        case Op::WaitExpired:
        case Op::ClockReached:
        case Op::InTicks:
        case Op::InUnits:
            break;
        case Op::Call:
            foldCall(node, folding);
            break;
        case Op::Variable:
        case Op::Cell:
            foldVariable(node, folding);
            break;
        case Op::Formula:
            foldFormula(node, folding);
            break;
        case Op::Draw:
            foldDraw(node, folding);
            break;
        case Op::Status:
            folding.isFaulty = !foldStatus(context_, flow_, folding.field, node);
            break;
        default:
            seeAnyFailure(node);
            if (const auto values = constantsOf(node.arguments)) {
                becomeConstant(node, evaluated(node, *values));
            }
        }
    } catch (const Fault& fault) {
        // The node stays as it is, and fails if a run ever reaches it.
        const bool isCertain = folding.moment == Moment::Start || node.op == Op::Draw;
        if (isCertain && !folding.mayBeSkipped) {
            context_.error(folding.field, fault.code, fault.message);
            folding.isFaulty = true;
        } else if (!folding.mayBeSkipped) {
            context_.warn(folding.field, fault.code,
                          {QT_TRANSLATE_NOOP("Engine", "This fails whenever it is evaluated: %1"), {fault.message}});
        }
    }
}

/// Decimal times are exact only in ticks: in minutes, 0.3 - 0.1 is less than 0.2. So what would make a difference of
/// such a rounding error, a comparison, a remainder or a truncation, is done in ticks if it is given a time.
void Resolver::useTicks(Node& node, const Folding& folding) const {
    const auto isMath = [&](const char* name) { return node.op == Op::Math && node.function->name == name; };
    const bool isRemainder = node.op == Op::Remainder || isMath("AMOD");
    const bool truncates = isMath("AINT") || isMath("ANINT") || isMath("MOD");
    const Object& owner = folding.field.object;
    const int method =
        owner.kind == Kind::Method ? context_.symbols.find(SymbolKind::Method, owner.name())->index : kNone;
    const auto isTime = [&](const Node& argument) { return flow_.originsOf(argument, method).clock; };
    if (!(isComparison(node.op) || node.op == Op::WholeDivide || isRemainder || truncates) ||
        !context_.program.rules.wholeTicks || std::ranges::none_of(node.arguments, isTime)) {
        return;
    }
    for (Node& argument : node.arguments) {
        argument = {.op = Op::InTicks, .arguments = {argument}};
        if (truncates) {
            argument = {.op = Op::InUnits, .arguments = {argument}};
        }
    }
    if (isRemainder) {
        node = {.op = Op::InUnits, .arguments = {{.op = Op::Remainder, .arguments = node.arguments}}};
    }
}

void Resolver::foldArguments(Node& node, Folding& folding) {
    const QScopedValueRollback restore(folding.mayBeSkipped);
    for (Node& argument : node.arguments) {
        fold(argument, folding);
        if (node.op != Op::And && node.op != Op::Or) {
            continue;
        }
        folding.mayBeSkipped = true;
        const Node& left = node.arguments[0];
        const bool isDecided =
            left.isConstant() && !isText(left.constant) && (left.constant != 0) == (node.op == Op::Or);
        if (isDecided && &argument != &left) {
            argument = constantNode(0);
        }
    }
}

std::optional<std::size_t> Resolver::constantCell(const Node& node, const QString& name, Shape shape) const {
    const auto indices = constantsOf(node.arguments);
    return indices ? std::optional(context_.program.cellAt(name, shape, *indices)) : std::nullopt;
}

void Resolver::foldVariable(Node& node, Folding& folding) {
    defineVariable(node.index);
    const Variable& variable = variables_[node.index];
    const VariableInfo& info = context_.program.variables[node.index];
    if (variable.progress == Progress::Open) {
        context_.error(folding.field, "circular",
                       {QT_TRANSLATE_NOOP("Engine", "The initial value of \"%1\" depends on itself."), {info.name}});
    }
    if (variable.progress == Progress::Open || variable.isFaulty) {
        folding.isFaulty = true;
        return;
    }
    const bool isAssigned = flow_.isAssigned(node.index);
    folding.traits.include({.assignedVariable = isAssigned ? node.index : kNone});
    const std::optional<std::size_t> cell = constantCell(node, info.name, info.shape);
    if (cell && variable.isKnown && (folding.moment == Moment::Start || !isAssigned)) {
        becomeConstant(node, context_.program.initialCells[info.firstCell + *cell]);
    }
}

void Resolver::foldFormula(Node& node, Folding& folding) {
    const FormulaInfo& info = context_.program.formulas[node.index];
    // Until the entry is known, the node may stand for any of them.
    const bool isIndexKnown = std::ranges::all_of(node.arguments, &Node::isConstant);
    const std::size_t first = constantCell(node, info.name, info.shape).value_or(0);
    const std::size_t end = isIndexKnown ? first + 1 : info.shape.cells();
    const double operationsBefore = folding.traits.operations;
    double mostOperations = 0;
    for (std::size_t i = first; i < end; ++i) {
        const Expression* entry = formulaEntry(node.index, i, folding.moment);
        if (entry == nullptr) {
            folding.isFaulty = true;
            return;
        }
        folding.traits.include(entry->traits);
        mostOperations = std::max(mostOperations, entry->traits.operations);
        // What could fail stays a call, so that the message can name the expression.
        if (isIndexKnown && (entry->node.isConstant() || entry->node.op == Op::Draw) &&
            constantsOf(entry->node.arguments)) {
            node = entry->node;
        }
    }
    folding.traits.operations = operationsBefore + mostOperations;
}

bool Resolver::checkArguments(const FieldRef& place, int method, std::size_t count) {
    const auto parameters = static_cast<std::size_t>(flow_.methods()[method].parameters);
    if (count != parameters) {
        context_.error(
            place, "wrong_value",
            {QT_TRANSLATE_NOOP("Engine", "The number of arguments for the method \"%1\" must be %2, not %3."),
             {context_.symbols.all(SymbolKind::Method)[method].name, parameters, count}});
    }
    return count == parameters;
}

void Resolver::foldCall(const Node& node, Folding& folding) {
    Traits callee = flow_.traitsOfMethod(node.index);
    callee.calleeNeedsEntity = std::exchange(callee.needsEntity, false);
    folding.traits.include(callee);
    folding.isFaulty = !checkArguments(folding.field, node.index, node.arguments.size());
}

void Resolver::foldDraw(Node& node, Folding& folding) {
    const Function& function = *node.function;
    const auto count = static_cast<int>(node.arguments.size());
    if (function.arity == Function::kPairs ? count % 2 == 1 : count > function.arity) {
        const Node number = std::move(node.arguments.back());
        node.arguments.pop_back();
        if (!number.isConstant() || !(number.constant >= 1 && number.constant <= 1e9) ||
            number.constant != std::floor(number.constant)) {
            context_.error(
                folding.field, "bad_parameter",
                {QT_TRANSLATE_NOOP(
                     "Engine",
                     "%1(%2) has one more argument, the stream number. That must be a constant whole number from 1."),
                 {function.name, function.parameters}});
            folding.isFaulty = true;
            return;
        }
        node.index = static_cast<int>(context_.streamWithKey(static_cast<std::uint64_t>(number.constant)));
    } else {
        node.index = static_cast<int>(context_.stream(folding.field, node.index));
    }
    if (context_.program.rules.generator == Generator::Arena && !isConfirmedAgainstArena(function.distribution)) {
        context_.warn(folding.field, "unconfirmed_sampler",
                      {QT_TRANSLATE_NOOP("Engine",
                                         "Arena's way of drawing %1 is not known for sure, so the results agree with "
                                         "Arena's only statistically."),
                       {function.name}});
    }
    if (const auto parameters = constantsOf(node.arguments)) {
        requireValidParameters(function, *parameters);
    }
}

}  // namespace sojourn
