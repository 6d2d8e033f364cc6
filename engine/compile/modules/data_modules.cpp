#include "engine/compile/downtime_compiler.h"
#include "engine/compile/modules/module_builder.h"
#include "engine/compile/table_compiler.h"
#include "engine/expression/value.h"
#include "engine/table/file_access.h"

namespace sojourn {
namespace {

void addArrivalsOfRows(ModuleBuilder& module, TableUse& use, int column, ArrivalLog& log) {
    const Clock& clock = module.program.clock;
    const bool holdsTimes = use.holdsTimes(column);
    const double ticksPerValue = holdsTimes ? clock.ticksPerUnit : module.fields.ticksIn((module / "units").choice());
    const auto isTime = [&](double cell) {
        return holdsTimes ? !isText(cell) : clock.ticksFrom(cell, ticksPerValue) >= 0;
    };
    if (!use.requireCells(module / "time_column", column, isTime,
                          QT_TRANSLATE_NOOP("Engine", "%1 is not a time from 0."))) {
        return;
    }
    const std::vector<double>& cells = module.program.columns[column].cells;
    for (std::uint32_t row = 0; row < cells.size(); ++row) {
        if (cells[row] >= 0) {
            log.arrivals.push_back({clock.ticksFrom(cells[row], ticksPerValue), row});
        }
    }
    std::ranges::stable_sort(log.arrivals, {}, &ArrivalLog::Arrival::time);
    constexpr double kDaysTo1990 = 32874;
    constexpr double kDaysTo2100 = 73051;
    if (!holdsTimes && !cells.empty() && std::ranges::min(cells) > kDaysTo1990 &&
        std::ranges::max(cells) < kDaysTo2100 && !(module / "units").isGiven()) {
        module.context.error(
            module / "time_column", "wrong_value",
            QT_TRANSLATE_NOOP("Engine",
                              "These numbers look like a spreadsheet's dates. Save the column as dates or, if they are "
                              "times from the start, give the Create their units."));
    }
    if (log.arrivals.size() < cells.size()) {
        module.context.warn(
            module / "time_column", "rows_before_start",
            {QT_TRANSLATE_NOOP("Engine", "Rows before the table's start do not arrive. Number of them: %1."),
             {cells.size() - log.arrivals.size()}});
    }
}

int compileLog(ModuleBuilder& module) {
    TableUse use(module.fields, module.module);
    ArrivalLog log;
    log.typeColumn = use.column(module / "entity_column", SymbolKind::EntityType);
    log.quantityColumn = use.column(module / "quantity_column");
    log.assignments = use.assignments();
    if (log.quantityColumn != kNone) {
        use.requireCells(
            module / "quantity_column", log.quantityColumn,
            [](double cell) { return cell >= 0 && cell == std::floor(cell); },
            QT_TRANSLATE_NOOP("Engine", "%1 is not a whole number from 0."));
    }
    if (const int times = use.column(module / "time_column"); times != kNone) {
        addArrivalsOfRows(module, use, times, log);
    }
    module.program.arrivalLogs.push_back(std::move(log));
    return static_cast<int>(module.program.arrivalLogs.size()) - 1;
}

bool arrivalsGoOn(const Follower& follower) {
    const bool endsAtZero = !follower.rows.empty() && !follower.rows.back().duration &&
                            follower.rows.back().value.isConstant() && follower.rows.back().value.constant == 0;
    return !endsAtZero && follower.largestValue != 0;
}

void create(ModuleBuilder& module) {
    FieldCompiler& fields = module.fields;
    CompileContext& context = module.context;
    const Object& object = module.module.object;
    Source source{.step = module.add(WayStep())};
    const Symbol* type = object.uses("entity") ? context.lookUp(module / "entity", SymbolKind::EntityType) : nullptr;
    source.entityType = type != nullptr ? type->index : 0;
    source.first = fields.time(module / "first", Scope::System);
    source.perArrival = fields.count(module / "per_arrival", Scope::System);
    source.maxArrivals.constant = kInfinity;
    if (const FieldRef field = module / "max_arrivals"; field.isGiven()) {
        const std::optional<Expression> limit = fields.expression(field, Scope::System);
        source.maxArrivals = fields.count(field, limit);
        source.drawsMaxArrivals = limit && limit->traits.draws;
    }
    source.repeats = (module / "interval").isGiven();
    if (source.repeats) {
        source.interval = fields.time(module / "interval", Scope::System);
    } else if ((module / "schedule").isGiven()) {
        source.follower =
            addFollower(fields, module / "schedule",
                        {.role = Follower::Role::Arrivals, .owner = static_cast<int>(module.program.sources.size())});
        source.stream = context.stream(module / "schedule", 0);
    } else if ((module / "table").isGiven()) {
        source.log = compileLog(module);
    } else if (source.maxArrivals.constant > 1 && source.maxArrivals.constant != kInfinity) {
        context.warn(module / "max_arrivals", "ignored_key",
                     QT_TRANSLATE_NOOP("Engine", "With no time between arrivals there is only one arrival."));
    }
    const bool goesOn =
        source.repeats || (source.follower != kNone && arrivalsGoOn(module.program.followers[source.follower]));
    if (goesOn && source.maxArrivals.constant == kInfinity && !fields.runHasEnd()) {
        context.error(module.module, "endless_run",
                      QT_TRANSLATE_NOOP("Engine",
                                        "Arrivals never stop, so the run cannot end. Give the run a length or a "
                                        "condition (until), or limit the arrivals."));
    }
    module.program.sources.push_back(source);
}

void read(ModuleBuilder& module) {
    TableUse use(module.fields, module.module);
    ReadAction action{.table = use.table(),
                      .assignments = use.assignments(),
                      .end = module.optionalWay("end"),
                      .site = module.context.site(module / "row")};
    if ((module / "row").isGiven()) {
        action.row = module.fields.operand(module / "row", Scope::Entity);
    }
    module.addRare(std::move(action));
}

int outputFileOf(ModuleBuilder& module, QStringList headings) {
    const FieldRef field = module / "file";
    std::vector<OutputFileInfo>& files = module.program.outputFiles;
    try {
        const OutputFileInfo file = {resolvedPath(module.context.access, field.value().toString()),
                                     std::move(headings)};
        requireWritable(file);
        auto known = std::ranges::find(files, file.path, &OutputFileInfo::path);
        known = known != files.end() ? known : files.insert(files.end(), file);
        if (known->columns != file.columns) {
            module.context.error(field, "wrong_value",
                                 QT_TRANSLATE_NOOP("Engine", "Another Write gives this file other headings."));
        }
        if (module.program.inputFiles.contains(file.path)) {
            module.context.error(
                field, "wrong_value",
                QT_TRANSLATE_NOOP("Engine", "A table is read from this file, so it cannot be written."));
        }
        return static_cast<int>(known - files.begin());
    } catch (const Failure& failure) {
        module.context.problems.push_back(failure.problem());
        module.context.problems.back().place = Place(field.object, field.path);
        return 0;
    }
}

void write(ModuleBuilder& module) {
    WriteAction action;
    QStringList headings;
    for (int i = 0; i < (module / "values").rowCount(); ++i) {
        const FieldRef row = module / "values" / i;
        const std::optional<Expression> value = module.fields.expression(row / "value", Scope::Entity);
        action.values.push_back({module.fields.operand(row / "value", value),
                                 value ? module.fields.flow().originsOf(value->node).onlyKind() : std::nullopt});
        headings.append((row / "name").value().toString(expressionText((row / "value").value())));
    }
    action.file = (module / "file").value().isString() ? outputFileOf(module, std::move(headings)) : 0;
    module.addRare(std::move(action));
}

}  // namespace

ModuleCompilers dataModules() {
    return {{"create", create}, {"read", read}, {"write", write}};
}

}  // namespace sojourn
