#pragma once

#include "widgets/script/highlighter.h"

namespace sojourn {

struct Completion {
    QString text;
    QString parameters;  ///< Of a function: "min, mode, max".
    QString note;        ///< What it is: "variable".
    TokenKind kind = TokenKind::Plain;
};

struct Completions {
    qsizetype typed = 0;   ///< How many characters before the caret a choice replaces.
    bool isWhole = false;  ///< What is typed is one of the choices already.
    std::vector<Completion> choices;
};

/// What can continue `lines`, a method's text up to the caret. There is nothing in a comment or in quotes.
Completions completionsAfter(const QStringList& lines, const SymbolTable& symbols);

}  // namespace sojourn
