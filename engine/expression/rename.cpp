#include "engine/expression/rename.h"

#include "engine/expression/parser.h"
#include "engine/model/names.h"
#include "engine/model/submodels.h"
#include "engine/script/keywords.h"
#include "engine/script/method_parser.h"

#include <QJsonArray>

#include <map>
#include <ranges>

namespace sojourn {
namespace {

class Renamer {
public:
    Renamer(const SymbolTable& symbols, const NameLookup& newNames, const QString& hint)
        : symbols_(symbols), hint_(foldName(hint)), newNames_(newNames) {}

    QJsonValue renamedIn(const QJsonValue& value, std::optional<SymbolKind> wanted) const {
        if (!value.isArray()) {
            return foldName(value.toString()).contains(hint_) && value.isString()
                       ? renamedInText(value.toString(), wanted)
                       : value;
        }
        QJsonArray list;
        for (const auto& item : value.toArray()) {
            list.append(renamedIn(item, wanted));
        }
        return list;
    }

    QJsonValue renamedInSource(const Object& method) const {
        MethodSyntax syntax = parseMethod(method, symbols_);
        bool hasChanged = false;
        for (const auto& [line, use] : syntax.uses | std::views::reverse) {
            hasChanged |= replace(use, syntax.lines[line]);
        }
        return hasChanged ? QJsonArray::fromStringList(syntax.lines) : method.fields.value(u"source");
    }

    /// The kind of object that the compiler will look for in this field.
    std::optional<SymbolKind> wantedAt(const Object& object, FieldPath path) const {
        if (path.back() == PathStep("expression")) {
            return path.size() == 1 ? SymbolKind::Station : SymbolKind::Resource;
        }
        if (path.size() == 1 || path.back() != PathStep("value")) {
            return std::nullopt;
        }
        path.back() = "to";
        Scanner scanner(valueAt(object.fields, path).toString());
        try {
            return Parser(scanner, symbols_).whole().objectKind;
        } catch (const SyntaxFault&) {
            return std::nullopt;
        }
    }

private:
    bool replace(const NameUse& use, QString& text) const {
        const QString name = newNames_(*use.symbol);
        if (!name.isEmpty()) {
            text.replace(use.start, use.end - use.start, name);
        }
        return !name.isEmpty();
    }

    QString renamedInText(const QString& text, std::optional<SymbolKind> wanted) const {
        Scanner scanner(text);
        Parser parser(scanner, symbols_);
        try {
            parser.whole(wanted);
        } catch (const SyntaxFault&) {  // NOLINT(bugprone-empty-catch): the check reports it
        }
        QString result = scanner.text();
        for (const NameUse& use : parser.uses() | std::views::reverse) {
            replace(use, result);
        }
        return result == scanner.text() ? text : result;
    }

    const SymbolTable& symbols_;
    QString hint_;
    const NameLookup& newNames_;
};

/// An object, and what takes its name from it: its own queue, statistic or station.
void noteRenaming(const SymbolTable& symbols, const Object& object, const QString& newName,
                  std::map<const Symbol*, QString>& newNames) {
    if (const std::optional<SymbolKind> kind = symbolKindOf(object.kind)) {
        newNames[symbols.find(*kind, object.name())] = newName;
    }
    const QString queue = object.kind == Kind::Method ? methodQueueName(object) : queueNameOf(object);
    if (foldName(queue) == foldName(object.name() + ".Queue")) {
        newNames[symbols.find(SymbolKind::Queue, queue)] = newName + ".Queue";
    }
    if (object.uses("statistic") && !object.fields.contains(u"statistic")) {
        newNames[symbols.find(SymbolKind::Record, object.name())] = newName;
    }
    if (object.type() == "station") {
        newNames[symbols.find(SymbolKind::Station, object.name())] = newName;
    }
}

}  // namespace

Object withNamesReplaced(const Object& object, const SymbolTable& symbols, const NameLookup& newNames,
                         const QString& hint) {
    const Renamer renamer(symbols, newNames, hint);
    Object after = object;
    forEachField(object, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
        if (field.type == FieldType::Source) {
            after.fields = withValueAt(after.fields, path, renamer.renamedInSource(object));
        } else if (holdsExpressions(field.type)) {
            if (const QJsonValue updated = renamer.renamedIn(value, renamer.wantedAt(object, path)); updated != value) {
                after.fields = withValueAt(after.fields, path, updated);
            }
        }
    });
    return after;
}

std::vector<Object> withExpressionsRenamed(const Model& model, const Object& renamed, const QString& newName) {
    const CopiedSubmodels copied(model);
    const SymbolTable symbols(copied.model);
    std::map<const Symbol*, QString> newNames;
    noteRenaming(symbols, renamed, newName, newNames);
    for (const CopyRenaming& renaming : copyRenamings(model, renamed, newName)) {
        if (const Object* copy = copied.model.find(renaming.kind, renaming.from)) {
            noteRenaming(symbols, *copy, renaming.to, newNames);
        }
    }
    const NameLookup lookUp = [&](const Symbol& symbol) {
        return newNames.contains(&symbol) ? newNames[&symbol] : QString();
    };
    std::vector<Object> changed;
    for (std::size_t kind = 0; kind < kKindCount; ++kind) {
        for (const Object& before : model.objects(static_cast<Kind>(kind))) {
            if (Object after = withNamesReplaced(before, symbols, lookUp, renamed.name()); after != before) {
                changed.push_back(std::move(after));
            }
        }
    }
    return changed;
}

}  // namespace sojourn
