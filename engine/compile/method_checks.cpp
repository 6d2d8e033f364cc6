// The methods that the run itself calls, and what they may not do.
#include "engine/compile/method_compiler.h"
#include "engine/model/names.h"

#include <algorithm>

namespace sojourn {

void declareMethods(CompileContext& context, const DataFlow& flow) {
    Program& program = context.program;
    Scripts& scripts = program.scripts;
    bool usesResources = false;
    int inits = 0;
    for (const Symbol& method : context.symbols.all(SymbolKind::Method)) {
        const MethodSyntax& syntax = flow.methods()[method.index];
        scripts.methods.push_back(
            {.name = method.name, .id = method.owner, .locals = syntax.locals, .mostOperands = 1});
        usesResources |= std::ranges::any_of(syntax.statements, [](const Statement& statement) {
            return statement.verb == Statement::Verb::Seize || statement.verb == Statement::Verb::Release;
        });
        const FieldRef start = {context.ownerOf(method), {"start"}};
        const QString role = foldName(context.originalName(method.owner));
        if (role == "endsim") {
            scripts.atEnd.push_back(method.index);
        }
        if (role == "init") {
            scripts.atStart.insert(scripts.atStart.begin() + inits++, method.index);
        } else if (start.value().toBool()) {
            scripts.atStart.push_back(method.index);
        }
    }
    scripts.hasConditions = flow.hasWaitingMethods();
    if (usesResources) {
        scripts.memory = context.addHiddenAttributes(Scripts::MemorySize, 0);
        scripts.ownCategory = context.category(Allocation::Other);
        scripts.resumeStep = static_cast<StepId>(program.steps.size());
        program.steps.push_back({ResumeStep(), {}, kNone});
    }
}

void checkMethodsAreUsed(CompileContext& context) {
    const Program& program = context.program;
    QSet<int> used(program.scripts.atStart.begin(), program.scripts.atStart.end());
    used.unite({program.scripts.atEnd.begin(), program.scripts.atEnd.end()});
    for (const Instruction& instruction : program.code) {
        used.insert(instruction.op == Op::Call ? static_cast<int>(instruction.index) : kNone);
    }
    for (const ScheduleInfo& schedule : program.scripts.schedules) {
        used.insert(schedule.method);
    }
    for (const Step& step : program.steps) {
        const auto* call = std::get_if<CallStep>(&step.action);
        used.insert(call != nullptr ? call->method : kNone);
    }
    for (const Symbol& method : context.symbols.all(SymbolKind::Method)) {
        if (!used.contains(method.index)) {
            context.warn({context.ownerOf(method), {"start"}}, "unused_method",
                         QT_TRANSLATE_NOOP("Engine", "Nothing runs this method. Call it, or let it run at the start."));
        }
    }
}

void MethodCompiler::checkRole() {
    const bool isAtEnd = std::ranges::find(scripts_.atEnd, index_) != scripts_.atEnd.end();
    if (!isAtEnd && std::ranges::find(scripts_.atStart, index_) == scripts_.atStart.end()) {
        return;
    }
    if (syntax_.parameters > 0) {
        context_.error(at(0, 0, syntax_.lines.front().size()), "wrong_value",
                       QT_TRANSLATE_NOOP("Engine", "The run calls this method itself, so it cannot have parameters."));
    }
    const auto callsThis = [this](const Step& step) {
        const auto* call = std::get_if<CallStep>(&step.action);
        return call != nullptr && call->method == index_;
    };
    if (firstUseOfEntity_ && std::ranges::none_of(program_.steps, callsThis)) {
        context_.error(*firstUseOfEntity_, "wrong_scope",
                       QT_TRANSLATE_NOOP(
                           "Engine", "No entity calls this method, so it cannot use an attribute or Entity. values."));
    }
    for (const Statement& statement : syntax_.statements) {
        if (isAtEnd &&
            (statement.verb == Verb::Wait || statement.verb == Verb::WaitUntil || statement.verb == Verb::StopUntil)) {
            context_.error(at(statement), "wrong_scope",
                           QT_TRANSLATE_NOOP("Engine", "endSim runs when the replication is over, so it cannot wait."));
        }
    }
}

}  // namespace sojourn
