#include "engine/runtime/data/rows.h"

#include "engine/runtime/entities.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/flow.h"

namespace sojourn {
namespace {

void assignFromRow(RunState& run, std::size_t row, const std::vector<Operand>& assignments) {
    run.row = row;
    for (const Operand& assignment : assignments) {
        interpret(run, assignment);
    }
}

}  // namespace

void planLoggedArrival(RunState& run, std::uint32_t source) {
    const ArrivalLog& log = run.program->arrivalLogs[run.program->sources[source].log];
    if (const auto next = static_cast<std::size_t>(run.sources[source].arrivals); next < log.arrivals.size()) {
        run.events.push({log.arrivals[next].time, source, Event::kArrival});
    }
}

void arriveFromLog(RunState& run, std::uint32_t index, double perArrival, double limit) {
    const Program& program = *run.program;
    const Source& source = program.sources[index];
    const ArrivalLog& log = program.arrivalLogs[source.log];
    double& arrivals = run.sources[index].arrivals;
    const std::size_t row = log.arrivals[static_cast<std::size_t>(arrivals)].row;
    arrivals += 1;
    if (arrivals < limit) {
        planLoggedArrival(run, index);
    }

    const int type =
        log.typeColumn != kNone ? static_cast<int>(program.columns[log.typeColumn].cells[row]) - 1 : source.entityType;
    const double count = log.quantityColumn != kNone ? program.columns[log.quantityColumn].cells[row] : perArrival;
    const Step& step = program.steps[source.step];
    run.watchers.noteChange(Watched::EntityType, type);
    run.ready.openGroup();
    for (std::size_t made = 0; static_cast<double>(made) < count; ++made) {
        Entity& entity = createEntity(run, type, step, source.perArrival.site);
        makeReady(run, entity, step);
        run.mover = entity.id;
        assignFromRow(run, row, log.assignments);
    }
    run.ready.closeGroup();
}

const Link* perform(RunState& run, Entity& /*mover*/, const Step& step, const ReadAction& action) {
    const TableInfo& table = run.program->tables[action.table];
    std::size_t& rowsRead = run.rowsRead[action.table];
    const double number = action.row ? numberOf(run, *action.row) : static_cast<double>(rowsRead + 1);
    if (number > static_cast<double>(table.rows) && action.end) {
        return &run.program->steps[*action.end].next;
    }
    if (!action.row && rowsRead == table.rows) {
        fail(run, action.site,
             {"bad_index",
              {QT_TRANSLATE_NOOP("Engine", "All %1 rows of \"%2\" have been read. Connect the exit End to go on."),
               {table.rows, table.name}}});
    }
    rowsRead = 1 + blaming(run, action.site, [&] { return run.program->rowAt(action.table, number); });
    assignFromRow(run, rowsRead - 1, action.assignments);
    return &step.next;
}

// The values are evaluated even when it is muted, because they may draw.
const Link* perform(RunState& run, Entity& /*mover*/, const Step& step, const WriteAction& action) {
    const Program& program = *run.program;
    QVariantList cells;
    for (const auto& [operand, objectKind] : action.values) {
        const double value = valueOf(run, operand);
        cells.append(isText(value) || objectKind ? QVariant(program.printed(value, objectKind)) : QVariant(value));
    }
    if (run.files != nullptr) {
        run.files->write(run.replication, action.file, program.clock.inUnits(run.now), cells);
    }
    return &step.next;
}

}  // namespace sojourn
