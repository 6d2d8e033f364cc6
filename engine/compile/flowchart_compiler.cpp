#include "engine/compile/flowchart_compiler.h"

#include "engine/compile/downtime_compiler.h"
#include "engine/compile/method_compiler.h"
#include "engine/compile/modules/module_builder.h"

namespace sojourn {
namespace {

const ModuleCompilers& moduleCompilers() {
    static const ModuleCompilers kAll = [] {
        ModuleCompilers all;
        for (const ModuleCompilers& some :
             {basicModules(), seizingModules(), groupingModules(), routingModules(), dataModules()}) {
            all.insert(some);
        }
        return all;
    }();
    return kAll;
}

class FlowchartCompiler {
public:
    explicit FlowchartCompiler(FieldCompiler& fields)
        : fields_(fields), context_(fields.context()), program_(context_.program), lines_(fields), graph_(context_) {}

    void compile(bool isWhole) {
        compileDowntime(fields_, lines_);
        for (int i = 0; i < std::ssize(modules()); ++i) {
            compileModule(i);
        }
        for (const Symbol& method : context_.symbols.all(SymbolKind::Method)) {
            MethodCompiler(fields_, lines_, firstSteps_, method).compile();
        }
        lines_.finish();
        finishDowntime(fields_);
        // While an exit is loose, what can be reached says little.
        if (isWhole && !hasErrors(context_.problems)) {
            widenSteps();
            addMeters();
            linkExits();
            checkPaths();
        }
    }

private:
    const std::vector<Object>& modules() const { return context_.model.objects(Kind::Module); }

    void compileModule(int index) {
        ModuleBuilder module(fields_, lines_, graph_, linking_, index);
        if (const auto compileType = moduleCompilers().value(modules()[index].type())) {
            compileType(module);
        }
        firstSteps_.push_back(module.firstStep());
        if (modules()[index].uses("report") &&
            ((module / "report").value().toBool() || context_.model.run().fields.value(u"report_modules").toBool())) {
            program_.meters[context_.meterOf(module.module, index)].isReported = true;
        }
    }

    StepId addStep(Step step) {
        program_.steps.push_back(std::move(step));
        return static_cast<StepId>(program_.steps.size() - 1);
    }

    /// Gives Delay and Dispose steps the more careful form that the rest of the model calls for.
    void widenSteps() {
        const bool entitiesHaveMore =
            program_.hidden.group != kNone || program_.hidden.stay != kNone ||
            std::ranges::any_of(program_.entityTypes, [](const EntityTypeInfo& type) { return !type.taps.empty(); });
        for (Step& step : program_.steps) {
            if (const auto* delay = std::get_if<DelayStep>(&step.action);
                delay != nullptr && program_.hasInterruptions) {
                step.action = context_.addRare(WorkAction{*delay});
            } else if (const auto* dispose = std::get_if<DisposeStep>(&step.action);
                       dispose != nullptr && entitiesHaveMore) {
                step.action = context_.addRare(DisposeAction{*dispose});
            }
        }
    }

    /// Puts a step before each module that is measured, and one on each of its exits.
    void addMeters() {
        if (program_.meters.empty()) {
            return;
        }
        program_.hidden.meter = context_.addHiddenAttributes(MeterInfo::MemorySize, kNone);
        std::vector<bool> isMeasured(modules().size());
        for (int meter = 0; meter < std::ssize(program_.meters); ++meter) {
            const int module = program_.meters[meter].module;
            isMeasured[module] = true;
            firstSteps_[module] = addStep({context_.addRare(MeterAction{meter}), {firstSteps_[module]}, module});
        }
        std::vector<Step> leaving;
        for (Step& step : program_.steps) {
            if (step.module != kNone && isMeasured[step.module] && step.next.exit >= 0) {
                const auto id = static_cast<StepId>(program_.steps.size() + leaving.size());
                leaving.push_back({context_.addRare(MeterAction()), std::exchange(step.next, {id}), step.module});
            }
        }
        program_.steps.insert(program_.steps.end(), leaving.begin(), leaving.end());
    }

    void linkExits() {
        std::map<std::pair<int, int>, StepId> guards;
        for (const auto& [connector, modulesInLap] : graph_.loopClosers()) {
            const int target = connector.second;
            guards[connector] =
                addStep({LoopGuardStep{static_cast<double>(modulesInLap), context_.site({modules()[target], {}})},
                         {firstSteps_[target]},
                         target});
        }
        if (!guards.empty() || linking_.hasLoopGuards) {
            program_.hidden.loop = context_.addHiddenAttributes(LoopGuardStep::kMemorySize, -1);
        }
        const auto stepAfter = [&](int module, int edge) -> StepId {
            const int target = graph_.target(module, edge);
            const auto guard = guards.find({module, target});
            return guard != guards.end() ? guard->second : target != kNone ? firstSteps_[target] : 0;
        };
        const auto link = [&](int module, Link& link) {
            link.step = link.exit >= 0 ? stepAfter(module, link.exit) : link.step;
        };
        for (Step& step : program_.steps) {
            link(step.module, step.next);
            if (auto* decide = std::get_if<DecideStep>(&step.action)) {
                for (DecideStep::Branch& branch : decide->branches) {
                    link(step.module, branch.link);
                }
            }
        }
        for (const Linking::Jump& jump : linking_.jumps) {
            program_.steps[jump.step].next = {stepAfter(jump.module, jump.edge), jump.shownExit};
        }
        for (StationInfo& station : program_.stations) {
            station.entry = {firstSteps_[station.module], Link::kJump};
        }
        for (const CreationInfo& creation : program_.scripts.creations) {
            program_.steps[creation.step].next.step = firstSteps_[program_.steps[creation.step].module];
        }
    }

    void checkPaths() {
        std::vector<int> starts;
        std::vector<int> ends = linking_.openEnds;
        for (int i = 0; i < std::ssize(modules()); ++i) {
            const QString type = modules()[i].type();
            if (type == "create" || (type == "station" && linking_.mayRouteAnywhere)) {
                starts.push_back(i);
            } else if (type == "dispose") {
                ends.push_back(i);
            }
        }
        for (const CreationInfo& creation : program_.scripts.creations) {
            starts.push_back(program_.steps[creation.step].module);
        }
        const std::vector<bool> isReached = graph_.reachableFrom(starts);
        const std::vector<bool> canLeave = graph_.leadingTo(ends);
        for (int i = 0; i < std::ssize(modules()); ++i) {
            // A use of a submodel may be entered by other ports only, or by a route, and need not use all its ports.
            const bool isUse = modules()[i].type() == "submodel";
            if (!isReached[i] && !isUse && modules()[i].type() != "entry") {
                context_.warn({modules()[i], {}}, "unreachable",
                              QT_TRANSLATE_NOOP("Engine", "No entity can reach this module."));
            } else if (isReached[i] && isUse && !graph_.leadsAnywhere(i)) {
                context_.error({modules()[i], {"entry"}}, "no_entry",
                               QT_TRANSLATE_NOOP("Engine", "Entities are sent here, but the submodel has no Entry."));
            }
        }
        for (const auto& [connector, modulesInLap] : graph_.loopClosers()) {
            if (const int module = connector.second; isReached[module] && !canLeave[module] && !fields_.runHasEnd()) {
                context_.error({modules()[module], {}}, "endless_run",
                               QT_TRANSLATE_NOOP("Engine",
                                                 "Entities go round this loop for ever, so the run cannot end. Give "
                                                 "the run a length or a condition (until)."));
            }
        }
    }

    FieldCompiler& fields_;
    CompileContext& context_;
    Program& program_;
    LineCompiler lines_;
    ModuleGraph graph_;
    Linking linking_;
    std::vector<StepId> firstSteps_;
};

}  // namespace

void compileFlowchart(FieldCompiler& fields, bool isWhole) {
    FlowchartCompiler(fields).compile(isWhole);
}

}  // namespace sojourn
