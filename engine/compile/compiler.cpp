#include "engine/compile/compiler.h"

#include "engine/compile/data_compiler.h"
#include "engine/compile/endless_methods.h"
#include "engine/compile/expansion.h"
#include "engine/compile/flowchart_compiler.h"
#include "engine/compile/method_compiler.h"
#include "engine/compile/shape_check.h"
#include "engine/compile/specialize.h"
#include "engine/compile/table_compiler.h"

namespace sojourn {
namespace {

/// Errors first, and each group in the order of the file. A fault in a submodel is given once, not for each use.
std::vector<Problem> gatheredProblems(const Model& model, const Expansion& expansion, std::vector<Problem> ofCopies) {
    std::vector<Problem> problems = expansion.problems();
    const auto keyOf = [](const Problem& problem) {
        return QString::number(static_cast<quint32>(problem.place.object)) + ' ' + pathText(problem.place.field) + ' ' +
               QString::number(problem.place.span.line) + problem.code;
    };
    QHash<QString, ObjectId> firstWith;
    for (const Problem& problem : problems) {
        firstWith.insert(keyOf(problem), ObjectId::None);
    }
    for (Problem& problem : ofCopies) {
        const ObjectId object = problem.place.object;
        expansion.trace(problem.place);
        if (firstWith.value(keyOf(problem), object) == object) {
            firstWith.insert(keyOf(problem), object);
            problems.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
        const ObjectId id = problem.place.object;
        return std::tuple(problem.severity != Severity::Error, model.find(id)->kind, model.indexOf(id),
                          problem.place.span.line);
    });
    return problems;
}

void traceToOriginals(Program& program, const Expansion& expansion) {
    for (Place& site : program.sites) {
        expansion.trace(site);
    }
    for (ModuleInfo& module : program.modules) {
        module.instance = expansion.instanceOf(std::exchange(module.id, expansion.originalOf(module.id)));
    }
    for (ResourceInfo& resource : program.resources) {
        resource.instance = expansion.instanceOf(std::exchange(resource.id, expansion.originalOf(resource.id)));
    }
    for (MethodInfo& method : program.scripts.methods) {
        method.id = expansion.originalOf(method.id);
    }
}

}  // namespace

Compilation compile(const Model& model, const FileAccess& access) {
    const Expansion expansion(model);
    CompileContext context(expansion.model());
    context.access = access;
    context.originalName = [&](ObjectId id) { return model.find(expansion.originalOf(id))->name(); };
    if (model.run().fields.value(u"compatibility") == "arena") {
        context.program.rules = kArenaRules;
    }
    checkShapes(context);
    declareData(context);
    const DataFlow flow(context);
    FieldCompiler fields(context, flow);
    compileClock(fields);
    compileTables(fields);
    compileRunSettings(fields);
    compileData(fields);
    compileFlowchart(fields, !hasErrors(expansion.problems()));
    if (!fields.runHasEnd()) {
        checkMethodsEnd(context, flow);
    }
    // A faulty statement has no code, so it would seem to call nothing.
    if (!hasErrors(context.problems)) {
        checkMethodsAreUsed(context);
    }

    std::vector<Problem> problems = gatheredProblems(model, expansion, std::move(context.problems));
    if (hasErrors(problems)) {
        return {nullptr, std::move(problems)};
    }
    Program& program = context.program;
    specialize(program);
    traceToOriginals(program, expansion);
    program.model = model;
    program.warnings = problems;
    return {std::make_shared<const Program>(std::move(program)), std::move(problems)};
}

}  // namespace sojourn
