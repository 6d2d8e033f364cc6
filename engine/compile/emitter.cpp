#include "engine/compile/emitter.h"

#include <algorithm>

namespace sojourn {
namespace {

Op storeFor(Op read) {
    switch (read) {
    case Op::Variable:
        return Op::StoreVariable;
    case Op::Attribute:
        return Op::StoreAttribute;
    case Op::Local:
        return Op::StoreLocal;
    case Op::Cell:
        return Op::StoreCell;
    default:
        return Op::StoreStatus;
    }
}

std::optional<FixedDraw> asFixedDraw(const Program& program, const Node& node) {
    if (node.op != Op::Draw || !std::ranges::all_of(node.arguments, &Node::isConstant)) {
        return std::nullopt;
    }
    FixedDraw draw{node.function->distribution, static_cast<StreamId>(node.index),
                   std::vector<double>(node.arguments.size()), !program.isStreamShared[node.index]};
    std::ranges::transform(node.arguments, draw.parameters.begin(), &Node::constant);
    return parameterFault(draw.distribution, draw.parameters) == nullptr ? std::optional(draw) : std::nullopt;
}

}  // namespace

Operand Emitter::operand(const Node& node, SiteId site) {
    using enum Operand::Form;
    if (node.isConstant()) {
        return {Constant, 0, node.constant, site};
    }
    if (node.op == Op::Attribute) {
        return {Attribute, static_cast<std::uint32_t>(node.index), 0, site};
    }
    std::optional<sojourn::FixedDraw> draw = asFixedDraw(program_, node);
    if (!draw) {
        return {Code, routine(node), 0, site};
    }
    program_.fixedDraws.push_back(std::move(*draw));
    return {FixedDraw, static_cast<std::uint32_t>(program_.fixedDraws.size() - 1), 0, site};
}

CodeAddress Emitter::routine(const Node& node) {
    const CodeAddress start = here();
    emit(node);
    endRoutine(start);
    return start;
}

Operand Emitter::assignment(const Node& target, const Node& value, SiteId site) {
    const CodeAddress start = here();
    emitArguments(target);
    emit(value);
    emitStore(target);
    emit(constantNode(0));
    endRoutine(start);
    return {Operand::Form::Code, start, 0, site};
}

void Emitter::emit(const Node& node) {
    if (std::optional<FixedDraw> draw = asFixedDraw(program_, node)) {
        add({Op::FixedDraw, 0, static_cast<std::uint32_t>(program_.fixedDraws.size())});
        program_.fixedDraws.push_back(std::move(*draw));
    } else if (node.op == Op::And || node.op == Op::Or) {
        emit(node.arguments[0]);
        const CodeAddress jump = here();
        add({node.op});
        emit(node.arguments[1]);
        add({Op::Truth});
        program_.code[jump].index = here();
    } else if (node.op == Op::Call) {
        emitCall(node);
        add({Op::RequireResult, 0, static_cast<std::uint32_t>(node.index)});
    } else {
        emitArguments(node);
        emitLast(node, node.op);
    }
}

void Emitter::emitCall(const Node& call) {
    emitArguments(call);
    emitLast(call, Op::Call);
}

void Emitter::emitStore(const Node& target) {
    emitLast(target, storeFor(target.op));
}

void Emitter::emitArguments(const Node& node) {
    for (const Node& argument : node.arguments) {
        emit(argument);
    }
}

void Emitter::emitLast(const Node& node, Op op) {
    const std::uint32_t index = op == Op::Variable ? program_.variables[node.index].firstCell : node.index;
    add({op, static_cast<std::uint32_t>(node.arguments.size()), index, node.constant, node.function});
}

void Emitter::endRoutine(CodeAddress start) {
    add({Op::Return});
    program_.longestExpression = std::max<std::size_t>(program_.longestExpression, here() - start);
}

}  // namespace sojourn
