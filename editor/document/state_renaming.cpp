#include "editor/document/state_renaming.h"

#include "editor/document/edits.h"
#include "editor/document/references.h"
#include "editor/document/renaming.h"
#include "engine/expression/scanner.h"
#include "engine/model/names.h"
#include "engine/script/method_parser.h"

#include <QJsonArray>

#include <algorithm>

namespace sojourn {
namespace {

std::ptrdiff_t countStates(const Object& stateSet, const QString& name) {
    const QJsonArray states = stateSet.fields.value(u"states").toArray();
    return std::count_if(states.begin(), states.end(), [folded = foldName(name)](const QJsonValue& state) {
        return foldName(state[u"name"].toString()) == folded;
    });
}

/// The value of an assignment to STATE() is a state, even if something else has the same name.
std::optional<SymbolKind> wantedAt(const Object& object, FieldPath path) {
    const bool isValue = std::exchange(path.back(), "to") == PathStep("value");
    const QString target = valueAt(object.fields, path).toString().remove(' ');
    return isValue && target.startsWith(u"STATE(", Qt::CaseInsensitive) ? std::optional(SymbolKind::State)
                                                                        : std::nullopt;
}

void redirectState(Model& model, const QString& from, const QString& to) {
    const SymbolTable symbols(model);
    const Symbol* state = symbols.find(SymbolKind::State, from);
    for (const Object& object : allObjects(model)) {
        forEachField(object, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
            // To a failure, "busy" is the automatic state, whatever a state set calls that.
            const bool namesState = field.key == "state" || (field.key == "up_in_state" && foldName(from) != "busy");
            if (namesState && foldName(value.toString()) == foldName(from)) {
                setField(model, object.id, path, to);
            }
        });
        forEachExpression(object, [&](const FieldPath& path, const QString& expression) {
            QString text = Scanner(expression).text();
            const std::vector<NameUse> uses = namesIn(text, symbols, wantedAt(object, path));
            std::for_each(uses.rbegin(), uses.rend(), [&](const NameUse& use) {
                if (use.symbol == state) {
                    setField(model, object.id, path, text.replace(use.start, use.end - use.start, to));
                }
            });
        });
    }
    for (const Object& method : std::vector(model.objects(Kind::Method))) {
        MethodSyntax syntax = parseMethod(method, symbols);
        std::for_each(syntax.uses.rbegin(), syntax.uses.rend(), [&](const MethodSyntax::Use& use) {
            if (use.name.symbol == state) {
                syntax.lines[use.line].replace(use.name.start, use.name.end - use.name.start, to);
                setField(model, method.id, {"source"}, QJsonArray::fromStringList(syntax.lines));
            }
        });
    }
}

}  // namespace

bool isStateName(const Object& object, const FieldPath& path) {
    return object.kind == Kind::StateSet && path.size() == 3 && path.back() == PathStep("name");
}

void renameState(Model& model, ObjectId stateSet, const FieldPath& path, const QString& name) {
    const Object set = *model.find(stateSet);
    const QString from = valueAt(set.fields, path).toString();
    const QString to =
        usableName(name, foldName(name.trimmed()) != foldName(from) && countStates(set, name.trimmed()) > 0);
    std::ptrdiff_t namesakes = 0;
    for (const Object& other : model.objects(Kind::StateSet)) {
        namesakes += countStates(other, from);
    }
    if (!from.isEmpty() && namesakes == 1) {
        redirectState(model, from, to);
    }
    setField(model, stateSet, path, to);
}

}  // namespace sojourn
