#pragma once

#include <cstdint>

namespace sojourn {

/// What a node of a parsed expression, or an instruction of its code, does.
enum class Op : std::uint8_t {
    Constant,
    Variable,
    Attribute,
    Cell,     ///< Of an array variable.
    Formula,  ///< A named expression, or one entry of a list of them.
    Math,
    Draw,
    Status,
    Negate,
    Not,
    Add,
    Subtract,
    Multiply,
    Divide,
    WholeDivide,
    Remainder,
    Power,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,  ///< In code: if the top is false, leaves 0 and jumps.
    Or,   ///< In code: if the top is true, leaves 1 and jumps.
    // Only in code:
    FixedDraw,
    Truth,
    StoreVariable,
    StoreAttribute,
    StoreCell,
    StoreStatus,
    Return,
};

constexpr bool isArithmetic(Op op) {
    return op >= Op::Add && op <= Op::Power;
}

constexpr bool isComparison(Op op) {
    return op >= Op::Equal && op <= Op::GreaterOrEqual;
}

constexpr bool isOrdering(Op op) {
    return op >= Op::Less && op <= Op::GreaterOrEqual;
}

}  // namespace sojourn
