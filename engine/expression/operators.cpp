#include "engine/expression/operators.h"

#include "engine/expression/fault.h"
#include "engine/random/portable_math.h"

#include <array>

namespace sojourn {

void throwTextAsNumber() {
    throw Fault("not_a_number", QT_TRANSLATE_NOOP("Engine", "Text is used where a number is needed."));
}

void throwBadOperands(Op op, double a, double b) {
    if (isText(a) || isText(b)) {
        throwTextAsNumber();
    }
    if ((b == 0 && op >= Op::Divide && op <= Op::Remainder) || (a == 0 && op == Op::Power)) {
        throw Fault("division_by_zero", QT_TRANSLATE_NOOP("Engine", "Division by zero."));
    }
    constexpr std::array kSpellings = {"+", "-", "*", "/", "div", "mod", "**"};
    const QString spelling = kSpellings.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::Add));
    throw Fault("not_a_number", {QT_TRANSLATE_NOOP("Engine", "%1 %2 %3 is not a number."), {a, spelling, b}});
}

double raised(double base, double exponent) {
    if (isText(base) || isText(exponent) || (base == 0 && exponent < 0)) {
        throwBadOperands(Op::Power, base, exponent);
    }
    return exponent == 2 ? base * base : portable::pow(base, exponent);
}

}  // namespace sojourn
