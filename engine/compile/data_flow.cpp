#include "engine/compile/data_flow.h"

#include "engine/expression/parser.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {

DataFlow::DataFlow(const CompileContext& context) : symbols_(context.symbols) {
    for (const auto& [kind, op] : {std::pair{SymbolKind::Attribute, Op::Attribute},
                                   {SymbolKind::Variable, Op::Variable},
                                   {SymbolKind::Formula, Op::Formula}}) {
        for (const Symbol& symbol : symbols_.all(kind)) {
            noteDefinition({op, symbol.index},
                           context.ownerOf(symbol).fields.value(op == Op::Formula ? "value" : "initial"));
        }
    }
    for (const Object& module : context.model.objects(Kind::Module)) {
        noteModule(module);
    }
    spreadRandomness();
}

bool DataFlow::isRandom(const Node& node) const {
    const std::optional<Holder> holder = holderOf(node);
    return node.op == Op::Draw || (holder && random_.contains(*holder)) ||
           std::ranges::any_of(node.arguments, [this](const Node& argument) { return isRandom(argument); });
}

bool DataFlow::holdsOnlySetIndex(int attribute) const {
    return savedIndices_.contains(attribute) && !assigned_.contains({Op::Attribute, attribute});
}

std::optional<DataFlow::Holder> DataFlow::holderOf(const Node& node) {
    if (node.op == Op::Variable || node.op == Op::Cell) {
        return Holder(Op::Variable, node.index);
    }
    return node.op == Op::Attribute || node.op == Op::Formula ? std::optional(Holder(node.op, node.index))
                                                              : std::nullopt;
}

void DataFlow::noteDefinition(const Holder& holder, const QJsonValue& values) {
    for (const auto& item : values.toArray()) {
        noteDefinition(holder, item);
    }
    if (const std::optional<Node> node = parsed(values)) {
        noteReads(holder, *node);
    }
}

void DataFlow::noteModule(const Object& module) {
    for (const auto& row : module.fields.value(u"assignments").toArray()) {
        if (const std::optional<Node> target = parsed(row.toObject().value(u"to"))) {
            noteAssignment(*target, parsed(row.toObject().value(u"value"), target->objectKind).value_or(Node()));
        }
    }
    for (const auto& line : module.fields.value(u"resources").toArray()) {
        if (const Symbol* attribute = symbols_.find(SymbolKind::Attribute, line.toObject().value(u"save").toString())) {
            savedIndices_.insert(attribute->index);
        }
    }
}

void DataFlow::noteAssignment(const Node& target, const Node& value) {
    if (const std::optional<Holder> holder = holderOf(target)) {
        assigned_.insert(*holder);
        noteReads(*holder, value);
    } else if (target.isStatus(Status::Capacity) && target.arguments[0].isConstant()) {
        varyingCapacities_.insert(static_cast<int>(std::clamp(target.arguments[0].constant, 0.0, 1e9)) - 1);
    } else if (target.isStatus(Status::Capacity)) {
        anyCapacityVaries_ = true;
    }
}

void DataFlow::noteReads(const Holder& holder, const Node& node) {
    if (node.op == Op::Draw) {
        random_.insert(holder);
    } else if (const std::optional<Holder> read = holderOf(node)) {
        readers_.emplace(*read, holder);
    }
    for (const Node& argument : node.arguments) {
        noteReads(holder, argument);
    }
}

void DataFlow::spreadRandomness() {
    std::vector<Holder> pending(random_.begin(), random_.end());
    while (!pending.empty()) {
        auto [reader, end] = readers_.equal_range(pending.back());
        pending.pop_back();
        for (; reader != end; ++reader) {
            if (random_.insert(reader->second).second) {
                pending.push_back(reader->second);
            }
        }
    }
}

std::optional<Node> DataFlow::parsed(const QJsonValue& value, std::optional<SymbolKind> wanted) const {
    if (!value.isString()) {
        return std::nullopt;
    }
    Scanner scanner(value.toString());
    try {
        return Parser(scanner, symbols_).whole(wanted);
    } catch (const SyntaxFault&) {
        return std::nullopt;  // Reported when the field is compiled.
    }
}

}  // namespace sojourn
