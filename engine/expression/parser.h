#pragma once

#include "engine/expression/scanner.h"
#include "engine/expression/syntax.h"

namespace sojourn {

/// Parses expressions and resolves their names. Every function throws a SyntaxFault.
class Parser {
public:
    Parser(Scanner& scanner, const SymbolTable& symbols) : scanner_(scanner), symbols_(symbols) {}

    /// Reads as much as forms an expression. `wanted` settles a name that objects of several kinds share.
    Node expression(std::optional<SymbolKind> wanted = std::nullopt);
    /// Reads an expression that must be the whole text.
    Node whole(std::optional<SymbolKind> wanted = std::nullopt);

    /// The declared names read so far, in order.
    const std::vector<NameUse>& uses() const { return uses_; }

private:
    Node binary(int level);
    Node unary();
    Node power();
    Node primary();
    Node number(qsizetype end);
    Node named(const SymbolTable::Match& match);
    Node indexed(Op op, const Symbol& symbol);
    Node call(const Function& function);
    Node objectArgument(SymbolKind kind);
    std::vector<Node> arguments(const std::vector<SymbolKind>& kinds);
    Node combined(Op op, std::vector<Node> arguments);

    SymbolTable::Match longestValueName() const;
    const Symbol& choose(const SymbolTable::Match& match) const;
    void takeName(const Symbol& symbol, qsizetype end);
    [[noreturn]] void failUnknownName(std::optional<SymbolKind> kind) const;

    Scanner& scanner_;
    const SymbolTable& symbols_;
    std::vector<NameUse> uses_;
    std::optional<SymbolKind> wanted_;
    int nesting_ = 0;
    int draws_ = 0;
};

/// Whether an assignment can write to what this expression reads.
bool isAssignable(const Node& node);

}  // namespace sojourn
