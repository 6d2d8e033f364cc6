#include "engine/compile/expansion.h"

#include "engine/compile/shape_check.h"
#include "engine/compile/submodel_check.h"
#include "engine/expression/rename.h"
#include "engine/model/names.h"

#include <ranges>

namespace sojourn {
namespace {

/// The submodel that a name belongs to.
QString scopeOfSymbol(const Model& model, const Symbol& symbol) {
    const Object& owner = *model.find(symbol.owner);
    switch (symbol.kind) {
    case SymbolKind::EntityType:
    case SymbolKind::State:
    case SymbolKind::Storage:
        return {};
    case SymbolKind::Queue:
        return scopeOfName(model, Kind::Queue, symbol.name);
    case SymbolKind::Record:
        return isNamedAfterRecord(model, symbol.name) ? scopeOfName(model, Kind::Module, symbol.name) : QString();
    default:
        return foldName(submodelOf(owner));
    }
}

/// The row of the use's arguments that gives this parameter a value, or kNone.
int argumentFor(const Object& use, const Object& inner) {
    const FieldRef rows = {use, {"arguments"}};
    for (int i = 0; inner.kind == Kind::Expression && i < rows.rowCount(); ++i) {
        if (foldName((rows / i / "parameter").value().toString()) == foldName(inner.name()) &&
            (rows / i / "value").isGiven()) {
            return i;
        }
    }
    return kNone;
}

bool mentionsSubmodels(const Model& model) {
    return std::ranges::any_of(kListedKinds, [&](Kind kind) {
        return std::ranges::any_of(model.objects(kind), [](const Object& object) {
            static const QStringList kTypes = {"submodel", "entry", "exit"};
            return object.kind == Kind::Submodel || object.fields.contains(u"in") || kTypes.contains(object.type());
        });
    });
}

/// A use that names no entry port takes its submodel's first.
void nameEntryPorts(Model& model) {
    QHash<QString, QString> firstPorts;
    for (const Object& module : model.objects(Kind::Module) | std::views::reverse) {
        if (module.type() == "entry") {
            firstPorts.insert(foldName(submodelOf(module)), module.name());
        }
    }
    for (const Object& module : model.objects(Kind::Module)) {
        const QString port = firstPorts.value(foldName(module.fields.value(u"submodel").toString()));
        if (module.type() == "submodel" && !module.fields.contains(u"entry") && !port.isEmpty()) {
            model.setFields(module.id, withValueAt(module.fields, {"entry"}, port));
        }
    }
}

Model mainModelOf(const Model& all) {
    Model main;
    main.setFields(main.header().id, all.header().fields);
    main.setFields(main.run().id, all.run().fields);
    for (const Kind kind : kListedKinds) {
        for (const Object& object : all.objects(kind)) {
            const bool isInner = kind == Kind::Queue ? !scopeOfName(all, kind, object.name()).isEmpty()
                                                     : object.uses("in") && !submodelOf(object).isEmpty();
            if (!isInner) {
                main.insert(object, static_cast<int>(main.objects(kind).size()));
            }
        }
    }
    return main;
}

}  // namespace

Expansion::Expansion(const Model& source) : source_(source) {
    if (!mentionsSubmodels(source)) {
        return;
    }
    CopiedSubmodels copied(source);
    CompileContext context(source);
    checkShapes(context);
    checkSubmodels(context, copied);
    problems_ = std::move(context.problems);

    Model& all = copied.model;
    const SymbolTable symbols(all);
    for (const CopiedSubmodels::Copy& copy : copied.copies) {
        const Object& use = *source.find(copy.chain.front());
        const QString scope = foldName(use.fields.value(u"submodel").toString());
        const Object inner = *all.find(copy.from);
        Origin origin = origins_.contains(copy.from) ? origins_[copy.from] : Origin{copy.from};
        origin.instance = origin.instance.isEmpty() ? use.name() : copyName(use.name(), origin.instance);

        // The copy was made before the expressions of `inner` were rewritten, if that is a copy too.
        Object object = *all.find(copy.id);
        forEachField(inner, [&](const FieldPath& path, const FieldSpec& field, const QJsonValue& value) {
            if (holdsExpressions(field.type)) {
                object.fields = withValueAt(object.fields, path, value);
            }
        });
        object = withNamesReplaced(object, symbols, [&](const Symbol& symbol) {
            return scopeOfSymbol(all, symbol) == scope ? copyName(use.name(), symbol.name) : QString();
        });
        if (const int argument = argumentFor(use, inner); argument != kNone) {
            object.fields.insert("value", valueAt(use.fields, {"arguments", argument, "value"}));
            origin.use = use.id;
            origin.argument = argument;
        }
        all.setFields(copy.id, object.fields);
        origins_[copy.id] = std::move(origin);
    }
    nameEntryPorts(all);
    flat_ = mainModelOf(all);
}

ObjectId Expansion::originalOf(ObjectId id) const {
    return origins_.contains(id) ? origins_.at(id).original : id;
}

QString Expansion::instanceOf(ObjectId id) const {
    return origins_.contains(id) ? origins_.at(id).instance : QString();
}

void Expansion::trace(Place& place) const {
    const auto found = origins_.find(place.object);
    if (found == origins_.end()) {
        return;
    }
    if (const Origin& origin = found->second; origin.use != ObjectId::None) {
        place = Place(*source_.find(origin.use), {"arguments", origin.argument, "value"});
    } else {
        place.object = origin.original;
    }
}

}  // namespace sojourn
