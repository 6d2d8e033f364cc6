#include "engine/compile/data_compiler.h"

#include "engine/compile/method_compiler.h"
#include "engine/compile/statistic_compiler.h"
#include "engine/compile/table_compiler.h"
#include "engine/expression/value.h"
#include "engine/model/names.h"

namespace sojourn {
namespace {

constexpr std::size_t kMostReportedCells = 100'000;

QString cellName(const VariableInfo& variable, std::size_t cell) {
    const auto [rows, columns] = variable.shape;
    if (columns > 0) {
        return variable.name + QString("(%1,%2)").arg(cell / columns + 1).arg(cell % columns + 1);
    }
    return rows > 0 ? variable.name + QString("(%1)").arg(cell + 1) : variable.name;
}

void reportVariable(CompileContext& context, const FieldRef& report, VariableInfo& variable) {
    QStringList& names = context.program.averageNames;
    if (context.symbols.find(SymbolKind::Statistic, variable.name) != nullptr) {
        context.error(
            report, "duplicate_name",
            QT_TRANSLATE_NOOP("Engine", "A statistic has the same name, so their results could not be told apart."));
    } else if (names.size() + variable.shape.cells() > kMostReportedCells) {
        context.error(
            report, "too_large",
            {QT_TRANSLATE_NOOP("Engine", "More cells are reported than the limit of %1."), {kMostReportedCells}});
    } else {
        variable.site = context.site(report);
        variable.firstAverage = static_cast<int>(names.size());
        for (std::size_t cell = 0; cell < variable.shape.cells(); ++cell) {
            names.append(cellName(variable, cell));
        }
    }
}

void compileVariables(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    Program& program = context.program;
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Variable)) {
        fields.resolver().defineVariable(symbol.index);
        if (const FieldRef report = {context.ownerOf(symbol), {"report"}}; report.value().toBool()) {
            reportVariable(context, report, program.variables[symbol.index]);
        }
    }
    for (const Resolver::LateValue& late : fields.resolver().lateValues()) {
        fields.fitsScope(late.field, late.expression.traits, Scope::Start);
        program.cellInitializers.push_back({late.firstCell, late.count, fields.operand(late.field, late.expression)});
    }
}

void compileFormulas(FieldCompiler& fields) {
    std::vector<FormulaInfo>& formulas = fields.context().program.formulas;
    for (int index = 0; index < std::ssize(formulas); ++index) {
        for (std::size_t entry = 0; entry < formulas[index].shape.cells(); ++entry) {
            const Expression* expression = fields.resolver().formulaEntry(index, entry, Moment::Running);
            const CodeAddress start = fields.emitter().routine(expression != nullptr ? expression->node : Node());
            formulas[index].entries.push_back(start);
            formulas[index].mostOperands =
                std::max<std::size_t>(formulas[index].mostOperands, fields.emitter().here() - start);
        }
    }
}

void compileAttributes(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Attribute)) {
        const FieldRef field = {context.ownerOf(symbol), {"initial"}};
        const std::optional<Expression> expression = fields.expression(field, Scope::Entity);
        if (expression && expression->traits.lastAttribute >= symbol.index) {
            context.error(field, "circular",
                          QT_TRANSLATE_NOOP(
                              "Engine", "An initial value can read only the attributes that are listed before it."));
        }
        const Operand initial = fields.operand(field, expression);
        context.program.initialAttributes.push_back(initial.isConstant() ? initial.constant : 0);
        if (!initial.isConstant()) {
            context.program.attributeInitializers.push_back({static_cast<std::uint32_t>(symbol.index), 1, initial});
        }
    }
}

Operand cost(FieldCompiler& fields, const FieldRef& field, Scope scope) {
    const Operand cost = fields.operand(field, scope);
    if (cost.isConstant() && !std::isfinite(cost.constant)) {
        fields.context().error(field, "out_of_range",
                               {QT_TRANSLATE_NOOP("Engine", "%1 is not a finite number."),
                                {fields.context().program.describe(cost.constant)}});
    }
    return cost;
}

void compileEntityTypes(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    for (const Symbol& symbol : context.symbols.all(SymbolKind::EntityType)) {
        EntityTypeInfo& type = context.program.entityTypes[symbol.index];
        const FieldRef entry = {context.ownerOf(symbol), {}};
        if (entry.object.kind != Kind::Entity) {
            continue;
        }
        type.holdingCost = cost(fields, entry / "holding_cost", Scope::Entity);
        for (const Allocation allocation : kAllocations) {
            if (const FieldRef field = entry / "initial_cost" / allocationKey(allocation); field.isGiven()) {
                type.initialCosts.emplace_back(context.category(allocation), cost(fields, field, Scope::Entity));
            }
        }
    }
}

void compileResources(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Resource)) {
        ResourceInfo& resource = context.program.resources[symbol.index];
        const FieldRef entry = {context.ownerOf(symbol), {}};
        resource.busyCost = cost(fields, entry / "busy_cost", Scope::Start);
        resource.idleCost = cost(fields, entry / "idle_cost", Scope::Start);
        resource.useCost = cost(fields, entry / "use_cost", Scope::Start);
        if ((entry / "schedule").isGiven()) {
            resource.capacity.site = context.site(entry / "schedule");
            resource.capacityIsAssigned = fields.flow().capacityVaries(symbol.index);
            resource.capacityVaries = true;
            if ((entry / "capacity").isGiven()) {
                context.error(
                    entry, "missing_value",
                    {QT_TRANSLATE_NOOP("Engine", "Give at most one of %1."), {QString("capacity, schedule")}});
            }
            continue;
        }
        if (foldName((entry / "capacity").value().toString()) != "infinite") {
            resource.capacity = fields.count(entry / "capacity", fields.expression(entry / "capacity", Scope::Start));
            resource.capacityVaries = resource.capacityIsAssigned = fields.flow().capacityVaries(symbol.index);
            continue;
        }
        resource.capacity.constant = kInfinity;
        if (!resource.idleCost.isConstant() || resource.idleCost.constant != 0) {
            context.error(entry / "idle_cost", "out_of_range",
                          QT_TRANSLATE_NOOP("Engine", "An infinite resource cannot have an idle cost."));
        }
    }
}

void declareHiddenAttributes(CompileContext& context) {
    Program& program = context.program;
    const bool hasRoutes = !program.stations.empty() || !program.sequences.empty() || context.hasModule("route");
    program.hidden.route = hasRoutes ? context.addHiddenAttributes(StationInfo::MemorySize, 0) : kNone;
    program.hidden.group =
        context.hasModule("batch") || context.hasModule("pickup") ? context.addHiddenAttributes(1, kNone) : kNone;
    program.hidden.stay =
        context.hasModule("store") || context.hasModule("unstore") ? context.addHiddenAttributes(1, kNone) : kNone;
}

void compileQueues(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Queue)) {
        QueueInfo& queue = context.program.queues[symbol.index];
        const FieldRef entry = {context.ownerOf(symbol), {}};
        queue.site = context.site(entry);
        if (entry.object.kind != Kind::Queue) {
            continue;
        }
        if (const int order = (entry / "order").choice(); order != kNone) {
            queue.order = static_cast<QueueOrder>(order);
        }
        if (entry.object.uses("by")) {
            queue.ranksAtSelection = (entry / "at_selection").value().toBool();
            context.program.ranksAtSelection |= queue.ranksAtSelection;
            queue.by = fields.operand(entry / "by", queue.ranksAtSelection ? Scope::Ranking : Scope::Entity);
        }
        if ((entry / "capacity").isGiven() && foldName((entry / "capacity").value().toString()) != "infinite") {
            queue.capacity = fields.count(entry / "capacity");
        }
        queue.overtaking = (entry / "overtaking").value().toBool();
    }
}

}  // namespace

void compileData(FieldCompiler& fields) {
    compileVariables(fields);
    compileFormulas(fields);
    compileAttributes(fields);
    declareHiddenAttributes(fields.context());
    declareMethods(fields.context(), fields.flow());
    compileEntityTypes(fields);
    compileResources(fields);
    compileQueues(fields);
    compileStatistics(fields);
    compileSequences(fields);
    fields.context().program.replicationsDepend |= fields.flow().assigns(Status::Replications);
}

}  // namespace sojourn
