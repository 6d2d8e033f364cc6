#include "engine/compile/submodel_check.h"

#include "engine/model/names.h"

namespace sojourn {
namespace {

/// The objects of one submodel, by what a use can name.
struct Interface {
    QStringList parameters;
    QStringList entries;
    QStringList exits;
    bool isUsed = false;
};

bool hasName(const QStringList& names, const QString& name) {
    return std::ranges::find(names, foldName(name), foldName) != names.end();
}

void requireAmong(CompileContext& context, const FieldRef& field, const QStringList& names, const char* pattern) {
    if (const QString name = field.value().toString(); !name.isEmpty() && !hasName(names, name)) {
        context.error(field, "unknown_name", withSuggestion({pattern, {name}}, name, names));
    }
}

/// Gives the names in the rows.
QStringList checkRows(CompileContext& context, const FieldRef& rows, const char* key, const QStringList& names,
                      const char* pattern) {
    QStringList given;
    for (int i = 0; i < rows.rowCount(); ++i) {
        const FieldRef field = rows / i / key;
        requireAmong(context, field, names, pattern);
        if (hasName(given, field.value().toString())) {
            context.error(field, "duplicate_name", QT_TRANSLATE_NOOP("Engine", "An earlier row has the same name."));
        }
        given.append(field.value().toString());
    }
    return given;
}

constexpr const char* kNoSuchEntry = QT_TRANSLATE_NOOP("Engine", "The submodel has no entry port \"%1\".");

void checkUse(CompileContext& context, const FieldRef& use, Interface& interface) {
    interface.isUsed = true;
    requireAmong(context, use / "entry", interface.entries, kNoSuchEntry);
    checkRows(context, use / "arguments", "parameter", interface.parameters,
              QT_TRANSLATE_NOOP("Engine", "The submodel has no parameter \"%1\"."));
    const QStringList connected = checkRows(context, use / "exits", "port", interface.exits,
                                            QT_TRANSLATE_NOOP("Engine", "The submodel has no exit port \"%1\"."));
    for (const QString& port : interface.exits) {
        if (!hasName(connected, port)) {
            context.error(use / "exits", "loose_exit",
                          {QT_TRANSLATE_NOOP("Engine", "The exit port \"%1\" has no row here."), {port}});
        }
    }
}

void checkPlace(CompileContext& context, const Object& object) {
    const Model& model = context.model;
    context.lookUp({object, {"in"}}, Kind::Submodel);
    if (object.kind != Kind::Module) {
        return;
    }
    if ((object.type() == "entry" || object.type() == "exit") && submodelOf(object).isEmpty()) {
        context.error({object, {}}, "wrong_scope",
                      QT_TRANSLATE_NOOP("Engine", "A port can only be inside a submodel."));
    }
    for (const auto& [path, name] : exitsOf(object)) {
        if (const Object* target = model.find(Kind::Module, name);
            target != nullptr && foldName(submodelOf(*target)) != foldName(submodelOf(object))) {
            context.error(
                {object, path}, "wrong_scope",
                QT_TRANSLATE_NOOP("Engine",
                                  "A connector cannot cross the border of a submodel. Use an Entry or Exit port."));
        }
    }
}

}  // namespace

void checkSubmodels(CompileContext& context, const CopiedSubmodels& copied) {
    const Model& model = context.model;
    QHash<QString, Interface> interfaces;
    for (const Kind kind : kListedKinds) {
        for (const Object& object : model.objects(kind)) {
            if (!object.uses("in")) {
                continue;
            }
            checkPlace(context, object);
            Interface& interface = interfaces[foldName(submodelOf(object))];
            if (kind == Kind::Expression) {
                interface.parameters.append(object.name());
            } else if (object.type() == "entry" || object.type() == "exit") {
                (object.type() == "entry" ? interface.entries : interface.exits).append(object.name());
            }
        }
    }
    for (const Object& module : model.objects(Kind::Module)) {
        if (const Object* used =
                module.type() == "submodel" ? context.lookUp({module, {"submodel"}}, Kind::Submodel) : nullptr) {
            checkUse(context, {module, {}}, interfaces[foldName(used->name())]);
        }
    }
    for (const Object& submodel : model.objects(Kind::Submodel)) {
        if (!interfaces[foldName(submodel.name())].isUsed) {
            context.warn(
                {submodel, {}}, "unused_submodel",
                QT_TRANSLATE_NOOP("Engine", "No module uses this submodel, so it is not run or fully checked."));
        }
    }
    for (const ObjectId use : copied.circularUses) {
        context.error({*model.find(use), {"submodel"}}, "circular",
                      QT_TRANSLATE_NOOP("Engine", "This puts a submodel inside itself, or more than 100 deep."));
    }
    if (copied.tooManyAt != ObjectId::None) {
        context.error({*model.find(copied.tooManyAt), {}}, "too_large",
                      {QT_TRANSLATE_NOOP("Engine", "The uses of submodels have more objects than the limit of %1."),
                       {CopiedSubmodels::kMostCopies}});
    }
}

}  // namespace sojourn
