#pragma once

#include <cstdint>

namespace sojourn {

/// What a node of a parsed expression, or an instruction of its code, does.
enum class Op : std::uint8_t {
    Constant,
    Variable,
    Attribute,
    Local,
    WaitExpired,
    Call,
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
    And,           ///< In code: if the top is false, leaves 0 and jumps.
    Or,            ///< In code: if the top is true, leaves 1 and jumps.
    ClockReached,  ///< TNOW >= its argument, which a condition can wait for.
    InTicks,       ///< The whole number of ticks nearest to a time.
    InUnits,
    // Only in code:
    FixedDraw,
    Truth,
    StoreVariable,
    StoreAttribute,
    StoreCell,
    StoreStatus,
    StoreLocal,
    Return,
    // Only in methods:
    Statement,  ///< Where the debugger can stop.
    Drop,
    RequireResult,
    RequireType,
    RequireEntity,
    Jump,
    JumpUnless,
    Lap,  ///< Counts a call or a jump back as a step.
    Print,
    // The interpreter stops at these, and leaves them to the scheduler.
    AfterWrite,
    Wait,
    Test,  ///< Jumps past the suspension that follows if its condition holds already.
    Suspend,
    Schedule,
    Create,
    Signal,
    UseResource,
    ReleaseHeld,
};

constexpr bool isComparison(Op op) {
    return op >= Op::Equal && op <= Op::GreaterOrEqual;
}

constexpr bool isOrdering(Op op) {
    return op >= Op::Less && op <= Op::GreaterOrEqual;
}

}  // namespace sojourn
