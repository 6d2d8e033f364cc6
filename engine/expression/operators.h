#pragma once

#include "engine/expression/op.h"
#include "engine/expression/value.h"

// The meaning of each operator, for the compiler's folding and the interpreter alike. They throw a Fault.
namespace sojourn {

[[noreturn]] void throwTextAsNumber();
[[noreturn]] void throwBadOperands(Op op, double a, double b);
double raised(double base, double exponent);

inline double asNumber(double value) {
    if (isText(value)) [[unlikely]] {
        throwTextAsNumber();
    }
    return value;
}

inline bool isTrue(double value) {
    return asNumber(value) != 0;
}

[[gnu::always_inline]] inline double applyOperator(Op op, double a, double b) {
    const bool divides = op == Op::Divide || op == Op::WholeDivide || op == Op::Remainder;
    if ((divides && b == 0) || (isOrdering(op) && std::isunordered(a, b))) [[unlikely]] {
        throwBadOperands(op, a, b);
    }
    double result = 0;
    switch (op) {
    case Op::Add:
        result = a + b;
        break;
    case Op::Subtract:
        result = a - b;
        break;
    case Op::Multiply:
        result = a * b;
        break;
    case Op::Divide:
        result = a / b;
        break;
    case Op::WholeDivide:
        result = std::round((a - std::fmod(a, b)) / b) + 0.0;
        break;
    case Op::Remainder:
        result = std::fmod(a, b) + 0.0;
        break;
    case Op::Power:
        result = raised(a, b);
        break;
    case Op::Equal:
        return sameValue(a, b) ? 1 : 0;
    case Op::NotEqual:
        return sameValue(a, b) ? 0 : 1;
    case Op::Less:
        return a < b ? 1 : 0;
    case Op::LessOrEqual:
        return a <= b ? 1 : 0;
    case Op::Greater:
        return a > b ? 1 : 0;
    default:
        return a >= b ? 1 : 0;
    }
    if (std::isnan(result)) [[unlikely]] {
        throwBadOperands(op, a, b);
    }
    return result;
}

}  // namespace sojourn
