#include "engine/expression/symbols.h"

#include "engine/model/names.h"
#include "engine/script/keywords.h"

#include <QJsonArray>

namespace sojourn {
namespace {

constexpr quint32 kRoot = 1;

quint64 edgeKey(quint32 node, QChar character) {
    return quint64{node} << 16 | character.unicode();
}

int dimensionsOf(const Object& object) {
    if (const QJsonValue size = object.fields.value(u"size"); !size.isUndefined()) {
        return size.toArray().size() >= 2 ? 2 : 1;
    }
    const QJsonValue values = object.fields.value(object.kind == Kind::Variable ? "initial" : "value");
    return static_cast<int>(values.isArray()) + static_cast<int>(values[0].isArray());
}

}  // namespace

Message symbolKindLabel(SymbolKind kind) {
    constexpr std::array<const char*, kSymbolKindCount> kLabels = {
        QT_TRANSLATE_NOOP("Engine", "attribute"),   QT_TRANSLATE_NOOP("Engine", "variable"),
        QT_TRANSLATE_NOOP("Engine", "expression"),  QT_TRANSLATE_NOOP("Engine", "resource"),
        QT_TRANSLATE_NOOP("Engine", "entity type"), QT_TRANSLATE_NOOP("Engine", "state"),
        QT_TRANSLATE_NOOP("Engine", "set"),         QT_TRANSLATE_NOOP("Engine", "queue"),
        QT_TRANSLATE_NOOP("Engine", "record"),      QT_TRANSLATE_NOOP("Engine", "statistic"),
        QT_TRANSLATE_NOOP("Engine", "station"),     QT_TRANSLATE_NOOP("Engine", "sequence"),
        QT_TRANSLATE_NOOP("Engine", "schedule"),    QT_TRANSLATE_NOOP("Engine", "table"),
        QT_TRANSLATE_NOOP("Engine", "storage"),     QT_TRANSLATE_NOOP("Engine", "method"),
        QT_TRANSLATE_NOOP("Engine", "module")};
    return kLabels[static_cast<std::size_t>(kind)];
}

std::optional<SymbolKind> symbolKindOf(Kind kind) {
    switch (kind) {
    case Kind::Entity:
        return SymbolKind::EntityType;
    case Kind::Attribute:
        return SymbolKind::Attribute;
    case Kind::Variable:
        return SymbolKind::Variable;
    case Kind::Expression:
        return SymbolKind::Formula;
    case Kind::Resource:
        return SymbolKind::Resource;
    case Kind::Set:
        return SymbolKind::Set;
    case Kind::Queue:
        return SymbolKind::Queue;
    case Kind::Sequence:
        return SymbolKind::Sequence;
    case Kind::Schedule:
        return SymbolKind::Schedule;
    case Kind::Table:
        return SymbolKind::Table;
    case Kind::Method:
        return SymbolKind::Method;
    case Kind::Module:
        return SymbolKind::Module;
    case Kind::Statistic:
        return SymbolKind::Statistic;
    default:
        return std::nullopt;
    }
}

Message unknownName(const SymbolTable& symbols, SymbolKind kind, const QString& name) {
    const auto isCopy = [&](const Symbol& symbol) {
        return kind != SymbolKind::Queue && symbol.name.endsWith('.' + name, Qt::CaseInsensitive);
    };
    if (const auto copy = std::ranges::find_if(symbols.all(kind), isCopy); copy != symbols.all(kind).end()) {
        return {QT_TRANSLATE_NOOP(
                    "Engine",
                    "There is no %1 named \"%2\" here. What is in a submodel is named with its use, as in \"%3\"."),
                {symbolKindLabel(kind), name, copy->name}};
    }
    return withSuggestion({QT_TRANSLATE_NOOP("Engine", "There is no %1 named \"%2\"."), {symbolKindLabel(kind), name}},
                          name, symbols.names(kind));
}

QString recordNameOf(const Object& record) {
    return record.fields.value(u"statistic").toString(record.name());
}

bool isWordCharacter(QChar character) {
    return character.isLetterOrNumber() || character.isMark() || character.isSurrogate() || character == '_';
}

SymbolTable::SymbolTable(const Model& model) {
    for (const Kind kind : kListedKinds) {
        const std::optional<SymbolKind> declared = kind != Kind::Queue ? symbolKindOf(kind) : std::nullopt;
        for (const Object& object : model.objects(kind)) {
            if (declared) {
                const bool indexed = kind == Kind::Variable || kind == Kind::Expression;
                declare(*declared, object.name(), object.id).dimensions = indexed ? dimensionsOf(object) : 0;
            }
        }
    }
    declareStates(model);
    for (const Object& module : model.objects(Kind::Module)) {
        if (module.uses("entity") && module.valueOrDefault({"entity"}).isString()) {
            declare(SymbolKind::EntityType, module.valueOrDefault({"entity"}).toString(), module.id);
        }
        if (module.uses("queue")) {
            declare(SymbolKind::Queue, queueNameOf(module), module.id);
        }
        for (const auto& partner : module.fields.value(u"partners").toArray()) {
            if (const QJsonValue queue = partner.toObject().value(u"queue"); queue.isString()) {
                declare(SymbolKind::Queue, queue.toString(), module.id);
            }
        }
        if (module.type() == "station") {
            declare(SymbolKind::Station, module.name(), module.id);
        }
        if (module.type() == "store") {
            declare(SymbolKind::Storage, module.fields.value(u"storage").toString(), module.id);
        }
        if (module.uses("statistic")) {
            declare(SymbolKind::Record, recordNameOf(module), module.id);
        }
    }
    for (const Object& method : model.objects(Kind::Method)) {
        if (const QString queue = methodQueueName(method); !queue.isEmpty()) {
            declare(SymbolKind::Queue, queue, method.id);
        }
    }
    for (const Object& failure : model.objects(Kind::Failure)) {
        if (const QString queue = queueNameOf(failure); !queue.isEmpty()) {
            declare(SymbolKind::Queue, queue, failure.id);
        }
    }
    // Queues are listed in the order of their modules, whether or not they have an entry.
    for (const Object& queue : model.objects(Kind::Queue)) {
        declare(SymbolKind::Queue, queue.name(), queue.id).owner = queue.id;
    }
}

// A state that every state set ties to the same automatic state is that state, so either name compares equal.
void SymbolTable::declareStates(const Model& model) {
    const QHash<QString, double> automatic = {
        {"idle", kIdleState}, {"busy", kBusyState}, {"inactive", kInactiveState}, {"failed", kFailedState}};
    for (const Object& set : model.objects(Kind::StateSet)) {
        for (const auto& row : set.fields.value(u"states").toArray()) {
            const QString name = row.toObject().value(u"name").toString();
            const bool isNew = find(SymbolKind::State, name) == nullptr;
            Symbol& state = declare(SymbolKind::State, name, set.id);
            const double meaning = automatic.value(row.toObject().value(u"when").toString(), state.index + 1);
            state.value = isNew || state.value == meaning ? meaning : state.index + 1;
        }
    }
}

Symbol& SymbolTable::declare(SymbolKind kind, const QString& name, ObjectId owner) {
    std::vector<Symbol>& symbols = symbols_[static_cast<std::size_t>(kind)];
    if (const Symbol* known = find(kind, name)) {
        return symbols[known->index];
    }
    TrieNode node = kRoot;
    for (const QChar character : foldName(name)) {
        TrieNode& next = edges_[edgeKey(node, character)];
        node = next = next != 0 ? next : static_cast<TrieNode>(edges_.size()) + kRoot;
    }
    const int index = static_cast<int>(symbols.size());
    entries_.insert(node, {kind, index});
    return symbols.emplace_back(Symbol{kind, index, name, owner, index + 1.0});
}

SymbolTable::TrieNode SymbolTable::child(TrieNode node, QChar character) const {
    return edges_.value(edgeKey(node, character));
}

QStringList SymbolTable::names(SymbolKind kind) const {
    QStringList names;
    for (const Symbol& symbol : all(kind)) {
        names.append(symbol.name);
    }
    return names;
}

const Symbol* SymbolTable::find(SymbolKind kind, const QString& name) const {
    TrieNode node = kRoot;
    for (const QChar character : foldName(name)) {
        node = child(node, character);
    }
    for (auto [entry, end] = entries_.equal_range(node); entry != end; ++entry) {
        if (entry->kind == kind) {
            return &at(*entry);
        }
    }
    return nullptr;
}

std::vector<SymbolTable::Match> SymbolTable::matches(QStringView folded, qsizetype start) const {
    std::vector<Match> matches;
    TrieNode node = kRoot;
    for (qsizetype i = start; i < folded.size() && node != 0; ++i) {
        if (folded[i].isSpace() && i > start && folded[i - 1].isSpace()) {
            continue;
        }
        node = child(node, folded[i].isSpace() ? QChar(' ') : folded[i]);
        const bool splitsWord = i + 1 < folded.size() && isWordCharacter(folded[i]) && isWordCharacter(folded[i + 1]);
        if (!splitsWord && entries_.contains(node)) {
            Match& match = matches.emplace_back(Match{i + 1});
            for (auto [entry, end] = entries_.equal_range(node); entry != end; ++entry) {
                match.symbols.insert(match.symbols.begin(), &at(*entry));
            }
        }
    }
    return matches;
}

}  // namespace sojourn
