#include "engine/script/statement_reader.h"

#include "engine/model/names.h"
#include "engine/script/keywords.h"

#include <QScopeGuard>

#include <algorithm>
#include <ranges>

namespace sojourn {

using namespace Qt::StringLiterals;

namespace {

/// Whether evaluating it twice could differ from evaluating it once, or let other methods run in between.
bool hasEffects(const Node& node) {
    return node.op == Op::Call || node.op == Op::Draw || node.op == Op::Formula ||
           std::ranges::any_of(node.arguments, hasEffects);
}

}  // namespace

void StatementReader::readLine(int line) {
    const QString& text = method_.lines[line];
    Scanner scanner(text.left(commentStart(text)), &clauseWords());
    Parser parser(scanner, symbols_, this, draws_);
    scanner_ = &scanner;
    parser_ = &parser;
    line_ = line;
    const auto keepWhatWasRead = qScopeGuard([&] {
        draws_ = parser.draws();
        for (const NameUse& use : parser.uses()) {
            method_.uses.push_back({line, use});
        }
    });
    while (!scanner.atEnd()) {
        if (scanner.take(";"_L1)) {
            continue;
        }
        start_ = scanner.position();
        hasAdded_ = opensBranch_ = false;
        const int first = here();
        statement();
        for (Statement& added : method_.statements | std::views::drop(first)) {
            added.end = scanner.previousEnd();
        }
        if (!opensBranch_ && !atStatementEnd()) {
            scanner.failExpecting(QT_TRANSLATE_NOOP("Engine", "the end of the statement"));
        }
    }
}

bool StatementReader::atStatementEnd() const {
    constexpr std::array kEnds = {";"_L1, "end"_L1, "else"_L1, "elseif"_L1, "next"_L1, "until"_L1};
    return scanner_->atEnd() || std::ranges::any_of(kEnds, [this](QLatin1String word) { return scanner_->sees(word); });
}

void StatementReader::statement() {
    const bool isAssignment = startsAssignment();
    if (!isAssignment && !seesCallLikeKeyword() && keywordStatement()) {
        return;
    }
    if (!blocks_.empty() && blocks_.back().type == Block::Type::Switch && !blocks_.back().hasBranch) {
        scanner_->failExpecting(QString("\"case\""));
    }
    if (scanner_->take("&"_L1)) {
        schedule();
    } else if (!isAssignment && parser_->seesName(SymbolKind::Method)) {
        call();
    } else {
        assignment();
    }
}

/// A method's name may begin with a word of the language. It may even be one, such as Signal, and is then called with
/// brackets or by its name alone.
bool StatementReader::seesCallLikeKeyword() const {
    if (!parser_->seesName(SymbolKind::Method) || parser_->seesLongerName(SymbolKind::Method)) {
        return parser_->seesName(SymbolKind::Method);
    }
    constexpr std::array kTakeValues = {"print"_L1, "wait"_L1, "create"_L1, "signal"_L1, "seize"_L1, "release"_L1};
    Scanner ahead = *scanner_;
    return std::ranges::any_of(kTakeValues, [&](QLatin1String word) { return ahead.take(word); }) &&
           (ahead.atEnd() || ahead.sees(";"_L1) || ahead.sees("("_L1));
}

bool StatementReader::keywordStatement() {
    using Read = void (StatementReader::*)();
    using R = StatementReader;
    static constexpr std::array<std::pair<QLatin1String, Read>, 25> kByWord = {{{"var"_L1, &R::declaration},
                                                                                {"param"_L1, &R::parameters},
                                                                                {"->"_L1, &R::parameters},
                                                                                {"if"_L1, &R::beginIf},
                                                                                {"elseif"_L1, &R::elseIf},
                                                                                {"else"_L1, &R::otherwise},
                                                                                {"end"_L1, &R::end},
                                                                                {"while"_L1, &R::beginWhile},
                                                                                {"repeat"_L1, &R::beginRepeat},
                                                                                {"until"_L1, &R::until},
                                                                                {"for"_L1, &R::beginFor},
                                                                                {"next"_L1, &R::next},
                                                                                {"switch"_L1, &R::beginSwitch},
                                                                                {"case"_L1, &R::nextCase},
                                                                                {"exitloop"_L1, &R::exitLoop},
                                                                                {"continue"_L1, &R::continueLoop},
                                                                                {"return"_L1, &R::result},
                                                                                {"print"_L1, &R::print},
                                                                                {"wait"_L1, &R::wait},
                                                                                {"waituntil"_L1, &R::waitUntil},
                                                                                {"stopuntil"_L1, &R::stopUntil},
                                                                                {"create"_L1, &R::create},
                                                                                {"signal"_L1, &R::signal},
                                                                                {"seize"_L1, &R::seize},
                                                                                {"release"_L1, &R::release}}};
    const auto found = std::ranges::find_if(kByWord, [this](const auto& entry) { return scanner_->sees(entry.first); });
    if (found == kByWord.end()) {
        return false;
    }
    const bool awaitsCase = !blocks_.empty() && blocks_.back().type == Block::Type::Switch && !blocks_.back().hasBranch;
    if (awaitsCase && found->second != &R::nextCase && found->second != &R::otherwise && found->second != &R::end) {
        return false;
    }
    if (found->first != "->"_L1) {
        scanner_->take(found->first);
    }
    (this->*found->second)();
    return true;
}

/// A declared name may be, or begin with, a word of the language: `Signal := 1`, `End of shift += 8`.
bool StatementReader::startsAssignment() {
    Scanner ahead = *scanner_;
    try {
        Parser(ahead, symbols_, this).target();
    } catch (const SyntaxFault&) {
        return false;
    }
    return ahead.sees(":="_L1) || ahead.sees("+="_L1) || ahead.sees("-="_L1) || ahead.sees("*="_L1);
}

void StatementReader::assignment() {
    const qsizetype wordEnd = scanner_->wordEnd(start_);
    const QString word = scanner_->text().mid(start_, wordEnd - start_);
    Node target;
    try {
        target = parser_->target();
    } catch (const SyntaxFault& fault) {
        const Message slip =
            withSuggestion(Message(QT_TRANSLATE_NOOP("Engine", "\"%1\" does not start a statement."), {word}), word,
                           statementWords() + symbols_.names(SymbolKind::Method));
        const bool looksLikeAssignment = QStringView(scanner_->text()).sliced(start_).contains('=');
        throw fault.position == start_ && !word.isEmpty() && !looksLikeAssignment
            ? SyntaxFault("syntax", slip, start_, wordEnd)
            : fault;
    }
    std::optional<Op> op;
    for (const auto& [spelling, meaning] :
         {std::pair{"+="_L1, Op::Add}, {"-="_L1, Op::Subtract}, {"*="_L1, Op::Multiply}}) {
        op = !op && scanner_->take(spelling) ? std::optional(meaning) : op;
    }
    if (!op) {
        scanner_->expect(":="_L1);
    }
    Node value = parser_->expression(target.objectKind);
    if (op) {
        // The indices are evaluated once, and the old value is read last, so that no other write is lost.
        for (Node& index : target.arguments) {
            index = hasEffects(index) ? kept(std::move(index)) : std::move(index);
        }
        value = {.op = *op, .arguments = {target, hasEffects(value) ? kept(std::move(value)) : std::move(value)}};
    }
    add(Verb::Assign, {std::move(target), std::move(value)});
}

void StatementReader::call() {
    add(Verb::Call, {parser_->methodCall()});
    if (scanner_->sees(".executein"_L1)) {
        throw SyntaxFault("syntax", QT_TRANSLATE_NOOP("Engine", "To schedule a method, write & before its name."),
                          start_, scanner_->position());
    }
}

QString StatementReader::localName() {
    const qsizetype start = scanner_->position();
    const QString name = scanner_->text().mid(start, scanner_->wordEnd(start) - start);
    if (name.isEmpty() || name.front().isDigit()) {
        scanner_->failExpecting(QT_TRANSLATE_NOOP("Engine", "a name"));
    }
    if (isReservedName(name)) {
        scanner_->fail(QT_TRANSLATE_NOOP("Engine", "This name has another meaning in methods."), "reserved_name");
    }
    scanner_->moveTo(start + name.size());
    return name;
}

LocalType StatementReader::optionalType(QLatin1String introducer) {
    if (scanner_->sees(":="_L1) || !scanner_->take(introducer)) {
        return LocalType::Any;
    }
    const qsizetype start = scanner_->position();
    const QString word = scanner_->folded().mid(start, scanner_->wordEnd(start) - start);
    if (!typeWords().contains(word)) {
        scanner_->failExpecting({QT_TRANSLATE_NOOP("Engine", "one of %1"), {typeWords().join(", ")}});
    }
    scanner_->moveTo(start + word.size());
    static const QHash<QString, LocalType> kTypes = {{"integer", LocalType::Integer},
                                                     {"string", LocalType::Text},
                                                     {"object", LocalType::Any},
                                                     {"any", LocalType::Any}};
    return kTypes.value(word, LocalType::Number);
}

void StatementReader::declaration() {
    QStringList untyped;
    do {
        untyped.append(localName());
        if (scanner_->sees(","_L1)) {
            continue;
        }
        // The names are declared even if the rest is faulty, or each use of them would be reported too.
        LocalType type = LocalType::Any;
        Node zero = constantNode(0);
        std::optional<Node> initial;
        const auto declareAll = qScopeGuard([&] {
            for (const QString& name : std::exchange(untyped, {})) {
                const Node local = {
                    .op = Op::Local, .index = declare(name, type), .start = start_, .end = scanner_->previousEnd()};
                add(Verb::Assign, {local, initial.value_or(zero)});
            }
        });
        type = optionalType(":"_L1);
        zero.text = type == LocalType::Text ? std::optional(QString()) : std::nullopt;
        if (scanner_->sees(":="_L1) && untyped.size() > 1) {
            scanner_->fail(QT_TRANSLATE_NOOP("Engine", "Give each of these variables its own value, or none."));
        }
        if (scanner_->take(":="_L1)) {
            initial = parser_->expression();
        }
    } while (scanner_->take(","_L1));
}

void StatementReader::parameters() {
    if (here() > 0) {
        throw SyntaxFault("syntax",
                          QT_TRANSLATE_NOOP("Engine", "Parameters and the result's type come before all statements."),
                          start_, scanner_->position());
    }
    int firstUntyped = method_.parameters;
    for (bool more = !scanner_->sees("->"_L1); more; more = scanner_->take(","_L1)) {
        const QString name = localName();
        if (findLocal(name.toCaseFolded(), true)) {
            scanner_->fail({QT_TRANSLATE_NOOP("Engine", "There is already a parameter named \"%1\"."), {name}},
                           "duplicate_name");
        }
        method_.parameters = declare(name, LocalType::Any) + 1;
        if (scanner_->sees(":"_L1)) {
            for (const LocalType type = optionalType(":"_L1); firstUntyped < method_.parameters; ++firstUntyped) {
                method_.locals[firstUntyped].type = type;
            }
        }
    }
    method_.resultType = scanner_->sees("->"_L1) ? optionalType("->"_L1) : method_.resultType;
}

void StatementReader::print() {
    std::vector<Node> values;
    for (bool more = !atStatementEnd() || parser_->seesValueName(); more; more = scanner_->take(","_L1)) {
        values.push_back(parser_->expression());
    }
    add(Verb::Print, std::move(values));
}

void StatementReader::result() {
    add(Verb::Return,
        atStatementEnd() && !parser_->seesValueName() ? std::vector<Node>() : std::vector{parser_->expression()});
}

/// A local of a block that has ended is still known, unless the model declares that name.
std::optional<int> StatementReader::findLocal(QStringView folded, bool isDeclaredToo) const {
    const auto isNamed = [&](int local) {
        return folded.compare(method_.locals[local].name, Qt::CaseInsensitive) == 0 && !folded.isEmpty();
    };
    for (const int local : visible_ | std::views::reverse) {
        if (isNamed(local)) {
            return local;
        }
    }
    for (int local = static_cast<int>(method_.locals.size()) - 1; local >= 0 && !isDeclaredToo; --local) {
        if (isNamed(local)) {
            return local;
        }
    }
    return std::nullopt;
}

int StatementReader::declare(const QString& name, LocalType type) {
    method_.locals.push_back({name, type, line_});
    visible_.push_back(static_cast<int>(method_.locals.size()) - 1);
    return visible_.back();
}

/// Evaluates a value now, into a hidden local, and gives the node that reads it.
Node StatementReader::kept(Node value) {
    Node local = {.op = Op::Local,
                  .index = declare({}, LocalType::Any),
                  .objectKind = value.objectKind,
                  .start = value.start,
                  .end = value.end};
    add(Verb::Assign, {local, std::move(value)});
    return local;
}

Statement& StatementReader::add(Verb verb, std::vector<Node> operands, int subject) {
    return method_.statements.emplace_back(Statement{.verb = verb,
                                                     .operands = std::move(operands),
                                                     .subject = subject,
                                                     .line = line_,
                                                     .start = start_,
                                                     .end = scanner_->previousEnd(),
                                                     .isWritten = !std::exchange(hasAdded_, true)});
}

}  // namespace sojourn
