#pragma once

#include "engine/expression/parser.h"
#include "engine/script/syntax.h"

namespace sojourn {

/// Reads the statements of one method, line by line. Its functions throw a SyntaxFault.
class StatementReader : private LocalNames {
public:
    StatementReader(const SymbolTable& symbols, MethodSyntax& method) : symbols_(symbols), method_(method) {}

    void readLine(int line);
    /// Notes the blocks that are still open as mistakes.
    void finish();

private:
    using Verb = Statement::Verb;

    struct Block {
        enum class Type : std::uint8_t { If, While, Repeat, For, Switch };
        Type type = Type::If;
        int line = 0;
        qsizetype column = 0;
        int loopStart = 0;
        int failedTest = kNone;  ///< The jump to the next branch.
        std::vector<int> exits;  ///< The jumps to the end.
        std::vector<int> continues;
        std::vector<Node> counting;  ///< A `for`'s counter and its next value, or a `switch`'s value.
        std::size_t visibleBefore = 0;
        bool hasElse = false;
        bool hasBranch = false;
    };

    // Statements and declarations.
    void statement();
    bool seesCallLikeKeyword() const;
    bool keywordStatement();
    bool startsAssignment();
    void assignment();
    void call();
    void declaration();
    void parameters();
    LocalType optionalType(QLatin1String introducer);
    QString localName();
    void print();
    void result();

    // Blocks.
    void open(Block::Type type);
    Block& innermost(std::initializer_list<Block::Type> types, const char* word);
    void beginIf();
    void beginWhile();
    void beginRepeat() { open(Block::Type::Repeat); }
    void beginFor();
    void beginSwitch();
    void elseIf();
    void otherwise();
    void nextCase();
    void nextBranch(Block& block);
    void test(Node condition);
    void end();
    void next();
    void until();
    void close();
    void exitLoop();
    void continueLoop();
    Block& innermostLoop();

    // Time and the flowchart.
    void wait();
    void waitUntil() { waitFor(Verb::WaitUntil); }
    void stopUntil() { waitFor(Verb::StopUntil); }
    void waitFor(Verb verb);
    void schedule();
    void create();
    void signal();
    void seize();
    void release();
    std::vector<Node> resourceAndQuantity();
    int optionalUnits();
    Node optionalClause(QLatin1String word, double standard);

    std::optional<int> findLocal(QStringView folded, bool isDeclaredToo) const override;
    int declare(const QString& name, LocalType type);
    Node kept(Node value);
    Statement& add(Verb verb, std::vector<Node> operands = {}, int subject = 0);
    int here() const { return static_cast<int>(method_.statements.size()); }
    bool atStatementEnd() const;

    const SymbolTable& symbols_;
    MethodSyntax& method_;
    std::vector<Block> blocks_;
    std::vector<int> visible_;  ///< The locals of the open blocks.
    int draws_ = 0;

    // Of the statement being read.
    Scanner* scanner_ = nullptr;
    Parser* parser_ = nullptr;
    int line_ = 0;
    qsizetype start_ = 0;
    bool hasAdded_ = false;
    bool opensBranch_ = false;  ///< So another statement may follow with no semicolon.
};

}  // namespace sojourn
