#include "engine/expression/parser.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace sojourn {
namespace {

using namespace Qt::StringLiterals;

constexpr int kDeepestNesting = 100;
constexpr int kDeepestTree = 1000;

struct Spelling {
    QLatin1String text;
    Op op;
};

constexpr int kNotLevel = 2;
constexpr int kUnaryLevel = 6;

/// From the loosest level to the tightest. Within one, a longer spelling comes before its own beginning.
const std::vector<Spelling>& spellingsAt(int level) {
    static const std::array<std::vector<Spelling>, kUnaryLevel> kLevels = {{
        {{"or"_L1, Op::Or}, {"||"_L1, Op::Or}, {".or."_L1, Op::Or}},
        {{"and"_L1, Op::And}, {"&&"_L1, Op::And}, {".and."_L1, Op::And}},
        {{"not"_L1, Op::Not}, {"!"_L1, Op::Not}, {".not."_L1, Op::Not}},
        {{"=="_L1, Op::Equal},
         {"="_L1, Op::Equal},
         {".eq."_L1, Op::Equal},
         {"<>"_L1, Op::NotEqual},
         {"!="_L1, Op::NotEqual},
         {"/="_L1, Op::NotEqual},
         {".ne."_L1, Op::NotEqual},
         {"<="_L1, Op::LessOrEqual},
         {".le."_L1, Op::LessOrEqual},
         {">="_L1, Op::GreaterOrEqual},
         {".ge."_L1, Op::GreaterOrEqual},
         {"<"_L1, Op::Less},
         {".lt."_L1, Op::Less},
         {">"_L1, Op::Greater},
         {".gt."_L1, Op::Greater}},
        {{"+"_L1, Op::Add}, {"-"_L1, Op::Subtract}},
        {{"*"_L1, Op::Multiply}, {"/"_L1, Op::Divide}, {"div"_L1, Op::WholeDivide}, {"mod"_L1, Op::Remainder}},
    }};
    return kLevels[level];
}

std::optional<Op> takeOperator(Scanner& scanner, int level) {
    for (const auto& [text, op] : spellingsAt(level)) {
        if (!(op == Op::Divide && scanner.sees("/="_L1)) && scanner.take(text)) {
            return op;
        }
    }
    return std::nullopt;
}

template <class... Nodes>
std::vector<Node> listOf(Nodes&&... nodes) {
    std::vector<Node> list;
    (list.push_back(std::forward<Nodes>(nodes)), ...);
    return list;
}

bool acceptsArguments(const Function& function, std::size_t count) {
    if (function.arity < 0) {
        return count >= (function.arity == Function::kPairs ? 2 : 1);
    }
    const auto extra = static_cast<int>(count) - function.arity;
    return extra == 0 || (extra == 1 && function.op == Op::Draw);
}

std::optional<SymbolKind> resultKind(const Function& function) {
    if (function.op != Op::Status) {
        return function.isStateName ? std::optional(SymbolKind::State) : std::nullopt;
    }
    switch (function.status) {
    case Status::State:
    case Status::StateNumber:
        return SymbolKind::State;
    case Status::Member:
        return SymbolKind::Resource;
    case Status::OwnType:
        return SymbolKind::EntityType;
    case Status::OwnStation:
    case Status::OwnCurrentStation:
    case Status::OwnPlannedStation:
        return SymbolKind::Station;
    case Status::OwnSequence:
        return SymbolKind::Sequence;
    default:
        return std::nullopt;
    }
}

bool isAssignable(const Node& node) {
    using enum Status;
    constexpr std::array kStatuses = {OwnType,  OwnHoldingRate, OwnStation, OwnSequence, OwnJobstep,
                                      Capacity, State,          Found,      Replications};
    return node.op == Op::Variable || node.op == Op::Attribute || node.op == Op::Cell || node.op == Op::Local ||
           std::ranges::any_of(kStatuses, [&](Status status) { return node.isStatus(status); });
}

}  // namespace

Node Parser::expression(std::optional<SymbolKind> wanted) {
    const QScopedValueRollback restore(wanted_, wanted);
    const qsizetype start = scanner_.position();
    Node node = binary(0);
    node.start = start;
    node.end = scanner_.previousEnd();
    return node;
}

Node Parser::whole(std::optional<SymbolKind> wanted) {
    Node node = expression(wanted);
    if (scanner_.sees(","_L1)) {
        scanner_.fail(
            QT_TRANSLATE_NOOP("Engine", "A comma cannot stand here. Decimals are written with a point, as in 1.5."));
    }
    if (!scanner_.atEnd()) {
        scanner_.failExpecting(QT_TRANSLATE_NOOP("Engine", "an operator"));
    }
    return node;
}

Node Parser::wholeTarget() {
    Node node = target();
    if (!scanner_.atEnd()) {
        scanner_.failExpecting(QT_TRANSLATE_NOOP("Engine", "nothing more"));
    }
    return node;
}

Node Parser::binary(int level) {
    if (level == kUnaryLevel) {
        return unary();
    }
    if (level == kNotLevel) {
        // A declared name may begin with the word: "Not served".
        int count = 0;
        while (!seesValueName() && takeOperator(scanner_, level)) {
            ++count;
        }
        Node node = binary(level + 1);
        for (; count > 0; --count) {
            node = combined(Op::Not, listOf(std::move(node)));
        }
        return node;
    }
    Node left = binary(level + 1);
    while (const std::optional<Op> op = takeOperator(scanner_, level)) {
        const QScopedValueRollback restore(wanted_, isComparison(*op) ? left.objectKind : wanted_);
        Node right = binary(level + 1);
        const bool waitsForClock = *op == Op::GreaterOrEqual && left.isStatus(Status::Now);
        const qsizetype start = left.start;
        left = waitsForClock ? combined(Op::ClockReached, listOf(std::move(right)))
                             : combined(*op, listOf(std::move(left), std::move(right)));
        left.start = start;
    }
    return left;
}

Node Parser::unary() {
    const QScopedValueRollback restore(nesting_, nesting_ + 1);
    if (nesting_ > kDeepestNesting) {
        scanner_.fail(
            {QT_TRANSLATE_NOOP("Engine", "Brackets are nested deeper than the limit of %1."), {kDeepestNesting}},
            "too_large");
    }
    if (scanner_.take("-"_L1)) {
        return combined(Op::Negate, listOf(unary()));
    }
    return scanner_.take("+"_L1) ? unary() : power();
}

Node Parser::power() {
    Node base = primary();
    if (!scanner_.take("**"_L1)) {
        return base;
    }
    Node exponent = unary();
    return combined(Op::Power, listOf(std::move(base), std::move(exponent)));
}

Node Parser::primary() {
    const qsizetype start = scanner_.position();
    Node node = operand();
    if (!node.isBracketed) {
        node.start = start;
        node.end = scanner_.previousEnd();
    }
    return node;
}

Node Parser::target() {
    // So that a resource or entity type of the same name causes no doubt.
    const QScopedValueRollback restore(wanted_, std::optional(SymbolKind::Attribute));
    Node node = primary();
    if (!isAssignable(node)) {
        throw SyntaxFault(
            "not_assignable",
            QT_TRANSLATE_NOOP(
                "Engine",
                "Only an attribute, a variable, a cell of an array, MR(resource), STATE(resource), J, MREP, and "
                "an entity's Type, Sequence, Jobstep, Station and HoldCostRate can be set."),
            node.start, node.end);
    }
    return node;
}

Node Parser::methodCall() {
    const qsizetype start = scanner_.position();
    const int method = name(SymbolKind::Method).index;
    Node node = combined(Op::Call, arguments({}));
    node.index = method;
    node.start = start;
    node.end = scanner_.previousEnd();
    return node;
}

Node Parser::resourceOrSet() {
    const SymbolTable::Match set = longestName(SymbolKind::Set);
    const SymbolTable::Match value = longestValueName();
    if (set.end <= value.end || localAhead(set)) {
        return expression(SymbolKind::Resource);
    }
    return objectNode(name(SymbolKind::Set));
}

Node Parser::operand() {
    const qsizetype start = scanner_.position();
    const SymbolTable::Match declared = longestValueName();
    const qsizetype wordEnd = scanner_.wordEnd(start);
    if (const qsizetype end = scanner_.numberEnd(); end > start && end >= declared.end) {
        return number(end);
    }
    if (const std::optional<int> local = localAhead(declared)) {
        scanner_.moveTo(wordEnd);
        return {.op = Op::Local, .index = *local};
    }
    const bool isDeclared = !declared.symbols.empty() && scanner_.phraseEnd(declared.end) == declared.end;
    if (std::optional<Node> module = isDeclared ? std::nullopt : gaugeAhead(std::nullopt)) {
        Node count = combined(Op::Status, listOf(std::move(*module)));
        count.function = &statusFunction(Status::ModuleCount);
        return count;
    }
    if (const Function* function = findFunction(QStringView(scanner_.folded()).sliced(start, wordEnd - start))) {
        const bool isCall =
            scanner_.isFollowedByBracket(wordEnd) &&
            std::ranges::none_of(declared.symbols, [](const Symbol* symbol) { return isIndexable(*symbol); });
        if (wordEnd > declared.end || (wordEnd == declared.end && isCall)) {
            if (!isCall && scanner_.phraseEnd(wordEnd) > wordEnd) {
                failUnknownName(std::nullopt);
            }
            scanner_.moveTo(wordEnd);
            return call(*function);
        }
    }
    if (isDeclared) {
        return named(declared);
    }
    if (std::optional<QString> text = scanner_.takeText()) {
        return {.text = std::move(text)};
    }
    if (!scanner_.take("("_L1)) {
        failUnknownName(std::nullopt);
    }
    Node inner = binary(0);
    scanner_.expect(")"_L1);
    inner.isBracketed = true;
    return inner;
}

Node Parser::number(qsizetype end) {
    bool fits = false;
    const double value =
        QStringView(scanner_.text()).sliced(scanner_.position(), end - scanner_.position()).toDouble(&fits);
    if (!fits) {
        scanner_.fail(QT_TRANSLATE_NOOP("Engine", "The number is too large or too small."));
    }
    scanner_.moveTo(end);
    return constantNode(value);
}

Node Parser::named(const SymbolTable::Match& match) {
    const Symbol& symbol = choose(match);
    if (symbol.kind == SymbolKind::Method) {
        return methodCall();
    }
    takeName(symbol, match.end);
    switch (symbol.kind) {
    case SymbolKind::Attribute:
        return indexed(Op::Attribute, symbol);
    case SymbolKind::Variable:
        return indexed(symbol.dimensions > 0 ? Op::Cell : Op::Variable, symbol);
    case SymbolKind::Formula:
        return indexed(Op::Formula, symbol);
    case SymbolKind::Set: {
        scanner_.expect("("_L1);
        Node member = combined(Op::Status, listOf(objectNode(symbol), expression()));
        scanner_.expect(")"_L1);
        member.function = findFunction(u"member");
        member.objectKind = SymbolKind::Resource;
        return member;
    }
    case SymbolKind::Table: {
        const QScopedValueRollback restore(wanted_, std::optional<SymbolKind>());
        Node cell = combined(Op::Status, arguments({}));
        if (cell.arguments.size() != 2) {
            scanner_.fail({QT_TRANSLATE_NOOP("Engine", "\"%1\" needs a row and a column, as in %1(1, \"Heading\")."),
                           {symbol.name}},
                          "bad_index");
        }
        cell.arguments.insert(cell.arguments.begin(), objectNode(symbol));
        cell.function = &statusFunction(Status::TableCell);
        return cell;
    }
    default:
        return objectNode(symbol);
    }
}

Node Parser::indexed(Op op, const Symbol& symbol) {
    Node node = combined(op, arguments({}));
    if (std::ssize(node.arguments) != symbol.dimensions) {
        constexpr std::array kShapes = {
            QT_TRANSLATE_NOOP("Engine", "\"%1\" is a single value, and takes no index."),
            QT_TRANSLATE_NOOP("Engine", "\"%1\" needs one index, as in %1(1)."),
            QT_TRANSLATE_NOOP("Engine", "\"%1\" needs a row and a column, as in %1(1, 1).")};
        scanner_.fail({kShapes[symbol.dimensions], {symbol.name}}, "bad_index");
    }
    node.index = symbol.index;
    return node;
}

Node Parser::call(const Function& function) {
    if (function.op == Op::Status && function.status == Status::ObjectNumber) {
        scanner_.expect("("_L1);
        Node object = anyObject();
        scanner_.expect(")"_L1);
        return object;
    }
    const int draw = function.op == Op::Draw ? draws_++ : 0;
    Node node = combined(function.op, arguments(function.kinds));
    if (!acceptsArguments(function, node.arguments.size())) {
        const QString form = function.arity == 0 ? function.name : function.name + '(' + function.parameters + ')';
        scanner_.fail({QT_TRANSLATE_NOOP("Engine", "The number of arguments is wrong. Write %1."), {form}});
    }
    if (function.op == Op::Status && function.status == Status::TimeToArrival) {
        node.arguments.push_back(
            {.op = Op::Draw, .index = draws_++, .function = findFunction(u"expo"), .arguments = {constantNode(1)}});
    }
    node.function = &function;
    node.constant = function.constant;
    node.index = draw;
    node.objectKind = resultKind(function);
    return node;
}

std::vector<Node> Parser::arguments(const std::vector<std::optional<SymbolKind>>& kinds) {
    std::vector<Node> list;
    if (scanner_.take("("_L1) && !scanner_.take(")"_L1)) {
        do {
            const std::optional<SymbolKind> kind = list.size() < kinds.size() ? kinds[list.size()] : std::nullopt;
            list.push_back(kind ? objectArgument(*kind) : expression(wanted_));
        } while (scanner_.take(","_L1));
        scanner_.expect(")"_L1);
    }
    return list;
}

Node Parser::combined(Op op, std::vector<Node> arguments) {
    Node node{.op = op, .arguments = std::move(arguments)};
    node.start = node.arguments.empty() ? scanner_.position() : node.arguments.front().start;
    node.end = scanner_.previousEnd();
    for (const Node& argument : node.arguments) {
        node.depth = std::max(node.depth, argument.depth + 1);
    }
    if (node.depth > kDeepestTree) {
        scanner_.fail({QT_TRANSLATE_NOOP("Engine", "The expression chains more than the limit of %1 operations."),
                       {kDeepestTree}},
                      "too_large");
    }
    return node;
}

}  // namespace sojourn
