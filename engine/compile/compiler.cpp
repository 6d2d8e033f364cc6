#include "engine/compile/compiler.h"

#include "engine/compile/data_compiler.h"
#include "engine/compile/endless_methods.h"
#include "engine/compile/flowchart_compiler.h"
#include "engine/compile/method_compiler.h"
#include "engine/compile/shape_check.h"
#include "engine/compile/specialize.h"

#include <algorithm>

namespace sojourn {
namespace {

/// Errors first, and each group in the order of the file.
void sortProblems(const Model& model, std::vector<Problem>& problems) {
    std::ranges::stable_sort(problems, {}, [&](const Problem& problem) {
        const ObjectId id = problem.place.object;
        return std::tuple(problem.severity != Severity::Error, model.find(id)->kind, model.indexOf(id),
                          problem.place.span.line);
    });
}

}  // namespace

Compilation compile(const Model& model, const FileAccess& /*access*/) {
    CompileContext context(model);
    if (model.run().fields.value(u"compatibility") == "arena") {
        context.program.rules = kArenaRules;
    }
    checkShapes(context);
    declareData(context);
    const DataFlow flow(context);
    FieldCompiler fields(context, flow);
    compileRunSettings(fields);
    compileData(fields);
    compileFlowchart(fields);
    if (!fields.runHasEnd()) {
        checkMethodsEnd(context, flow);
    }

    // A faulty statement has no code, so it would seem to call nothing.
    if (!hasErrors(context.problems)) {
        checkMethodsAreUsed(context);
    }

    sortProblems(model, context.problems);
    if (hasErrors(context.problems)) {
        return {nullptr, std::move(context.problems)};
    }
    specialize(context.program);
    context.program.model = model;
    context.program.warnings = context.problems;
    return {std::make_shared<const Program>(std::move(context.program)), std::move(context.problems)};
}

}  // namespace sojourn
