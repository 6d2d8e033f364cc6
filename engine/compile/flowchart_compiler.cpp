#include "engine/compile/flowchart_compiler.h"

#include "engine/compile/hold_compiler.h"
#include "engine/compile/method_compiler.h"
#include "engine/compile/module_graph.h"

#include <algorithm>

namespace sojourn {
namespace {

class FlowchartCompiler {
public:
    explicit FlowchartCompiler(FieldCompiler& fields)
        : fields_(fields), context_(fields.context()), program_(context_.program), lines_(fields), graph_(context_) {}

    void compile() {
        for (const Object& module : modules()) {
            firstSteps_.push_back(static_cast<StepId>(program_.steps.size()));
            compileModule({module, {}});
        }
        for (const Symbol& method : context_.symbols.all(SymbolKind::Method)) {
            MethodCompiler(fields_, lines_, firstSteps_, method).compile();
        }
        lines_.finish();
        linkExits();
        checkPaths();
    }

private:
    const std::vector<Object>& modules() const { return context_.model.objects(Kind::Module); }
    int indexOf(const FieldRef& module) const { return context_.model.indexOf(module.object.id); }

    void compileModule(const FieldRef& module) {
        using Compile = void (FlowchartCompiler::*)(const FieldRef&);
        static const QHash<QString, Compile> kByType = {
            {"create", &FlowchartCompiler::create},   {"dispose", &FlowchartCompiler::dispose},
            {"seize", &FlowchartCompiler::seize},     {"delay", &FlowchartCompiler::delay},
            {"release", &FlowchartCompiler::release}, {"process", &FlowchartCompiler::process},
            {"decide", &FlowchartCompiler::decide},   {"assign", &FlowchartCompiler::assign},
            {"record", &FlowchartCompiler::record},   {"hold", &FlowchartCompiler::hold},
            {"signal", &FlowchartCompiler::signal},   {"call", &FlowchartCompiler::call}};
        if (const Compile compileType = kByType.value(module.object.type())) {
            (this->*compileType)(module);
        }
    }

    /// The step leaves by its module's exit, unless another step of that module follows.
    void addStep(const FieldRef& module, decltype(Step::action) action, int exit = 0) {
        if (program_.steps.size() > firstSteps_.back()) {
            program_.steps.back().next = {static_cast<StepId>(program_.steps.size()), kNone};
        }
        program_.steps.push_back({std::move(action), {0, exit}, indexOf(module)});
    }

    Category categoryOf(const FieldRef& module) {
        return context_.category(static_cast<Allocation>(std::max((module / "allocation").choice(), 0)));
    }

    void create(const FieldRef& module) {
        addStep(module, CreateStep());
        Source source{.step = firstSteps_.back()};
        source.entityType =
            context_.symbols.find(SymbolKind::EntityType, (module / "entity").value().toString())->index;
        source.first = fields_.time(module / "first", Scope::System);
        source.perArrival =
            fields_.count(module / "per_arrival", fields_.expression(module / "per_arrival", Scope::System));
        source.maxArrivals.constant = kInfinity;
        if (const FieldRef field = module / "max_arrivals"; field.isGiven()) {
            const std::optional<Expression> limit = fields_.expression(field, Scope::System);
            source.maxArrivals = fields_.count(field, limit);
            source.drawsMaxArrivals = limit && limit->traits.draws;
        }
        source.repeats = (module / "interval").isGiven();
        if (source.repeats) {
            source.interval = fields_.time(module / "interval", Scope::System);
        } else if (source.maxArrivals.constant > 1 && source.maxArrivals.constant != kInfinity) {
            context_.warn(module / "max_arrivals", "ignored_key",
                          QT_TRANSLATE_NOOP("Engine", "With no time between arrivals there is only one arrival."));
        }
        if (source.repeats && source.maxArrivals.constant == kInfinity && !fields_.runHasEnd()) {
            context_.error(module, "endless_run",
                           QT_TRANSLATE_NOOP("Engine",
                                             "Arrivals never stop, so the run cannot end. Give the run a length or a "
                                             "condition (until), or limit the arrivals."));
        }
        program_.sources.push_back(source);
    }

    void dispose(const FieldRef& module) { addStep(module, DisposeStep{(module / "record").value().toBool()}, kNone); }
    void seize(const FieldRef& module) { addStep(module, lines_.seize(module.object, categoryOf(module))); }
    void delay(const FieldRef& module) {
        addStep(module, DelayStep{fields_.time(module / "time", Scope::Entity), categoryOf(module)});
    }
    void release(const FieldRef& module) { addStep(module, lines_.release(module.object)); }

    void process(const FieldRef& module) {
        const QString action = (module / "action").value().toString();
        if (module.object.uses("queue")) {
            seize(module);
        }
        delay(module);
        if (action == "seize_delay_release") {
            addStep(module, LineCompiler::releaseOf(*program_.steps[firstSteps_.back()].seize()));
        } else if (action == "delay_release") {
            release(module);
        }
    }

    void decide(const FieldRef& module) {
        const FieldRef rows = module / "branches";
        DecideStep step{.byChance = (rows / 0 / "chance").isGiven(),
                        .hasElse = (module / "else").isGiven(),
                        .site = context_.site(rows)};
        const QString key = step.byChance ? "chance" : "if";
        for (int i = 0; i < rows.rowCount(); ++i) {
            if ((rows / i / (step.byChance ? "if" : "chance")).isGiven() && !(rows / i / key).isGiven()) {
                context_.error(rows / i, "wrong_value",
                               QT_TRANSLATE_NOOP("Engine", "The branches must be all by chance or all by condition."));
            }
            step.branches.push_back({fields_.operand(rows / i / key, Scope::Entity), {0, i}});
        }
        if (step.byChance) {
            step.stream = context_.stream(rows, 0);
            checkChances(module, step);
        } else if (!step.hasElse) {
            context_.error(module / "else", "loose_exit", QT_TRANSLATE_NOOP("Engine", "This exit is not connected."));
        }
        markUnusedExits(module, step);
        addStep(module, std::move(step), rows.rowCount());
    }

    void markUnusedExits(const FieldRef& module, const DecideStep& step) {
        double sharedOut = 0;
        for (const auto& [test, link] : step.branches) {
            if (sharedOut >= 100 || (test.isConstant() && test.constant == 0)) {
                graph_.markUnused(indexOf(module), link.exit);
            } else if (test.isConstant()) {
                sharedOut += step.byChance ? test.constant : 100;
            }
        }
        if (sharedOut >= 100) {
            graph_.markUnused(indexOf(module), static_cast<int>(step.branches.size()));
        }
    }

    void checkChances(const FieldRef& module, const DecideStep& step) {
        double total = 0;
        bool isKnown = true;
        for (int i = 0; i < std::ssize(step.branches); ++i) {
            const Operand& chance = step.branches[i].test;
            isKnown &= chance.isConstant();
            total += chance.isConstant() ? chance.constant : 0;
            if (chance.isConstant() && !(chance.constant >= 0)) {
                context_.error(module / "branches" / i / "chance", "out_of_range",
                               {QT_TRANSLATE_NOOP("Engine", "%1 is not a percentage from 0 to 100."),
                                {program_.describe(chance.constant)}});
            }
        }
        if (total > 100 + kChanceTolerance) {
            context_.error(module / "branches", "out_of_range",
                           {QT_TRANSLATE_NOOP("Engine", "The chances add up to %1, which is more than 100."), {total}});
        } else if (isKnown && total < 100 - kChanceTolerance && !step.hasElse) {
            context_.error(module / "else", "loose_exit", QT_TRANSLATE_NOOP("Engine", "This exit is not connected."));
        }
    }

    void assign(const FieldRef& module) {
        const FieldRef rows = module / "assignments";
        AssignStep step;
        for (int i = 0; i < rows.rowCount(); ++i) {
            // Each row is a step of its own where a wave may have to follow it.
            if (i > 0 && fields_.flow().hasWaitingMethods()) {
                addStep(module, std::exchange(step, {}));
            }
            step.rows.push_back(fields_.assignment(rows / i));
        }
        addStep(module, std::move(step));
    }

    void record(const FieldRef& module) {
        using enum RecordStep::What;
        RecordStep step{Between, context_.symbols.find(SymbolKind::Record, recordNameOf(module.object))->index};
        for (const auto& [key, what] : {std::pair{"value", Value}, {"since", Since}, {"count", Count}}) {
            if ((module / key).isGiven()) {
                step.what = what;
                step.value = fields_.operand(module / key, Scope::Entity);
            }
        }
        RecordInfo& info = program_.records[step.record];
        info.observesTime &= step.what == Since || step.what == Between;
        if (info.counts != (step.what == Count)) {
            context_.error(module / "statistic", "duplicate_name",
                           {QT_TRANSLATE_NOOP("Engine", "\"%1\" cannot both count and observe."), {info.name}});
        }
        addStep(module, step);
    }

    void hold(const FieldRef& module) {
        const HoldStep step = compileHold(fields_, module);
        program_.queues[step.queue].holds.push_back(step.hold);
        program_.scripts.holds.push_back(firstSteps_.back());
        addStep(module, step);
    }

    void signal(const FieldRef& module) {
        SignalStep step{fields_.operand(module / "value", Scope::Entity), {.constant = kInfinity}};
        if ((module / "limit").isGiven()) {
            step.limit = fields_.count(module / "limit", fields_.expression(module / "limit", Scope::Entity));
        }
        addStep(module, step);
    }

    void call(const FieldRef& module) {
        const Symbol* method = context_.lookUp(module / "method", SymbolKind::Method);
        if (method != nullptr) {
            fields_.resolver().checkArguments(module / "method", method->index, 0);
        }
        addStep(module, CallStep{method != nullptr ? method->index : kNone, categoryOf(module)});
    }

    void linkExits() {
        std::map<std::pair<int, int>, StepId> guards;
        const auto link = [&](int module, Link& link) {
            const int target = link.exit != kNone ? graph_.target(module, link.exit) : kNone;
            if (target != kNone) {
                const auto guard = guards.find({module, target});
                link.step = guard != guards.end() ? guard->second : firstSteps_[target];
            }
        };
        for (const auto& [connector, modulesInLap] : graph_.loopClosers()) {
            const int target = connector.second;
            guards[connector] = static_cast<StepId>(program_.steps.size());
            program_.steps.push_back(
                Step{LoopGuardStep{static_cast<double>(modulesInLap), context_.site({modules()[target], {}})},
                     {firstSteps_[target], kNone},
                     target});
        }
        if (!guards.empty()) {
            program_.loopMemory = static_cast<int>(program_.initialAttributes.size());
            program_.initialAttributes.insert(program_.initialAttributes.end(), LoopGuardStep::kMemorySize, -1);
        }
        for (Step& step : program_.steps) {
            link(step.module, step.next);
            if (auto* decide = std::get_if<DecideStep>(&step.action)) {
                for (DecideStep::Branch& branch : decide->branches) {
                    link(step.module, branch.link);
                }
            }
        }
    }

    void checkPaths() {
        std::vector<int> starts;
        std::vector<int> ends;
        for (int i = 0; i < std::ssize(modules()); ++i) {
            if (!modules()[i].spec().hasEntry) {
                starts.push_back(i);
            } else if (exitsOf(modules()[i]).empty() || modules()[i].type() == "hold" ||
                       modules()[i].type() == "call") {
                ends.push_back(i);
            }
        }
        for (const CreationInfo& creation : program_.scripts.creations) {
            starts.push_back(program_.steps[creation.step].module);
        }
        // While an exit is loose, what can be reached says little.
        if (hasErrors(context_.problems)) {
            return;
        }
        const std::vector<bool> isReached = graph_.reachableFrom(starts);
        const std::vector<bool> canLeave = graph_.leadingTo(ends);
        for (std::size_t i = 0; i < modules().size(); ++i) {
            if (!isReached[i]) {
                context_.warn({modules()[i], {}}, "unreachable",
                              QT_TRANSLATE_NOOP("Engine", "No entity can reach this module."));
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
    std::vector<StepId> firstSteps_;
};

}  // namespace

void compileFlowchart(FieldCompiler& fields) {
    FlowchartCompiler(fields).compile();
}

}  // namespace sojourn
