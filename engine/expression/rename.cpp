#include "engine/expression/rename.h"

#include "engine/expression/parser.h"
#include "engine/model/names.h"
#include "engine/script/keywords.h"
#include "engine/script/method_parser.h"

#include <QJsonArray>

#include <map>
#include <ranges>

namespace sojourn {
namespace {

class Renamer {
public:
    Renamer(const Model& model, const Object& renamed, const QString& newName)
        : symbols_(model), oldName_(foldName(renamed.name())) {
        if (const std::optional<SymbolKind> kind = symbolKindOf(renamed.kind)) {
            newNames_[symbols_.find(*kind, renamed.name())] = newName;
        }
        if (renamed.kind == Kind::Method) {
            newNames_[symbols_.find(SymbolKind::Queue, methodQueueName(renamed))] = newName + ".Queue";
        } else if (renamed.uses("queue") && foldName(queueNameOf(renamed)) == foldName(renamed.name() + ".Queue")) {
            newNames_[symbols_.find(SymbolKind::Queue, queueNameOf(renamed))] = newName + ".Queue";
        } else if (renamed.uses("statistic") && !renamed.fields.contains(u"statistic")) {
            newNames_[symbols_.find(SymbolKind::Record, renamed.name())] = newName;
        }
    }

    QJsonValue renamedIn(const QJsonValue& value, std::optional<SymbolKind> wanted) const {
        if (!value.isArray()) {
            return foldName(value.toString()).contains(oldName_) && value.isString()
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
            return SymbolKind::Resource;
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
        const auto found = newNames_.find(use.symbol);
        if (found != newNames_.end()) {
            text.replace(use.start, use.end - use.start, found->second);
        }
        return found != newNames_.end();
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

    SymbolTable symbols_;
    QString oldName_;
    std::map<const Symbol*, QString> newNames_;
};

}  // namespace

std::vector<Object> withExpressionsRenamed(const Model& model, const Object& renamed, const QString& newName) {
    const Renamer renamer(model, renamed, newName);
    std::vector<Object> changed;
    for (std::size_t kind = 0; kind < kKindCount; ++kind) {
        for (const Object& before : model.objects(static_cast<Kind>(kind))) {
            Object after = before;
            forEachField(before, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
                if (field.type == FieldType::Source) {
                    after.fields = withValueAt(after.fields, path, renamer.renamedInSource(before));
                } else if (field.type == FieldType::Expression || field.type == FieldType::Values ||
                           field.type == FieldType::Target) {
                    if (const QJsonValue updated = renamer.renamedIn(value, renamer.wantedAt(before, path));
                        updated != value) {
                        after.fields = withValueAt(after.fields, path, updated);
                    }
                }
            });
            if (after != before) {
                changed.push_back(std::move(after));
            }
        }
    }
    return changed;
}

}  // namespace sojourn
