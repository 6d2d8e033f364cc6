#pragma once

#include "engine/model/model.h"

#include <QHash>

#include <array>

namespace sojourn {

enum class SymbolKind : std::uint8_t {
    Attribute,
    Variable,
    Formula,
    Resource,
    EntityType,
    State,
    Set,
    Queue,
    Record,
    Statistic,
    Station,
    Sequence,
    Schedule,
    Table,
    Storage,
    Method,
    Module
};
inline constexpr std::size_t kSymbolKindCount = static_cast<std::size_t>(SymbolKind::Module) + 1;

/// In lower case, for the middle of a sentence: "resource".
Message symbolKindLabel(SymbolKind kind);
/// The kind of name that an object of this kind declares, if it declares one.
std::optional<SymbolKind> symbolKindOf(Kind kind);

/// What STATE() gives for the automatic states, as in Arena.
inline constexpr double kIdleState = -1;
inline constexpr double kBusyState = -2;
inline constexpr double kInactiveState = -3;
inline constexpr double kFailedState = -4;

struct Symbol {
    SymbolKind kind = SymbolKind::Variable;
    int index = 0;  ///< Among those of its kind.
    QString name;
    ObjectId owner = ObjectId::None;  ///< Its entry, else the first module that names it.
    double value = 0;                 ///< What its bare name gives.
    int dimensions = 0;               ///< Of a variable or named expression.
};

/// Whether brackets follow its name.
inline bool isIndexable(const Symbol& symbol) {
    return symbol.dimensions > 0 || symbol.kind == SymbolKind::Set || symbol.kind == SymbolKind::Table ||
           symbol.kind == SymbolKind::Method;
}

/// Every name that a model declares, by an entry or by using it as an entity type, queue or record.
class SymbolTable {
public:
    explicit SymbolTable(const Model& model);

    const std::vector<Symbol>& all(SymbolKind kind) const { return symbols_[static_cast<std::size_t>(kind)]; }
    QStringList names(SymbolKind kind) const;
    const Symbol* find(SymbolKind kind, const QString& name) const;

    struct Match {
        qsizetype end = 0;
        std::vector<const Symbol*> symbols;
    };
    /// The declared names that a case-folded text spells from `start` up to the end of a word, the shortest first.
    std::vector<Match> matches(QStringView folded, qsizetype start) const;

private:
    using TrieNode = quint32;
    struct Entry {
        SymbolKind kind;
        int index;
    };

    Symbol& declare(SymbolKind kind, const QString& name, ObjectId owner);
    void declareStates(const Model& model);
    const Symbol& at(Entry entry) const { return all(entry.kind)[entry.index]; }
    TrieNode child(TrieNode node, QChar character) const;

    std::array<std::vector<Symbol>, kSymbolKindCount> symbols_;
    QHash<quint64, TrieNode> edges_;
    QMultiHash<TrieNode, Entry> entries_;
};

/// "There is no resource named X", with the nearest name that there is.
Message unknownName(const SymbolTable& symbols, SymbolKind kind, const QString& name);

/// The name under which a Record module reports.
QString recordNameOf(const Object& record);

bool isWordCharacter(QChar character);

}  // namespace sojourn
