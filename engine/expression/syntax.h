#pragma once

#include "engine/expression/functions.h"
#include "engine/model/measures.h"

namespace sojourn {

/// A parsed expression.
struct Node {
    Op op = Op::Constant;
    double constant = 0;
    int index = 0;  ///< Of the variable, attribute, local, method or named expression; for a Draw, its place among the
                    ///< text's draws.
    const Function* function = nullptr;
    std::optional<SymbolKind> objectKind;  ///< What kind of object it gives, where that is known.
    const Gauge* gauge = nullptr;          ///< Of an object that is named with a figure, as in Drill.Utilization.
    std::optional<QString> text;           ///< Of a text in quotes.
    std::vector<Node> arguments;
    bool isBracketed = false;
    int depth = 0;
    qsizetype start = 0;  ///< Where it stands in its text.
    qsizetype end = 0;

    bool isConstant() const { return op == Op::Constant; }
    bool isStatus(Status status) const { return op == Op::Status && function->status == status; }
};

inline Node constantNode(double value) {
    return {.constant = value};
}

inline Node objectNode(const Symbol& symbol) {
    return {.constant = symbol.value, .objectKind = symbol.kind};
}

/// Where a text spells a declared name.
struct NameUse {
    const Symbol* symbol = nullptr;
    qsizetype start = 0;
    qsizetype end = 0;
};

}  // namespace sojourn
