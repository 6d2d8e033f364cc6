// How the parser decides which declared name a text means, and what it says when there is none.
#include "engine/expression/parser.h"
#include "engine/model/names.h"

#include <algorithm>
#include <ranges>

namespace sojourn {
namespace {

constexpr std::array kValueKinds = {SymbolKind::Attribute, SymbolKind::Variable,   SymbolKind::Formula,
                                    SymbolKind::Resource,  SymbolKind::EntityType, SymbolKind::State,
                                    SymbolKind::Method};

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
                   !(isIndexed && symbol->kind == SymbolKind::Set);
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
        return isOtherObject || isIndexed != (symbol->dimensions > 0 || symbol->kind == SymbolKind::Set ||
                                              symbol->kind == SymbolKind::Method);
    });
    if (fitting.size() > 1) {
        scanner_.fail(
            {QT_TRANSLATE_NOOP("Engine", "\"%1\" could be the %2 or the %3 of that name. Rename one of them."),
             {fitting[0]->name, symbolKindLabel(fitting[0]->kind), symbolKindLabel(fitting[1]->kind)}},
            "ambiguous_name");
    }
    return fitting.empty() ? *match.symbols.front() : *fitting.front();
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
    for (const SymbolKind other : {SymbolKind::Set, SymbolKind::Queue, SymbolKind::Record, SymbolKind::Statistic}) {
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
