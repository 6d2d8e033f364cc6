#pragma once

#include "engine/expression/scanner.h"
#include "engine/expression/syntax.h"

namespace sojourn {

/// The local variables of the method that is being read.
class LocalNames {
public:
    /// `isDeclaredToo` says that the model has an object of that name.
    virtual std::optional<int> findLocal(QStringView folded, bool isDeclaredToo) const = 0;

protected:
    ~LocalNames() = default;
};

/// Parses expressions and resolves their names. Every function throws a SyntaxFault.
class Parser {
public:
    Parser(Scanner& scanner, const SymbolTable& symbols, const LocalNames* locals = nullptr, int drawsBefore = 0)
        : scanner_(scanner), symbols_(symbols), locals_(locals), draws_(drawsBefore) {}

    /// Reads as much as forms an expression. `wanted` settles a name that objects of several kinds share.
    Node expression(std::optional<SymbolKind> wanted = std::nullopt);
    /// Reads an expression that must be the whole text.
    Node whole(std::optional<SymbolKind> wanted = std::nullopt);

    /// The same for what an assignment writes to.
    Node wholeTarget();

    // The parts of statements.
    Node target();
    Node methodCall();
    Node resourceOrSet();
    const Symbol& name(SymbolKind kind);
    bool seesName(SymbolKind kind) const { return !longestName(kind).symbols.empty(); }
    /// One of more than one word.
    bool seesLongerName(SymbolKind kind) const { return longestName(kind).end > scanner_.wordEnd(scanner_.position()); }
    bool seesValueName() const { return !longestValueName().symbols.empty() || localAhead({}).has_value(); }

    int draws() const { return draws_; }
    /// The declared names read so far, in order.
    const std::vector<NameUse>& uses() const { return uses_; }

private:
    Node binary(int level);
    Node unary();
    Node power();
    Node primary();
    Node operand();
    Node number(qsizetype end);
    Node named(const SymbolTable::Match& match);
    Node indexed(Op op, const Symbol& symbol);
    Node call(const Function& function);
    Node objectArgument(SymbolKind kind);
    std::optional<Node> wholeArgument(SymbolKind kind, bool mayBeLocal);
    std::optional<Node> gaugeAhead(std::optional<Measure> measure);
    Node anyObject();
    std::vector<Node> arguments(const std::vector<std::optional<SymbolKind>>& kinds);
    Node combined(Op op, std::vector<Node> arguments);

    SymbolTable::Match longestValueName() const;
    SymbolTable::Match longestName(SymbolKind kind) const;
    std::optional<int> localAhead(const SymbolTable::Match& declared) const;
    const Symbol& choose(const SymbolTable::Match& match) const;
    void takeName(const Symbol& symbol, qsizetype end);
    [[noreturn]] void failUnknownName(std::optional<SymbolKind> kind) const;

    Scanner& scanner_;
    const SymbolTable& symbols_;
    const LocalNames* locals_;
    std::vector<NameUse> uses_;
    std::optional<SymbolKind> wanted_;
    int nesting_ = 0;
    int draws_;
};

}  // namespace sojourn
