#include "engine/compile/hold_compiler.h"
#include "engine/compile/modules/module_builder.h"
#include "engine/compile/statistic_compiler.h"

namespace sojourn {
namespace {

void dispose(ModuleBuilder& module) {
    module.add(DisposeStep{(module / "record").value().toBool()});
}

void markUnusedExits(ModuleBuilder& module, const DecideStep& step) {
    double sharedOut = 0;
    for (const auto& [test, link] : step.branches) {
        if (sharedOut >= 100 || (test.isConstant() && test.constant == 0)) {
            module.graph.markUnused(module.index, link.exit);
        } else if (test.isConstant()) {
            sharedOut += step.byChance ? test.constant : 100;
        }
    }
    if (sharedOut >= 100) {
        module.graph.markUnused(module.index, static_cast<int>(step.branches.size()));
    }
}

void checkChances(ModuleBuilder& module, const DecideStep& step) {
    double total = 0;
    bool isKnown = true;
    for (int i = 0; i < std::ssize(step.branches); ++i) {
        const Operand& chance = step.branches[i].test;
        isKnown &= chance.isConstant();
        total += chance.isConstant() ? chance.constant : 0;
        if (chance.isConstant() && !(chance.constant >= 0)) {
            module.context.error(module / "branches" / i / "chance", "out_of_range",
                                 {QT_TRANSLATE_NOOP("Engine", "%1 is not a percentage from 0 to 100."),
                                  {module.program.describe(chance.constant)}});
        }
    }
    if (total > 100 + kChanceTolerance) {
        module.context.error(
            module / "branches", "out_of_range",
            {QT_TRANSLATE_NOOP("Engine", "The chances add up to %1, which is more than 100."), {total}});
    } else if (isKnown && total < 100 - kChanceTolerance && !step.hasElse) {
        module.context.error(module / "else", "loose_exit", QT_TRANSLATE_NOOP("Engine", "This exit is not connected."));
    }
}

void decide(ModuleBuilder& module) {
    const FieldRef rows = module / "branches";
    DecideStep step{.byChance = (rows / 0 / "chance").isGiven(),
                    .hasElse = (module / "else").isGiven(),
                    .site = module.context.site(rows)};
    const QString key = step.byChance ? "chance" : "if";
    for (int i = 0; i < rows.rowCount(); ++i) {
        if ((rows / i / (step.byChance ? "if" : "chance")).isGiven() && !(rows / i / key).isGiven()) {
            module.context.error(
                rows / i, "wrong_value",
                QT_TRANSLATE_NOOP("Engine", "The branches must be all by chance or all by condition."));
        }
        step.branches.push_back({module.fields.operand(rows / i / key, Scope::Entity), {0, i}});
    }
    if (step.byChance) {
        step.stream = module.context.stream(rows, 0);
        checkChances(module, step);
    } else if (!step.hasElse) {
        module.context.error(module / "else", "loose_exit", QT_TRANSLATE_NOOP("Engine", "This exit is not connected."));
    }
    markUnusedExits(module, step);
    module.add(std::move(step), {"else"});
}

void assign(ModuleBuilder& module) {
    const FieldRef rows = module / "assignments";
    AssignStep step;
    for (int i = 0; i < rows.rowCount(); ++i) {
        // Each row is a step of its own where a wave may have to follow it.
        if (i > 0 && module.fields.flow().hasWaitingMethods()) {
            module.add(std::exchange(step, {}));
        }
        step.rows.push_back(module.fields.assignment(rows / i));
    }
    module.add(std::move(step));
}

void record(ModuleBuilder& module) {
    using enum RecordStep::What;
    RecordStep step{Between,
                    module.context.symbols.find(SymbolKind::Record, recordNameOf(module.module.object))->index};
    for (const auto& [key, what] : {std::pair{"value", Value}, {"since", Since}, {"count", Count}}) {
        if ((module / key).isGiven()) {
            step.what = what;
            step.value = module.fields.operand(module / key, Scope::Entity);
        }
    }
    RecordInfo& info = module.program.records[step.record];
    info.observesTime &= step.what == Since || step.what == Between;
    if (info.counts != (step.what == Count)) {
        module.context.error(module / "statistic", "duplicate_name",
                             {QT_TRANSLATE_NOOP("Engine", "\"%1\" cannot both count and observe."), {info.name}});
    }
    const int detail = compileDetail(module.fields, module.module, {DetailInfo::Of::Record, step.record});
    if (int& known = module.program.records[step.record].detail;
        detail != kNone && std::exchange(known, detail) != kNone) {
        const DetailInfo& later = module.program.details[detail];
        // The uses of a submodel that share a statistic all ask for the same.
        if (std::ranges::count(module.program.details, later) == 1) {
            module.context.error(
                module / "statistic", "duplicate_name",
                QT_TRANSLATE_NOOP(
                    "Engine",
                    "Another Record of this statistic asks for other percentiles, thresholds, histograms or periods."));
        }
    }
    module.add(step);
}

void hold(ModuleBuilder& module) {
    const HoldStep step = compileHold(module.fields, module.module);
    module.program.queues[step.queue].holds.push_back(step.hold);
    module.program.scripts.holds.push_back(module.add(step));
    module.linking.openEnds.push_back(module.index);
}

void signal(ModuleBuilder& module) {
    SignalStep step{module.fields.operand(module / "value", Scope::Entity), {.constant = kInfinity}};
    if ((module / "limit").isGiven()) {
        step.limit = module.fields.count(module / "limit", module.fields.expression(module / "limit", Scope::Entity));
    }
    module.add(step);
}

void call(ModuleBuilder& module) {
    const Symbol* method = module.context.lookUp(module / "method", SymbolKind::Method);
    if (method != nullptr) {
        module.fields.resolver().checkArguments(module / "method", method->index, 0);
    }
    module.add(CallStep{method != nullptr ? method->index : kNone, module.category(module / "allocation")});
    module.linking.openEnds.push_back(module.index);
}

}  // namespace

ModuleCompilers basicModules() {
    return {{"dispose", dispose}, {"decide", decide}, {"assign", assign}, {"record", record},
            {"hold", hold},       {"signal", signal}, {"call", call}};
}

}  // namespace sojourn
