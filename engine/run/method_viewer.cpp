#include "engine/run/method_viewer.h"

#include "engine/runtime/interpreter.h"

#include <QScopedValueRollback>

#include <ranges>

namespace sojourn {
namespace {

constexpr std::size_t kMostCalls = 200;
constexpr std::size_t kMostSuspended = 1000;
constexpr std::size_t kMostCells = 50;

QString valueText(const Program& program, double value, std::optional<SymbolKind> kind = std::nullopt) {
    return std::isnan(value) ? program.describe(value).english() : program.printed(value, kind);
}

void describeCalls(const Program& program, const CallStack& stack, MethodView::Run& view) {
    CodeAddress address = stack.at;
    for (const Frame& frame : stack.frames | std::views::reverse) {
        if (frame.method != kNone && view.calls.size() < kMostCalls) {
            const MethodInfo& method = program.scripts.methods[frame.method];
            const int line = program.sites[program.scripts.siteAt(address)].span.line;
            MethodView::Call& call = view.calls.emplace_back(MethodView::Call{{method.id, line}, method.name});
            for (std::size_t i = 0; i < method.locals.size(); ++i) {
                if (const Local& local = method.locals[i]; !local.name.isEmpty() && local.line <= line) {
                    std::erase_if(call.locals,
                                  [&](const MethodView::Value& hidden) { return hidden.name == local.name; });
                    call.locals.push_back({local.name, valueText(program, stack.values[frame.locals + i])});
                }
            }
        }
        address = frame.returnTo - 1;
    }
}

MethodView::Run describeRun(const RunState& run, const Chain& chain) {
    const Program& program = *run.program;
    MethodView::Run view;
    describeCalls(program, chain.stack, view);
    if (chain.call != nullptr) {
        const Entity& entity = run.entities[chain.entity];
        view.entity = program.entityTypes[entity.type].name + ' ' + QString::number(entity.serial);
        const double* value = run.entities.attributes(entity);
        for (const Object& attribute : program.model.objects(Kind::Attribute)) {
            view.attributes.push_back({attribute.name(), valueText(program, *value++)});
        }
    }
    return view;
}

/// On a copy of the chain's stack. Nothing if it fails, as a part that the condition skips may.
std::optional<double> tryEvaluate(RunState& run, const Chain& chain, CodeAddress code) {
    const QScopedValueRollback mover(run.mover, chain.entity);
    const QScopedValueRollback reader(run.scripts.reader, kNoId);
    const QScopedValueRollback work(run.loopWatch);
    CallStack stack = chain.stack;
    try {
        return interpretTest(run, stack, code, 0);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

MethodView::Suspended describeSuspended(RunState& run, const Chain& chain, double time) {
    using enum MethodView::Suspended::Reason;
    const Program& program = *run.program;
    MethodView::Suspended view{describeRun(run, chain), chain.phase == Chain::Phase::Timed ? Wait : Seize};
    view.waited = program.clock.inUnits(time - chain.since);
    if (chain.wakeTime != kInfinity) {
        view.wakeTime = program.clock.inUnits(chain.wakeTime);
    }
    if (chain.phase == Chain::Phase::Conditional) {
        const SuspensionInfo& suspension = *chain.suspension;
        view.reason = suspension.condition.isTestedAgain ? WaitUntil : StopUntil;
        view.condition = suspension.text;
        view.priority = tryEvaluate(run, chain, suspension.condition.priority);
        view.isClaimed = run.watchers[chain.watcher].isClaimed;
        for (const SuspensionInfo::Probe& probe : suspension.probes) {
            const std::optional<double> value = tryEvaluate(run, chain, probe.code);
            view.values.push_back({probe.text, value ? valueText(program, *value, probe.objectKind) : "?"});
        }
    }
    return view;
}

QString variableText(const RunState& run, const VariableInfo& variable) {
    QString text;
    for (std::size_t cell = 0; cell < std::min(variable.shape.cells(), kMostCells); ++cell) {
        const bool startsRow = variable.shape.columns > 0 && cell % variable.shape.columns == 0;
        text += (cell == 0   ? ""
                 : startsRow ? "; "
                             : ", ") +
                valueText(*run.program, run.cells[variable.firstCell + cell]);
    }
    return variable.shape.rows == 0 ? text : '[' + text + (variable.shape.cells() > kMostCells ? ", …]" : "]");
}

}  // namespace

MethodView viewMethods(RunState& run, double time) {
    MethodView view;
    for (const ChainId id : run.scripts.agenda | std::views::reverse) {
        if (id != ScriptState::kWave) {
            view.running.push_back(describeRun(run, run.scripts.chains[id]));
        }
    }
    std::vector<const Chain*> suspended;
    for (const Chain& chain : run.scripts.chains.all()) {
        if (chain.isSuspended()) {
            suspended.push_back(&chain);
        }
    }
    view.suspendedCount = suspended.size();
    const auto shown = suspended.begin() + static_cast<std::ptrdiff_t>(std::min(suspended.size(), kMostSuspended));
    std::ranges::partial_sort(suspended, shown, {}, [&](const Chain* chain) {
        const Watcher watcher = chain->watcher != kNoId ? run.watchers[chain->watcher] : Watcher();
        return std::tuple(watcher.isClaimed ? -1 - watcher.wave : 0, watcher.isClaimed ? -watcher.priority : 0,
                          chain->since, watcher.ticket, chain->serial);
    });
    std::transform(suspended.begin(), shown, std::back_inserter(view.suspended),
                   [&](const Chain* chain) { return describeSuspended(run, *chain, time); });
    for (const VariableInfo& variable : run.program->variables) {
        view.variables.push_back({variable.name, variableText(run, variable)});
    }
    return view;
}

}  // namespace sojourn
