#include "engine/compile/table_compiler.h"

#include "engine/expression/value.h"
#include "engine/model/names.h"
#include "engine/table/table_source.h"

#include <ranges>

namespace sojourn {
namespace {

/// The columns that fields name, by which a file's header is found.
QStringList columnsNamedFor(const Model& model, const Object& table) {
    QStringList names;
    for (const Kind kind : {Kind::Sequence, Kind::Module}) {
        for (const Object& user : model.objects(kind)) {
            if (!user.fields.contains(u"table") ||
                foldName(user.fields.value(u"table").toString()) != foldName(table.name())) {
                continue;
            }
            forEachField(user, [&](const FieldPath& /*path*/, const FieldSpec& field, const QJsonValue& value) {
                if (field.type == FieldType::Column) {
                    names.append(value.toString());
                }
            });
        }
    }
    return names;
}

Message inRow(const CompileContext& context, int table, std::size_t row, const QString& heading, Message message) {
    const Symbol& symbol = context.symbols.all(SymbolKind::Table)[table];
    const bool isFile = context.ownerOf(symbol).fields.contains(u"file");
    return {isFile ? QT_TRANSLATE_NOOP("Engine", "Line %1 of the file of \"%2\", column \"%3\": %4")
                   : QT_TRANSLATE_NOOP("Engine", "Row %1 of \"%2\", column \"%3\": %4"),
            {context.tables[table].lines[row], symbol.name, heading, std::move(message)}};
}

/// Turns names into objects. False after reporting one that is none.
bool nameObjects(CompileContext& context, const FieldRef& field, int table, const QString& heading, SymbolKind kind,
                 std::vector<double>& cells) {
    std::unordered_map<std::uint64_t, double> known;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const auto [entry, isNew] = known.try_emplace(keyOf(cells[row]));
        if (isNew) {
            const QString name = context.program.printed(cells[row]);
            const Symbol* symbol = context.symbols.find(kind, name);
            if (symbol == nullptr) {
                context.error(field, "unknown_name",
                              inRow(context, table, row, heading, unknownName(context.symbols, kind, name)));
                return false;
            }
            entry->second = symbol->value;
        }
        cells[row] = entry->second;
    }
    return true;
}

double startOf(CompileContext& context, const FieldRef& start, const Sheet& sheet) {
    constexpr double kSecondsInDay = 24 * 3600;
    if (start.isGiven()) {
        const std::optional<double> moment = readMoment(start.value().toString());
        if (!moment) {
            context.error(
                start, "wrong_value",
                QT_TRANSLATE_NOOP("Engine", "This is not a clear date. Write it as 2026-03-02 or 2026-03-02 08:00."));
        }
        return moment.value_or(0);
    }
    double earliest = kInfinity;
    for (const SheetCell& cell : sheet.columns | std::views::join) {
        earliest = cell.type == SheetCell::Type::Moment ? std::min(earliest, cell.number) : earliest;
    }
    return std::floor(earliest / kSecondsInDay) * kSecondsInDay;
}

/// A stray cell would be quietly unequal to every number, or a time of day would fall on the first day.
Message mixtureOf(const CompileContext& context, int table, int place, const std::vector<SheetCell>& cells) {
    using enum SheetCell::Type;
    constexpr std::array kKinds = {QT_TRANSLATE_NOOP("Engine", "text"), QT_TRANSLATE_NOOP("Engine", "numbers"),
                                   QT_TRANSLATE_NOOP("Engine", "text"), QT_TRANSLATE_NOOP("Engine", "dates"),
                                   QT_TRANSLATE_NOOP("Engine", "times of day")};
    const auto kindOf = [](const SheetCell& cell) {
        return static_cast<std::size_t>(cell.type == Empty ? Text : cell.type);
    };
    std::array<std::size_t, kKinds.size()> counts{};
    for (const SheetCell& cell : cells) {
        ++counts[kindOf(cell)];
    }
    const auto usual = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
    const auto stray = std::ranges::find_if(cells, [&](const SheetCell& cell) { return kindOf(cell) != usual; });
    if (stray == cells.end()) {
        return {};
    }
    const TableInfo& info = context.program.tables[table];
    const auto row = static_cast<std::size_t>(stray - cells.begin());
    const Message what = stray->type == Empty    ? Message(QT_TRANSLATE_NOOP("Engine", "An empty cell"))
                         : stray->type == Moment ? Message(QT_TRANSLATE_NOOP("Engine", "A date"))
                         : stray->type == Duration
                             ? Message(QT_TRANSLATE_NOOP("Engine", "A time of day"))
                             : context.program.describe(context.program.columns[info.firstColumn + place].cells[row]);
    return inRow(
        context, table, row, info.header[place],
        {QT_TRANSLATE_NOOP(
             "Engine", "%1 is not like the other cells, which are valid %2. Correct it, or say what the column holds."),
         {what, kKinds[usual]}});
}

void applyColumnSettings(CompileContext& context, const FieldRef& rows, int table) {
    constexpr std::array kKinds = {SymbolKind::Resource, SymbolKind::EntityType, SymbolKind::Station,
                                   SymbolKind::Sequence};
    constexpr int kNumbers = 0;
    constexpr int kFirstKind = 2;
    const TableInfo& info = context.program.tables[table];
    for (int i = 0; i < rows.rowCount(); ++i) {
        const FieldRef name = rows / i / "name";
        try {
            const int column =
                context.program.columnAt(table, context.text(name.value().toString())) - info.firstColumn;
            std::vector<double>& cells = context.program.columns[info.firstColumn + column].cells;
            const int holds = (rows / i / "holds").choice();
            if (holds > kNumbers) {
                context.tables[table].columns[column].mixture = {};
            }
            const auto text = holds == kNumbers ? std::ranges::find_if(cells, isText) : cells.end();
            if (text != cells.end()) {
                context.error(
                    name, "wrong_value",
                    inRow(context, table, text - cells.begin(), info.header[column],
                          {QT_TRANSLATE_NOOP("Engine", "%1 is not a number."), {context.program.describe(*text)}}));
            } else if (std::optional<SymbolKind>& kind = context.tables[table].columns[column].objectKind;
                       holds >= kFirstKind && holds < kFirstKind + std::ssize(kKinds) && !kind) {
                kind = kKinds[holds - kFirstKind];
                context.tables[table].isFaulty |= !nameObjects(context, name, table, info.header[column], *kind, cells);
            }
        } catch (const Fault& fault) {
            context.error(name, fault.code, fault.message);
        }
    }
}

void takeSheet(FieldCompiler& fields, const FieldRef& entry, int table, const Sheet& sheet) {
    CompileContext& context = fields.context();
    Program& program = context.program;
    program.tables[table] = {entry.object.name(), sheet.header, sheet.lines.size(),
                             static_cast<int>(program.columns.size())};
    LoadedTable& loaded = context.tables[table];
    loaded.lines = sheet.lines;
    if ((entry / "file").isGiven()) {
        program.inputFiles.append(resolvedPath(context.access, (entry / "file").value().toString()));
    }
    const double start = startOf(context, entry / "start", sheet);
    const double baseSeconds = fields.baseSeconds();
    for (const std::vector<SheetCell>& column : sheet.columns) {
        std::vector<double>& cells = program.columns.emplace_back().cells;
        bool& holdsTimes = loaded.columns.emplace_back().holdsTimes;
        cells.reserve(column.size());
        for (const SheetCell& cell : column) {
            const bool isTime = cell.type == SheetCell::Type::Moment || cell.type == SheetCell::Type::Duration;
            holdsTimes |= isTime;
            cells.push_back(isTime ? (cell.number - (cell.type == SheetCell::Type::Moment ? start : 0)) / baseSeconds
                            : cell.type == SheetCell::Type::Number ? cell.number
                                                                   : context.text(cell.text));
        }
    }
    for (int place = 0; place < std::ssize(sheet.columns); ++place) {
        loaded.columns[place].mixture = mixtureOf(context, table, place, sheet.columns[place]);
    }
    applyColumnSettings(context, entry / "columns", table);
}

std::vector<SequenceInfo::Visit> visitsFromTable(FieldCompiler& fields, const FieldRef& entry) {
    CompileContext& context = fields.context();
    TableUse use(fields, entry);
    const int key = use.column(entry / "sequence_column");
    const int stations = use.column(entry / "station_column", SymbolKind::Station);
    if (stations == kNone || (key == kNone && (entry / "sequence_column").isGiven())) {
        return {};
    }
    const LoadedTable& loaded = context.tables[use.table()];
    const auto keyKind =
        key != kNone ? loaded.columns[key - context.program.tables[use.table()].firstColumn].objectKind : std::nullopt;
    const QString name = foldName(entry.object.name());
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < use.rows(); ++row) {
        if (key == kNone ||
            foldName(context.program.printed(context.program.columns[key].cells[row], keyKind)) == name) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        context.error(entry / "table", "missing_value",
                      QT_TRANSLATE_NOOP("Engine", "The table has no row for this sequence."));
    }
    std::vector<std::vector<Operand>> assignments = use.assignments(rows);
    std::vector<SequenceInfo::Visit> visits;
    visits.reserve(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        visits.push_back(
            {static_cast<int>(context.program.columns[stations].cells[rows[i]]) - 1, std::move(assignments[i])});
    }
    return visits;
}

}  // namespace

void compileTables(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Table)) {
        const FieldRef entry = {context.ownerOf(symbol), {}};
        try {
            context.tables[symbol.index].isFaulty = !(entry / "rows").isGiven() && !(entry / "file").isGiven();
            if (!context.tables[symbol.index].isFaulty) {
                takeSheet(fields, entry, symbol.index,
                          loadTable(entry.object, context.access, columnsNamedFor(context.model, entry.object)));
            }
        } catch (const Failure& failure) {
            context.problems.push_back(failure.problem());
            context.problems.back().place = Place(entry.object, failure.problem().place.field);
            context.tables[symbol.index].isFaulty = true;
        }
    }
}

void compileSequences(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Sequence)) {
        const FieldRef entry = {context.ownerOf(symbol), {}};
        std::vector<SequenceInfo::Visit> visits =
            (entry / "table").isGiven() ? visitsFromTable(fields, entry) : std::vector<SequenceInfo::Visit>();
        for (int i = 0; i < (entry / "steps").rowCount(); ++i) {
            const Symbol* station = context.lookUp(entry / "steps" / i / "station", SymbolKind::Station);
            visits.push_back(
                {station != nullptr ? station->index : 0, fields.assignments(entry / "steps" / i / "assignments")});
        }
        context.program.sequences[symbol.index].visits = std::move(visits);
    }
}

TableUse::TableUse(FieldCompiler& fields, const FieldRef& user)
    : fields_(fields), context_(fields.context()), user_(user) {
    const Symbol* symbol = context_.lookUp(user / "table", SymbolKind::Table);
    table_ = symbol != nullptr && !context_.tables[symbol->index].isFaulty ? symbol->index : kNone;
}

int TableUse::column(const FieldRef& field, std::optional<SymbolKind> kind) {
    if (!isValid() || !field.value().isString()) {
        return kNone;
    }
    Program& program = context_.program;
    const TableInfo& info = program.tables[table_];
    int column = kNone;
    try {
        column = program.columnAt(table_, context_.text(field.value().toString()));
    } catch (const Fault& fault) {
        context_.error(field, fault.code, fault.message);
        return kNone;
    }
    const std::optional<SymbolKind> own = context_.tables[table_].columns[column - info.firstColumn].objectKind;
    if (const Message& mixture = context_.tables[table_].columns[column - info.firstColumn].mixture;
        !kind && !mixture.isEmpty() && field.path.back() != PathStep("sequence_column")) {
        context_.error(field, "wrong_value", mixture);
        return kNone;
    }
    if (!kind || own == kind) {
        return column;
    }
    std::vector<double> cells = program.columns[column].cells;
    for (double& cell : cells) {
        cell = own ? context_.text(program.printed(cell, own)) : cell;
    }
    if (!nameObjects(context_, field, table_, info.header[column - info.firstColumn], *kind, cells)) {
        return kNone;
    }
    program.columns.push_back({std::move(cells)});
    return static_cast<int>(program.columns.size()) - 1;
}

bool TableUse::holdsTimes(int column) const {
    return context_.tables[table_].columns[column - context_.program.tables[table_].firstColumn].holdsTimes;
}

bool TableUse::requireCells(const FieldRef& field, int column, const std::function<bool(double)>& isRight,
                            const char* pattern) {
    const std::vector<double>& cells = context_.program.columns[column].cells;
    const auto wrong = std::ranges::find_if_not(cells, isRight);
    if (wrong != cells.end()) {
        context_.error(field, "wrong_value",
                       inRow(context_, table_, wrong - cells.begin(), field.value().toString(),
                             {pattern, {context_.program.describe(*wrong)}}));
    }
    return wrong == cells.end();
}

void TableUse::forEachAssignment(const std::function<void(const Node&, int, SiteId)>& visit) {
    const FieldRef rows = user_ / "columns";
    for (int i = 0; i < rows.rowCount(); ++i) {
        const std::optional<Node> target = fields_.resolver().resolveTarget(rows / i / "to");
        if (const int source = column(rows / i / "column", target ? target->objectKind : std::nullopt);
            target && source != kNone) {
            visit(*target, source, context_.site(rows / i));
        }
    }
}

std::vector<Operand> TableUse::assignments() {
    std::vector<Operand> all;
    forEachAssignment([&](const Node& target, int source, SiteId site) {
        const Node cell = {
            .op = Op::Status, .function = &statusFunction(Status::RowCell), .arguments = {constantNode(source + 1)}};
        all.push_back(fields_.emitter().assignment(target, cell, site));
    });
    return all;
}

std::vector<std::vector<Operand>> TableUse::assignments(const std::vector<std::size_t>& rows) {
    std::vector<std::vector<Operand>> all(rows.size());
    forEachAssignment([&](const Node& target, int source, SiteId site) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            all[i].push_back(fields_.emitter().assignment(
                target, constantNode(context_.program.columns[source].cells[rows[i]]), site));
        }
    });
    return all;
}

}  // namespace sojourn
