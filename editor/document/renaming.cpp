#include "editor/document/renaming.h"

#include "editor/document/edits.h"
#include "editor/document/fresh_names.h"
#include "editor/document/references.h"
#include "editor/document/table_references.h"
#include "engine/expression/rename.h"
#include "engine/expression/symbols.h"
#include "engine/model/names.h"
#include "engine/model/problem.h"
#include "engine/model/submodels.h"
#include "engine/script/keywords.h"
#include "engine/script/method_parser.h"

#include <algorithm>
#include <map>

namespace sojourn {
namespace {

/// Rewrites the exits, references and cells, but not the expressions, for many new names in one pass.
void redirect(Model& model, const Renamings& names) {
    // Cells come first, since their meaning depends on references to their table.
    redirectCells(model, names);
    for (const Object& object : allObjects(model)) {
        for (const Reference& reference : referencesOf(object)) {
            if (const auto found = names.find({reference.kind, foldName(reference.name)}); found != names.end()) {
                setField(model, object.id, reference.path, found->second);
            }
        }
    }
}

/// Writes `to` where an object named `from` by leaving a key out.
void spellOut(Model& model, Kind kind, const QString& from, const QString& to) {
    const QString folded = foldName(from);
    for (const Object& object : allObjects(model)) {
        for (const Reference& reference : impliedReferencesOf(object)) {
            if (reference.kind == kind && foldName(reference.name) == folded) {
                setField(model, object.id, reference.path, to);
            }
        }
    }
}

void setNameKeepingStream(Model& model, const Object& object, const QString& name) {
    const auto isTaken = [&](const QString& key) {
        return std::ranges::any_of(model.objects(object.kind), [&, folded = foldName(key)](const Object& other) {
            return other.id != object.id && foldName(other.streamKey()) == folded;
        });
    };
    QJsonObject fields = object.fields;
    fields.insert("name", name);
    if (object.uses("stream")) {
        QString key = object.streamKey();
        if (key.isEmpty() || isTaken(key)) {
            key = FreshNames(model).take(object.kind, name);
        }
        fields.insert("stream", key == name ? QJsonValue(QJsonValue::Undefined) : key);
    }
    model.setFields(object.id, fields);
}

bool hasQueue(const Model& model, const QString& name) {
    return SymbolTable(model).find(SymbolKind::Queue, name) != nullptr;
}

bool hasOwnQueue(const Object& object) {
    return foldName(waitingQueueOf(object)) == foldName(ownQueueName(object.name()));
}

bool wouldJoinQueue(const Model& model, const Object& owner, const QString& name) {
    return foldName(owner.name()) != foldName(name) && hasQueue(model, ownQueueName(name));
}

/// Whether an object of another kind has the same name, and so the same queue.
bool sharesOwnQueue(const Model& model, const Object& owner) {
    return std::ranges::any_of(kQueueOwnerKinds, [&](Kind kind) {
        const Object* namesake = model.find(kind, owner.name());
        return kind != owner.kind && namesake != nullptr && hasOwnQueue(*namesake);
    });
}

void renameInExpressions(Model& model, const Object& renamed, const QString& name) {
    for (const Object& changed : withExpressionsRenamed(model, renamed, name)) {
        model.setFields(changed.id, changed.fields);
    }
}

/// An own queue is in a submodel because of its name. Before the two names part, its entry must say so.
void keepQueueInSubmodel(Model& model, const QString& queue) {
    const QString scope = scopeOfName(model, Kind::Queue, queue);
    if (const Object* submodel = scope.isEmpty() ? nullptr : model.find(Kind::Submodel, scope)) {
        const QString name = submodel->name();
        const Object* entry = model.find(Kind::Queue, queue);
        setField(model, entry != nullptr ? entry->id : model.append(Kind::Queue, {{"name", queue}}), {"in"}, name);
    }
}

// A module must neither join another queue, nor leave one that it shares.
void renameOwnQueue(Model& model, const Object& owner, const QString& name) {
    const QString from = ownQueueName(owner.name());
    const QString to = ownQueueName(name);
    if (owner.kind == Kind::Module && (wouldJoinQueue(model, owner, name) || sharesOwnQueue(model, owner))) {
        keepQueueInSubmodel(model, from);
        spellOut(model, Kind::Queue, from, from);
        renameInExpressions(model, {owner.id, owner.kind, {{"name", owner.name()}}}, name);  // Only its bare name.
        return;
    }
    renameInExpressions(model, owner, name);
    if (owner.kind != Kind::Module) {
        spellOut(model, Kind::Queue, from, to);
    }
    redirect(model, {{{Kind::Queue, foldName(from)}, to}});
    if (const Object* entry = model.find(Kind::Queue, from)) {
        setNameKeepingStream(model, *entry, to);
    }
}

/// All text, folded, in which a name may be a part: expressions, methods, and names of copies.
QString compoundTextOf(const Model& model, const std::unordered_set<ObjectId>& ignored) {
    QStringList texts;
    for (const Object& object : allObjects(model)) {
        if (ignored.contains(object.id)) {
            continue;
        }
        texts << expressionsOf(object) << sourceLines(object);
        for (const Reference& reference : referencesOf(object)) {
            texts << (reference.name.contains('.') ? reference.name : QString());
        }
        if (object.kind == Kind::Table) {
            texts << namesInCells(model, object, Kind::Module).values()
                  << namesInCells(model, object, Kind::Resource).values();
        }
    }
    texts.removeDuplicates();
    return foldName(texts.join('\n'));
}

bool isQueueOfFailure(const Model& model, const QString& queue) {
    return std::ranges::any_of(model.objects(Kind::Failure), [&](const Object& failure) {
        return !queue.isEmpty() && foldName(queueNameOf(failure)) == foldName(queue);
    });
}

std::size_t countStateReferences(const Model& model) {
    std::size_t count = 0;
    for (const Object& set : model.objects(Kind::StateSet)) {
        count += referencesOf(set).size();
    }
    return count;
}

}  // namespace

QString usableName(const QString& name, bool isTaken) {
    QString trimmed = name.trimmed();
    if (trimmed.isEmpty()) {
        throw Failure("missing_name", QT_TRANSLATE_NOOP("Engine", "A name cannot be empty."));
    }
    if (isTaken) {
        throw Failure("duplicate_name",
                      {QT_TRANSLATE_NOOP("Engine", "There is already one called \"%1\"."), {trimmed}});
    }
    return trimmed;
}

void keepSharedStatistic(Model& model, const Object& record, const QString& name) {
    const QStringList names = {foldName(record.name()), foldName(name)};
    const auto isShared = [&](const Object& other) {
        return other.id != record.id && other.uses("statistic") && names.contains(foldName(recordNameOf(other)));
    };
    if (record.uses("statistic") && !record.fields.contains(u"statistic") &&
        std::ranges::any_of(model.objects(Kind::Module), isShared)) {
        setField(model, record.id, {"statistic"}, record.name());
    }
}

void renameObject(Model& model, ObjectId id, const QString& name) {
    const Object object = *model.find(id);
    if (!object.name().isEmpty() && name.trimmed() == object.name()) {
        return;
    }
    const Object* namesake = model.find(object.kind, name.trimmed());
    const QString to = usableName(name, namesake != nullptr && namesake->id != id);
    // Of several objects with one name, the name stands for the first.
    if (!object.name().isEmpty() && model.find(object.kind, object.name())->id == id) {
        if (object.kind == Kind::Queue) {
            keepQueueInSubmodel(model, object.name());
        }
        Renamings names = {{{object.kind, foldName(object.name())}, to}};
        for (const CopyRenaming& copy : copyRenamings(model, object, to)) {
            names.try_emplace({copy.kind, foldName(copy.from)}, copy.to);
            if (const Object* entry = copy.kind == Kind::Queue ? model.find(copy.kind, copy.from) : nullptr) {
                setNameKeepingStream(model, *entry, copy.to);
            }
        }
        if (hasOwnQueue(object)) {
            renameOwnQueue(model, object, to);
        } else {
            keepSharedStatistic(model, object, to);
            renameInExpressions(model, *model.find(id), to);
        }
        redirect(model, names);
        spellOut(model, object.kind, object.name(), to);
    }
    setNameKeepingStream(model, *model.find(id), to);
}

void renameObjects(Model& model, const std::map<ObjectId, QString>& names,
                   const std::unordered_set<ObjectId>& ignored) {
    const QString compounds = compoundTextOf(model, ignored);
    Renamings plain;
    for (const auto& [id, name] : names) {
        const Object object = *model.find(id);
        const QString folded = foldName(object.name());
        // A full rename reads the whole model, so it is kept for the few names that need it.
        if (folded.isEmpty() || compounds.contains(folded)) {
            renameObject(model, id, name);
            continue;
        }
        plain.try_emplace({object.kind, folded}, name);
        setField(model, id, {"name"}, name);
        if (hasOwnQueue(object)) {
            plain.try_emplace({Kind::Queue, foldName(ownQueueName(object.name()))}, ownQueueName(name));
            if (const Object* entry = model.find(Kind::Queue, ownQueueName(object.name()))) {
                setField(model, entry->id, {"name"}, ownQueueName(name));
            }
        }
    }
    redirect(model, plain);
}

void checkMeaningAfterRename(const Model& before, const Model& after, ObjectId renamed) {
    const Object& old = *before.find(renamed);
    const QString name = after.find(renamed)->name();
    if (old.kind != Kind::Module && hasOwnQueue(old) && wouldJoinQueue(before, old, name)) {
        throw Failure("duplicate_name",
                      {QT_TRANSLATE_NOOP("Engine", "There is already a queue called \"%1\"."), {ownQueueName(name)}});
    }
    if (old.kind == Kind::Queue && isQueueOfFailure(before, old.name()) && foldName(name) != foldName(old.name())) {
        throw Failure(
            "duplicate_name",
            QT_TRANSLATE_NOOP("Engine", "This queue is named after its failure. Rename the failure instead."));
    }
    if (countStateReferences(after) < countStateReferences(before)) {
        throw Failure("duplicate_name", QT_TRANSLATE_NOOP("Engine", "That name would mean an automatic state."));
    }
    if (before.objects(Kind::Method).empty()) {
        return;
    }
    const SymbolTable oldSymbols(before);
    const SymbolTable newSymbols(after);
    for (const Object& method : before.objects(Kind::Method)) {
        if (parseMethod(*after.find(method.id), newSymbols).uses.size() < parseMethod(method, oldSymbols).uses.size()) {
            throw Failure("duplicate_name",
                          {QT_TRANSLATE_NOOP("Engine", "That name would mean something else in the method \"%1\"."),
                           {method.name()}});
        }
    }
}

}  // namespace sojourn
