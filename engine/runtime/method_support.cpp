#include "engine/runtime/method_support.h"

#include "engine/expression/value.h"

#include <ranges>

namespace sojourn {

[[gnu::noinline]] void failInCode(const RunState& run, const CallStack& stack, SiteId site, Fault fault) {
    const Program& program = *run.program;
    if (!stack.frames.empty() && stack.frames.back().formula != kNone) {
        fault.message = {QT_TRANSLATE_NOOP("Engine", "In the expression \"%1\": %2"),
                         {program.formulas[stack.frames.back().formula].name, fault.message}};
    }
    CodeAddress address = stack.at;
    for (const Frame& frame : stack.frames | std::views::reverse) {
        if (frame.method != kNone) {
            fail(run, program.scripts.siteAt(address), fault);
        }
        address = frame.returnTo - 1;
    }
    fail(run, site, fault);
}

[[gnu::noinline]] void throwCallsTooDeep(const Program& program, const MethodInfo& method) {
    throw Fault("calls_too_deep", {QT_TRANSLATE_NOOP("Engine",
                                                     "The call of \"%1\" is deeper than the limit of %2. If the "
                                                     "recursion does end, raise max_depth in the run set-up."),
                                   {method.name, program.settings.maxDepth}});
}

[[gnu::noinline]] bool throwNeverSuspends(const Program& program) {
    throw clockStands(program, QT_TRANSLATE_NOOP("Engine", "the method goes on and on without letting time pass."));
}

[[gnu::noinline]] void requireResult(const Program& program, std::uint32_t method, double value) {
    if (sameValue(value, noResult())) {
        throw Fault("no_result", {QT_TRANSLATE_NOOP("Engine", "The method \"%1\" ended without returning a value."),
                                  {program.scripts.methods[method].name}});
    }
}

[[gnu::noinline]] void requireEntity(const RunState& run) {
    if (run.mover == kNoEntity || run.entities[run.mover].type == kNone) {
        throw Fault(
            "wrong_scope",
            QT_TRANSLATE_NOOP("Engine",
                              "No entity has called this method, so it cannot use an attribute or Entity. values."));
    }
}

[[gnu::noinline]] double asType(const Program& program, const CallStack& stack, const Instruction& check,
                                double value) {
    const auto type = static_cast<LocalType>(check.index);
    const double whole = type == LocalType::Integer && value != std::floor(value) ? snappedToWhole(value) : value;
    if (type == LocalType::Integer ? whole == std::floor(whole) : isText(value) == (type == LocalType::Text)) {
        return whole;
    }
    const MethodInfo& method = program.scripts.methods[stack.frames.back().method];
    const QString name =
        check.constant >= 0 ? method.locals[static_cast<std::size_t>(check.constant)].name : method.name;
    const char* pattern =
        type == LocalType::Integer
            ? QT_TRANSLATE_NOOP("Engine",
                                "\"%1\" is an integer, and cannot be %2. AINT truncates a number, and ANINT rounds it.")
        : type == LocalType::Text ? QT_TRANSLATE_NOOP("Engine", "\"%1\" is a string, and cannot be %2.")
                                  : QT_TRANSLATE_NOOP("Engine", "\"%1\" is a number, and cannot be %2.");
    throw Fault("wrong_type", {pattern, {name, program.describe(value)}});
}

[[gnu::noinline]] void print(RunState& run, std::uint32_t statement, Parameters values) {
    if (run.output == nullptr || !run.output->acceptsMore()) {
        return;
    }
    const Program& program = *run.program;
    QStringList words;
    for (std::size_t i = 0; i < values.size(); ++i) {
        words.append(program.printed(values[i], program.scripts.printedKinds[statement][i]));
    }
    run.output->add({run.replication, program.clock.inUnits(run.now), words.join(' ')});
}

[[gnu::noinline]] bool hasClockReached(RunState& run, double time, bool isCondition) {
    const Program& program = *run.program;
    const double ticks = program.clock.nearestTick(time);
    if (!isCondition) {
        return ticks <= run.now;
    }
    if (ticks > run.now) {
        run.scripts.earliestWake = std::min(run.scripts.earliestWake, ticks);
    }
    if (program.rules.conditionsPollClock && run.scripts.reader != kNoId) {
        run.watchers.noteRead(run.scripts.reader, Watched::Clock, 0);
    }
    return ticks <= run.now;
}

}  // namespace sojourn
