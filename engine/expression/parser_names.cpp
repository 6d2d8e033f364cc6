// How the parser decides which declared name a text means, and what it says when there is none.
#include "engine/expression/parser.h"
#include "engine/model/names.h"

#include <algorithm>
#include <ranges>

namespace sojourn {
namespace {

constexpr std::array kValueKinds = {SymbolKind::Attribute, SymbolKind::Variable,   SymbolKind::Formula,
                                    SymbolKind::Resource,  SymbolKind::EntityType, SymbolKind::State,
                                    SymbolKind::Station,   SymbolKind::Sequence,   SymbolKind::Method};

bool holdsValue(const Symbol* symbol) {
    return symbol->kind <= SymbolKind::Formula;
}

}  // namespace

SymbolTable::Match Parser::longestValueName() const {
    std::vector<SymbolTable::Match> matches = symbols_.matches(scanner_.folded(), scanner_.position());
    for (auto& match : matches | std::views::reverse) {
        const bool isIndexed = scanner_.isFollowedByBracket(match.end);
        std::erase_if(match.symbols, [&](const Symbol* symbol) {
            return std::ranges::find(kValueKinds, symbol->kind) == kValueKinds.end() &&
                   !(isIndexed && isIndexable(*symbol));
        });
        if (!match.symbols.empty()) {
            return match;
        }
    }
    return {};
}

SymbolTable::Match Parser::longestName(SymbolKind kind) const {
    std::vector<SymbolTable::Match> matches = symbols_.matches(scanner_.folded(), scanner_.position());
    for (auto& match : matches | std::views::reverse) {
        if (const auto symbol = std::ranges::find(match.symbols, kind, &Symbol::kind); symbol != match.symbols.end()) {
            return {match.end, {*symbol}};
        }
    }
    return {};
}

const Symbol& Parser::name(SymbolKind kind) {
    const SymbolTable::Match match = longestName(kind);
    if (match.symbols.empty()) {
        failUnknownName(kind);
    }
    takeName(*match.symbols.front(), match.end);
    return *match.symbols.front();
}

/// A local hides a declared name of the same length, unless that is indexed or called.
std::optional<int> Parser::localAhead(const SymbolTable::Match& declared) const {
    const qsizetype start = scanner_.position();
    const qsizetype end = scanner_.wordEnd(start);
    if (locals_ == nullptr || declared.end > end || scanner_.isFollowedByBracket(end)) {
        return std::nullopt;
    }
    return locals_->findLocal(QStringView(scanner_.folded()).sliced(start, end - start), declared.end == end);
}

const Symbol& Parser::choose(const SymbolTable::Match& match) const {
    std::vector<const Symbol*> fitting = match.symbols;
    const bool isIndexed = scanner_.isFollowedByBracket(match.end);
    std::erase_if(fitting, [&](const Symbol* symbol) {
        const bool isOtherObject = wanted_ && symbol->kind != wanted_ && !holdsValue(symbol) && !isIndexed;
        // A method that shares its name is called only with brackets.
        return isOtherObject || isIndexed != isIndexable(*symbol);
    });
    if (fitting.size() > 1) {
        scanner_.fail(
            {QT_TRANSLATE_NOOP("Engine", "\"%1\" could be the %2 or the %3 of that name. Rename one of them."),
             {fitting[0]->name, symbolKindLabel(fitting[0]->kind), symbolKindLabel(fitting[1]->kind)}},
            "ambiguous_name");
    }
    return fitting.empty() ? *match.symbols.front() : *fitting.front();
}

/// Reads a name of that kind if it is the whole of an argument.
std::optional<Node> Parser::wholeArgument(SymbolKind kind, bool mayBeLocal) {
    const qsizetype start = scanner_.position();
    const std::vector<SymbolTable::Match> matches = symbols_.matches(scanner_.folded(), start);
    for (auto& match : matches | std::views::reverse) {
        const auto symbol = std::ranges::find(match.symbols, kind, &Symbol::kind);
        scanner_.moveTo(match.end);
        const bool isWhole = scanner_.sees(QLatin1String(")")) || scanner_.sees(QLatin1String(",")) || scanner_.atEnd();
        scanner_.moveTo(start);
        if (symbol != match.symbols.end() && isWhole && !(mayBeLocal && localAhead(match))) {
            takeName(**symbol, match.end);
            return objectNode(**symbol);
        }
    }
    return std::nullopt;
}

/// Reads an object's name with a figure of that measure after it. With no measure, one of a module's counts.
std::optional<Node> Parser::gaugeAhead(std::optional<Measure> measure) {
    constexpr std::array kOwners = {SymbolKind::Queue, SymbolKind::Resource, SymbolKind::EntityType,
                                    SymbolKind::Module};
    const QString& text = scanner_.folded();
    const std::vector<SymbolTable::Match> matches = symbols_.matches(text, scanner_.position());
    for (const SymbolTable::Match& match : matches | std::views::reverse) {
        if (match.end + 1 >= text.size() || text[match.end] != '.') {
            continue;
        }
        const qsizetype end = scanner_.wordEnd(match.end + 1);
        const QStringView suffix = QStringView(text).sliced(match.end + 1, end - match.end - 1);
        for (const Gauge& gauge : gauges()) {
            const bool isWanted = measure ? gauge.measure == measure && gauge.owner != Gauge::Owner::System
                                          : gauge.owner == Gauge::Owner::Module && gauge.measure != Measure::Observed;
            if (!isWanted || suffix.compare(QLatin1String(gauge.suffix), Qt::CaseInsensitive) != 0) {
                continue;
            }
            const auto symbol =
                std::ranges::find(match.symbols, kOwners[static_cast<std::size_t>(gauge.owner)], &Symbol::kind);
            if (symbol != match.symbols.end()) {
                takeName(**symbol, match.end);
                scanner_.moveTo(end);
                return Node{.constant = (*symbol)->value, .gauge = &gauge};
            }
        }
    }
    return std::nullopt;
}

Node Parser::anyObject() {
    for (std::size_t kind = 0; kind < kSymbolKindCount; ++kind) {
        if (std::optional<Node> node = wholeArgument(static_cast<SymbolKind>(kind), false)) {
            return std::move(*node);
        }
    }
    failUnknownName(std::nullopt);
}

Node Parser::objectArgument(SymbolKind kind) {
    // Only these are values that an expression can give.
    const bool mayBeComputed = kind == SymbolKind::Resource || kind == SymbolKind::EntityType ||
                               kind == SymbolKind::Station || kind == SymbolKind::State;
    std::optional<Node> node = wholeArgument(kind, mayBeComputed);
    if (!node && kind == SymbolKind::Statistic) {
        node = wholeArgument(SymbolKind::Variable, false);
    }
    if (!node && (kind == SymbolKind::Statistic || kind == SymbolKind::Record)) {
        node = gaugeAhead(kind == SymbolKind::Record ? Measure::Observed : Measure::TimeWeighted);
    }
    // AQUE(queue, 1, NSYM(Weight)) is how Arena names an attribute.
    if (!node && kind == SymbolKind::Attribute && scanner_.take(QLatin1String("nsym"))) {
        scanner_.expect(QLatin1String("("));
        node = objectNode(name(kind));
        scanner_.expect(QLatin1String(")"));
    }
    if (node) {
        return std::move(*node);
    }
    if (!mayBeComputed) {
        failUnknownName(kind);
    }
    const qsizetype start = scanner_.position();
    Node computed = expression(kind);
    if (computed.objectKind && computed.objectKind != kind) {
        scanner_.moveTo(start);
        failUnknownName(kind);
    }
    return computed;
}

void Parser::takeName(const Symbol& symbol, qsizetype end) {
    uses_.push_back({&symbol, scanner_.position(), end});
    scanner_.moveTo(end);
}

void Parser::failUnknownName(std::optional<SymbolKind> kind) const {
    const qsizetype start = scanner_.position();
    const qsizetype end = scanner_.phraseEnd(std::max(start, longestValueName().end));
    if (end == start) {
        scanner_.failExpecting(kind ? Message(QT_TRANSLATE_NOOP("Engine", "a name"))
                                    : Message(QT_TRANSLATE_NOOP("Engine", "a value")));
    }
    const QString written = scanner_.text().mid(start, std::min<qsizetype>(end - start, 200));
    const QString name =
        kind == SymbolKind::Method ? written.left(written.lastIndexOf(".executeIn", -1, Qt::CaseInsensitive)) : written;
    if (kind) {
        scanner_.fail(unknownName(symbols_, *kind, name), "unknown_name");
    }
    for (const SymbolKind other : {SymbolKind::Set, SymbolKind::Queue, SymbolKind::Record, SymbolKind::Statistic,
                                   SymbolKind::Schedule, SymbolKind::Table, SymbolKind::Storage}) {
        if (symbols_.find(other, name) != nullptr) {
            scanner_.fail(
                {QT_TRANSLATE_NOOP(
                     "Engine",
                     "The %1 \"%2\" is not a value. Use it inside a function such as NQ, MEMBER, NC or TAVG."),
                 {symbolKindLabel(other), name}},
                "unknown_name");
        }
    }
    QStringList known;
    for (const SymbolKind valueKind : kValueKinds) {
        known += symbols_.names(valueKind);
    }
    for (const Function& function : builtInFunctions()) {
        known += function.name;
    }
    scanner_.fail(withSuggestion({QT_TRANSLATE_NOOP("Engine", "The name \"%1\" is not known."), {name}}, name, known),
                  "unknown_name");
}

}  // namespace sojourn
