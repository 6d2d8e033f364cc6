// Branches and loops, which become jumps. A block is opened before its header is read, so that a mistake in the
// header does not leave its `end` unmatched.
#include "engine/script/statement_reader.h"

#include <QScopeGuard>

#include <algorithm>
#include <ranges>

namespace sojourn {

using namespace Qt::StringLiterals;

void StatementReader::open(Block::Type type) {
    blocks_.push_back(
        {.type = type, .line = line_, .column = start_, .loopStart = here(), .visibleBefore = visible_.size()});
    opensBranch_ = type == Block::Type::Repeat;
}

StatementReader::Block& StatementReader::innermost(std::initializer_list<Block::Type> types, const char* word) {
    if (blocks_.empty() || std::ranges::find(types, blocks_.back().type) == types.end()) {
        const Message unmatched(QT_TRANSLATE_NOOP("Engine", "This \"%1\" belongs to no open block."), {QString(word)});
        throw SyntaxFault("syntax",
                          blocks_.empty()
                              ? unmatched
                              : Message(QT_TRANSLATE_NOOP("Engine", "%1 The block from line %2 is still open."),
                                        {unmatched, blocks_.back().line + 1}),
                          start_, scanner_->previousEnd());
    }
    return blocks_.back();
}

void StatementReader::test(Node condition) {
    add(Verb::JumpUnless, {std::move(condition)});
    blocks_.back().failedTest = here() - 1;
    opensBranch_ = scanner_->take("then"_L1) || scanner_->take("loop"_L1);
}

void StatementReader::beginIf() {
    open(Block::Type::If);
    blocks_.back().hasBranch = true;
    test(parser_->expression());
}

void StatementReader::nextBranch(Block& block) {
    if (block.hasElse) {
        throw SyntaxFault("syntax", QT_TRANSLATE_NOOP("Engine", "No branch can follow \"else\"."), start_,
                          scanner_->previousEnd());
    }
    if (std::exchange(block.hasBranch, true)) {
        block.exits.push_back(here());
        add(Verb::Jump).isWritten = false;
        hasAdded_ = false;
    }
    if (block.failedTest != kNone) {
        method_.statements[std::exchange(block.failedTest, kNone)].subject = here();
    }
    visible_.resize(block.visibleBefore);
}

void StatementReader::elseIf() {
    nextBranch(innermost({Block::Type::If}, "elseif"));
    test(parser_->expression());
}

void StatementReader::otherwise() {
    Block& block = innermost({Block::Type::If, Block::Type::Switch}, "else");
    nextBranch(block);
    block.hasElse = opensBranch_ = true;
}

void StatementReader::beginSwitch() {
    open(Block::Type::Switch);
    blocks_.back().counting = {constantNode(0)};
    Node value = kept(parser_->expression());
    blocks_.back().counting = {std::move(value)};
}

void StatementReader::nextCase() {
    Block& block = innermost({Block::Type::Switch}, "case");
    nextBranch(block);
    // A balanced tree, so that a long list of values is not a deep one.
    std::vector<Node> tests;
    do {
        const Node& value = block.counting.front();
        tests.push_back({.op = Op::Equal, .arguments = {value, parser_->expression(value.objectKind)}});
    } while (scanner_->take(","_L1));
    while (tests.size() > 1) {
        for (std::size_t i = 0; i < tests.size(); i += 2) {
            tests[i / 2] = i + 1 < tests.size() ? Node{.op = Op::Or, .arguments = {tests[i], tests[i + 1]}} : tests[i];
        }
        tests.resize((tests.size() + 1) / 2);
    }
    test(std::move(tests.front()));
}

void StatementReader::beginWhile() {
    open(Block::Type::While);
    test(parser_->expression());
}

void StatementReader::beginFor() {
    open(Block::Type::For);
    Node counter = {.op = Op::Local, .start = scanner_->position()};
    Node first;
    if (scanner_->take("var"_L1)) {
        const QString name = localName();
        const LocalType type = optionalType(":"_L1);
        const auto declareCounter = qScopeGuard([&] { counter.index = declare(name, type); });
        scanner_->expect(":="_L1);
        first = parser_->expression();
    } else {
        counter = parser_->target();
        if (counter.op != Op::Local && counter.op != Op::Variable) {
            throw SyntaxFault("syntax", QT_TRANSLATE_NOOP("Engine", "A loop counts in a local or in a variable."),
                              counter.start, counter.end);
        }
        scanner_->expect(":="_L1);
        first = parser_->expression();
    }
    const bool countsDown = scanner_->take("downto"_L1);
    if (!countsDown) {
        scanner_->expect("to"_L1);
    }
    first = kept(std::move(first));
    const Node last = kept(parser_->expression());
    Node step = constantNode(1);
    Node goesOn = {.op = countsDown ? Op::GreaterOrEqual : Op::LessOrEqual, .arguments = {counter, last}};
    if (scanner_->take("step"_L1)) {
        // Steps that are left, with room for rounding: 0 to 0.3 in steps of 0.1 reaches 0.3.
        step = parser_->expression();
        if (step.isConstant() && step.constant == 0) {
            throw SyntaxFault("syntax", QT_TRANSLATE_NOOP("Engine", "The step must be a number other than 0."),
                              step.start, step.end);
        }
        step = kept(countsDown ? Node{.op = Op::Math, .function = findFunction(u"abs"), .arguments = {step}} : step);
        const Node way = {.op = Op::Subtract, .arguments = {countsDown ? counter : last, countsDown ? last : counter}};
        goesOn = {.op = Op::GreaterOrEqual,
                  .arguments = {{.op = Op::Divide, .arguments = {way, step}}, constantNode(-1e-9)}};
    }
    add(Verb::Assign, {counter, first});
    blocks_.back().counting = {counter, {.op = countsDown ? Op::Subtract : Op::Add, .arguments = {counter, step}}};
    blocks_.back().loopStart = here();
    test(std::move(goesOn));
}

void StatementReader::end() {
    using enum Block::Type;
    innermost({If, While, For, Switch}, "end");
    close();
}

void StatementReader::next() {
    innermost({Block::Type::For}, "next");
    close();
}

void StatementReader::until() {
    Block& block = innermost({Block::Type::Repeat}, "until");
    for (const int jump : std::exchange(block.continues, {})) {
        method_.statements[jump].subject = here();
    }
    const auto closeBlock = qScopeGuard([this] { close(); });
    add(Verb::JumpUnless, {parser_->expression()}, block.loopStart);
}

void StatementReader::close() {
    Block block = std::move(blocks_.back());
    blocks_.pop_back();
    for (const int jump : block.continues) {
        method_.statements[jump].subject = here();
    }
    if (block.type == Block::Type::For && !block.counting.empty()) {
        add(Verb::Assign, std::move(block.counting));
    }
    if (block.type == Block::Type::For || block.type == Block::Type::While) {
        add(Verb::Jump, {}, block.loopStart).isWritten = false;
    }
    if (block.failedTest != kNone) {
        block.exits.push_back(block.failedTest);
    }
    for (const int jump : block.exits) {
        method_.statements[jump].subject = here();
    }
    visible_.resize(block.visibleBefore);
}

StatementReader::Block& StatementReader::innermostLoop() {
    for (Block& block : blocks_ | std::views::reverse) {
        if (block.type != Block::Type::If && block.type != Block::Type::Switch) {
            return block;
        }
    }
    throw SyntaxFault("syntax", QT_TRANSLATE_NOOP("Engine", "This is not inside a loop."), start_,
                      scanner_->previousEnd());
}

void StatementReader::exitLoop() {
    innermostLoop().exits.push_back(here());
    add(Verb::Jump);
}

void StatementReader::continueLoop() {
    innermostLoop().continues.push_back(here());
    add(Verb::Jump);
}

void StatementReader::finish() {
    for (const Block& block : blocks_) {
        const QString closer = block.type == Block::Type::For      ? "next"
                               : block.type == Block::Type::Repeat ? "until"
                                                                   : "end";
        const qsizetype wordEnd = Scanner(method_.lines[block.line]).wordEnd(block.column);
        method_.mistakes.push_back(
            {block.line,
             {"syntax", {QT_TRANSLATE_NOOP("Engine", "This block has no \"%1\"."), {closer}}, block.column, wordEnd}});
    }
}

}  // namespace sojourn
