#include "engine/compile/downtime_compiler.h"
#include "engine/compile/modules/module_builder.h"

#include <numeric>

namespace sojourn {
namespace {

/// All of them if it could be any.
std::vector<ResourceId> possibleResources(const ModuleBuilder& module, const Line& line) {
    std::vector<ResourceId> resources = module.lines.candidatesOf(line);
    if (line.source == Line::Source::Computed) {
        resources.resize(module.program.resources.size());
        std::iota(resources.begin(), resources.end(), 0);
    }
    return resources;
}

void addOptions(ModuleBuilder& module, SeizeStep& step) {
    SeizeOptions options{(module / "preempt").value().toBool()};
    const bool mayBalk = module.program.queues[step.queue].capacity.has_value();
    if ((module / "patience").isGiven()) {
        options.patience = module.fields.time(module / "patience", Scope::Entity);
        options.reneged = module.way({"reneged"});
    }
    if (mayBalk && !(module / "balked").isGiven()) {
        module.context.error(module / "balked", "loose_exit",
                             QT_TRANSLATE_NOOP("Engine", "The queue has a capacity, so this exit must be connected."));
    }
    if (mayBalk) {
        options.balked = module.way({"balked"});
    } else if ((module / "balked").isGiven()) {
        module.graph.markUnused(module.index, module.exitIndex({"balked"}));
    }
    for (const Line& line : step.lines) {
        for (const ResourceId resource :
             options.preempts ? possibleResources(module, line) : std::vector<ResourceId>()) {
            module.program.resources[resource].isInterruptible = true;
        }
    }
    if (options.preempts || options.patience || mayBalk) {
        step.options = static_cast<int>(module.program.seizeOptions.size());
        module.program.seizeOptions.push_back(options);
    }
}

void addSetup(ModuleBuilder& module, const Line& line) {
    const FieldRef setup = module / "setup";
    for (const ResourceId resource : possibleResources(module, line)) {
        tellUnitsApart(module.context, resource, line.source != Line::Source::Computed ? &setup : nullptr);
    }
    Line duringSetup = line;
    duringSetup.state = 0;
    module.lines.compileState(setup / "state", duringSetup);
    module.addRare(SetupAction{
        line, module.fields.operand(setup / "family", Scope::Entity), module.fields.time(setup / "time", Scope::Entity),
        module.fields.time(setup / "first", Scope::Entity), duringSetup.state, module.category(setup / "allocation")});
    module.addRare(EndSetupAction{line, duringSetup.state != 0});
}

void seize(ModuleBuilder& module) {
    SeizeStep step = module.lines.seize(module.module.object, module.category(module / "allocation"));
    addOptions(module, step);
    module.add(step);
    if ((module / "setup").isGiven() && !step.lines.empty()) {
        addSetup(module, step.lines.front());
    }
}

void delay(ModuleBuilder& module) {
    module.add(DelayStep{module.fields.time(module / "time", Scope::Entity), module.category(module / "allocation")});
}

void release(ModuleBuilder& module) {
    module.add(module.lines.release(module.module.object));
}

void process(ModuleBuilder& module) {
    const QString action = (module / "action").value().toString();
    if (module.module.object.uses("queue")) {
        seize(module);
    }
    delay(module);
    if (action == "seize_delay_release") {
        module.add(LineCompiler::releaseOf(*module.program.steps[module.firstStep()].seize()));
    } else if (action == "delay_release") {
        release(module);
    }
}

}  // namespace

ModuleCompilers seizingModules() {
    return {{"seize", seize}, {"delay", delay}, {"release", release}, {"process", process}};
}

}  // namespace sojourn
