#pragma once

#include "engine/expression/symbols.h"

#include <QSyntaxHighlighter>

#include <memory>

class QPalette;

namespace sojourn {

enum class TokenKind { Plain, Keyword, Number, Text, Comment, Function, Name };

/// Readable on the palette's base colour, light or dark.
QTextCharFormat tokenFormat(TokenKind kind, const QPalette& palette);
/// The words of statements, clauses and operators.
const QStringList& languageWords();

/// Colours a method's text.
class Highlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setSymbols(std::shared_ptr<const SymbolTable> symbols);

protected:
    void highlightBlock(const QString& text) override;

private:
    std::shared_ptr<const SymbolTable> symbols_;
};

}  // namespace sojourn
