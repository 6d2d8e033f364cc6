#include "engine/compile/data_flow.h"

#include "engine/expression/parser.h"
#include "engine/script/method_parser.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace sojourn {
namespace {

Traits traitsOf(const Statement& statement) {
    using enum Statement::Verb;
    switch (statement.verb) {
    case Assign: {
        const Node& target = statement.operands.front();
        return {.writes = target.op != Op::Local, .acts = target.op == Op::Status};
    }
    case Print:
        return {.writes = true};
    case Wait:
    case WaitUntil:
    case StopUntil:
    case Seize:
        return {.suspends = true, .mayBlock = statement.mayWaitForEver()};
    case Schedule:
    case Create:
    case Signal:
    case Release:
    case ReleaseHeld:
        return {.acts = true};
    default:
        return {};
    }
}

bool keepsTime(const Node& node) {
    static const QStringList kFunctions = {"ABS", "AMOD", "MN", "MX", "MIN", "MAX"};
    return node.op == Op::Add || node.op == Op::Subtract || node.op == Op::Negate || node.op == Op::Remainder ||
           (node.op == Op::Math && kFunctions.contains(node.function->name));
}

}  // namespace

void Origins::include(const Origins& other) {
    for (bool Origins::* flag : {&Origins::draw, &Origins::clock, &Origins::setIndex, &Origins::number}) {
        this->*flag |= other.*flag;
    }
    objectKinds |= other.objectKinds;
}

std::optional<SymbolKind> Origins::onlyKind() const {
    const auto kind = std::ranges::find_if(kObjectKinds, [this](SymbolKind one) { return mayBe(one); });
    return !number && !setIndex && std::has_single_bit(objectKinds) && kind != kObjectKinds.end() ? std::optional(*kind)
                                                                                                  : std::nullopt;
}

DataFlow::DataFlow(const CompileContext& context) : symbols_(context.symbols) {
    for (const Symbol& method : symbols_.all(SymbolKind::Method)) {
        for (const Statement& statement :
             methods_.emplace_back(parseMethod(context.ownerOf(method), symbols_)).statements) {
            noteStatement(statement, method.index);
        }
    }
    for (const auto& [kind, op] : {std::pair{SymbolKind::Attribute, Op::Attribute},
                                   {SymbolKind::Variable, Op::Variable},
                                   {SymbolKind::Formula, Op::Formula}}) {
        for (const Symbol& symbol : symbols_.all(kind)) {
            noteDefinition({op, symbol.index},
                           context.ownerOf(symbol).fields.value(op == Op::Formula ? "value" : "initial"));
        }
    }
    for (const Kind kind : {Kind::Module, Kind::Sequence}) {
        for (const Object& object : context.model.objects(kind)) {
            noteFields(object);
        }
    }
    spreadOrigins();
    spreadTraits();
}

Origins DataFlow::originsOf(const Node& node, int method) const {
    const std::optional<Holder> holder = holderOf(node, method);
    const bool choosesValue = node.op == Op::Draw && node.function->distribution == Distribution::Discrete;
    Origins origins = {
        .draw = node.op == Op::Draw,
        .clock = node.isStatus(Status::Now) || node.isStatus(Status::OwnCreateTime) ||
                 node.isStatus(Status::OwnStartTime) || node.isStatus(Status::OwnTime),
        .objectKinds = node.objectKind ? 1U << static_cast<int>(*node.objectKind) : 0,
        .number = !holder && !choosesValue && !node.objectKind && !(node.isConstant() && node.constant == 0),
    };
    if (const auto known = holder ? origins_.find(*holder) : origins_.end(); known != origins_.end()) {
        origins.include(known->second);
    }
    for (std::size_t i = 0; i < node.arguments.size(); ++i) {
        const Origins argument = originsOf(node.arguments[i], method);
        origins.include(choosesValue && i % 2 == 1
                            ? argument
                            : Origins{.draw = argument.draw, .clock = argument.clock && keepsTime(node)});
    }
    return origins;
}

Traits DataFlow::traitsOfMethod(int method) const {
    const auto found = traits_.find({Op::Call, method});
    return found != traits_.end() ? found->second : Traits();
}

std::optional<DataFlow::Holder> DataFlow::holderOf(const Node& node, int method) {
    switch (node.op) {
    case Op::Variable:
    case Op::Cell:
        return Holder{Op::Variable, node.index};
    case Op::Attribute:
    case Op::Formula:
    case Op::Call:
        return Holder{node.op, node.index};
    case Op::Local:
        return Holder{Op::Local, node.index, method};
    default:
        return std::nullopt;
    }
}

void DataFlow::noteDefinition(const Holder& holder, const QJsonValue& values) {
    for (const auto& item : values.toArray()) {
        noteDefinition(holder, item);
    }
    origins_[holder].number |= values.toDouble() != 0;
    if (const std::optional<Node> node = values.isString() ? parsed(values) : std::nullopt) {
        noteFlow(holder, *node, kNone);
        noteCalls(*node, kNone);
        if (holder.op == Op::Formula) {
            noteTraits(holder, *node);
        }
    }
}

void DataFlow::noteFields(const Object& object) {
    forEachField(object, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& written) {
        if (const std::optional<Node> target = field.type == FieldType::Target ? parsed(written) : std::nullopt) {
            // A cell of a table may be anything.
            const QJsonValue source = valueAt(object.fields, FieldPath(path.begin(), path.end() - 1) / "value");
            const Node value =
                source.isUndefined() ? constantNode(1) : parsed(source, target->objectKind).value_or(Node());
            noteAssignment(*target, value, kNone);
            noteCalls(value, kNone);
        }
    });
    for (const auto& line : object.fields.value(u"resources").toArray()) {
        if (const Symbol* attribute = symbols_.find(SymbolKind::Attribute, line.toObject().value(u"save").toString())) {
            origins_[{Op::Attribute, attribute->index}].setIndex = true;
        }
    }
}

void DataFlow::noteStatement(const Statement& statement, int method) {
    using enum Statement::Verb;
    const std::vector<Node>& operands = statement.operands;
    const Holder routine = {Op::Call, method};
    traits_[routine].include(traitsOf(statement));
    hasWaitingMethods_ |= statement.verb == WaitUntil || statement.verb == StopUntil;
    for (std::size_t i = 0; i < operands.size(); ++i) {
        noteCalls(operands[i], method);
        if (statement.verb == Create && i % 2 == 1) {
            noteAssignment(operands[i], operands[i + 1], method);
        } else {
            noteTraits(routine, operands[i]);
        }
    }
    if (statement.verb == Assign) {
        noteAssignment(operands[0], operands[1], method);
    } else if (statement.verb == Return && !operands.empty()) {
        noteFlow(routine, operands[0], method);
    } else if (statement.verb == Schedule) {
        noteArguments(statement.subject, std::span(operands).subspan(1), method);
    }
}

void DataFlow::noteAssignment(const Node& target, const Node& value, int method) {
    if (target.op == Op::Status) {
        assignedStatuses_.insert(target.function->status);
    }
    if (const std::optional<Holder> holder = holderOf(target, method)) {
        assigned_.insert(*holder);
        noteFlow(*holder, value, method);
    } else if (target.isStatus(Status::Capacity) && target.arguments[0].isConstant()) {
        varyingCapacities_.insert(static_cast<int>(std::clamp(target.arguments[0].constant, 0.0, 1e9)) - 1);
    } else if (target.isStatus(Status::Capacity)) {
        anyCapacityVaries_ = true;
    }
}

void DataFlow::noteFlow(const Holder& holder, const Node& value, int method) {
    flows_.push_back({holder, value, method});
    noteReads(value, method);
}

void DataFlow::noteReads(const Node& node, int method) {
    if (const std::optional<Holder> read = holderOf(node, method)) {
        flowsThatRead_.emplace(*read, flows_.size() - 1);
    }
    for (const Node& argument : node.arguments) {
        noteReads(argument, method);
    }
}

void DataFlow::noteArguments(int callee, std::span<const Node> arguments, int method) {
    for (int parameter = 0; parameter < std::ssize(arguments); ++parameter) {
        noteFlow({Op::Local, parameter, callee}, arguments[parameter], method);
    }
}

void DataFlow::noteCalls(const Node& node, int method) {
    if (node.op == Op::Call) {
        noteArguments(node.index, node.arguments, method);
    }
    for (const Node& argument : node.arguments) {
        noteCalls(argument, method);
    }
}

void DataFlow::noteTraits(const Holder& routine, const Node& node) {
    traits_[routine].include(ownTraits(node));
    if (node.op == Op::Call || node.op == Op::Formula) {
        callers_.emplace(Holder{node.op, node.index}, routine);
    }
    for (const Node& argument : node.arguments) {
        noteTraits(routine, argument);
    }
}

void DataFlow::spreadOrigins() {
    std::vector<std::size_t> pending(flows_.size());
    std::iota(pending.begin(), pending.end(), 0);
    while (!pending.empty()) {
        const Flow& flow = flows_[pending.back()];
        pending.pop_back();
        const Origins before = origins_[flow.holder];
        origins_[flow.holder].include(originsOf(flow.value, flow.method));
        for (auto [reader, end] = flowsThatRead_.equal_range(flow.holder);
             reader != end && origins_[flow.holder] != before; ++reader) {
            pending.push_back(reader->second);
        }
    }
}

void DataFlow::spreadTraits() {
    std::vector<Holder> pending;
    std::ranges::copy(traits_ | std::views::keys, std::back_inserter(pending));
    while (!pending.empty()) {
        auto [call, end] = callers_.equal_range(pending.back());
        pending.pop_back();
        for (; call != end; ++call) {
            const Traits before = traits_[call->second];
            traits_[call->second].include(traits_[call->first]);
            if (traits_[call->second] != before) {
                pending.push_back(call->second);
            }
        }
    }
}

std::optional<Node> DataFlow::parsed(const QJsonValue& value, std::optional<SymbolKind> wanted) const {
    if (!value.isString()) {
        return value.isDouble() ? std::optional(constantNode(value.toDouble())) : std::nullopt;
    }
    Scanner scanner(value.toString());
    try {
        return Parser(scanner, symbols_).whole(wanted);
    } catch (const SyntaxFault&) {
        return std::nullopt;  // Reported when the field is compiled.
    }
}

}  // namespace sojourn
