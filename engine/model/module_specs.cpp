#include "engine/model/common_fields.h"
#include "engine/model/schema.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;
using namespace fields;

TypeSpec create() {
    std::vector<FieldSpec> keys = {
        {.key = "entity",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Entity type"),
         .help = QT_TRANSLATE_NOOP("Engine", "Results are given for each type. Any name will do."),
         .defaultValue = "Entity",
         .refersTo = Kind::Entity,
         .declares = true,
         .unless = {"entity_column"}},
        {.key = "interval",
         .label = QT_TRANSLATE_NOOP("Engine", "Time between arrivals"),
         .help = QT_TRANSLATE_NOOP("Engine", "Such as 5, or EXPO(5) for random arrivals.")},
        {.key = "schedule",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Arrival schedule"),
         .help = QT_TRANSLATE_NOOP("Engine", "Random arrivals at this schedule's rates per hour."),
         .refersTo = Kind::Schedule},
        table(QT_TRANSLATE_NOOP("Engine", "One arrival for each row, such as a log or a list of orders.")),
        {.key = "time_column",
         .type = Column,
         .label = QT_TRANSLATE_NOOP("Engine", "Time column"),
         .help = QT_TRANSLATE_NOOP("Engine", "When each row arrives: a time from the start, or a date and time."),
         .required = true,
         .onlyIf = {"table"}},
        {.key = "entity_column",
         .type = Column,
         .label = QT_TRANSLATE_NOOP("Engine", "Entity type column"),
         .help = QT_TRANSLATE_NOOP("Engine", "The column that names each row's entity type."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "one type for all"),
         .onlyIf = {"table"}},
        {.key = "quantity_column",
         .type = Column,
         .label = QT_TRANSLATE_NOOP("Engine", "Quantity column"),
         .help = QT_TRANSLATE_NOOP("Engine", "The column that says how many entities each row brings."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the same for all"),
         .onlyIf = {"table"}},
        onlyIf({"table"}, optional(QT_TRANSLATE_NOOP("Engine", "none"), columnAssignments())),
        {.key = "first",
         .label = QT_TRANSLATE_NOOP("Engine", "First arrival"),
         .help = QT_TRANSLATE_NOOP("Engine", "Counted from the start of the run."),
         .defaultValue = 0,
         .unless = {"schedule", "table"}},
        {.key = "per_arrival",
         .label = QT_TRANSLATE_NOOP("Engine", "Entities per arrival"),
         .help = QT_TRANSLATE_NOOP("Engine", "How many come together."),
         .defaultValue = 1,
         .unless = {"quantity_column"}},
        {.key = "max_arrivals",
         .label = QT_TRANSLATE_NOOP("Engine", "Max arrivals"),
         .help = QT_TRANSLATE_NOOP("Engine", "Counts arrivals, not entities."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "no limit")},
        units(),
        next(),
    };
    TypeSpec spec =
        module("create", QT_TRANSLATE_NOOP("Engine", "Create"), QT_TRANSLATE_NOOP("Engine", "Entities arrive here."),
               std::move(keys), {{"interval", "EXPO(5)"}});
    spec.hasEntry = false;
    spec.oneOf = {"interval", "schedule", "table"};
    spec.noneOf = QT_TRANSLATE_NOOP("Engine", "One arrival");
    return spec;
}

TypeSpec dispose() {
    return module("dispose", QT_TRANSLATE_NOOP("Engine", "Dispose"),
                  QT_TRANSLATE_NOOP("Engine", "Entities leave here."),
                  {{.key = "record",
                    .type = Flag,
                    .label = QT_TRANSLATE_NOOP("Engine", "Record statistics"),
                    .help = QT_TRANSLATE_NOOP("Engine", "Observe the entity's times and costs."),
                    .defaultValue = true}});
}

TypeSpec delay() {
    return module(
        "delay", QT_TRANSLATE_NOOP("Engine", "Delay"), QT_TRANSLATE_NOOP("Engine", "Lets time pass."),
        {fields::time(), units(),
         allocation("other", QT_TRANSLATE_NOOP("Engine", "The category of the time and its cost.")), report(), next()},
        {{"time", "TRIA(1, 3, 6)"}});
}

TypeSpec decide() {
    static const RecordSpec kBranch = {
        {{.key = "chance",
          .label = QT_TRANSLATE_NOOP("Engine", "Chance (%)"),
          .help = QT_TRANSLATE_NOOP("Engine", "The percentage of entities that take this branch.")},
         {.key = "if",
          .label = QT_TRANSLATE_NOOP("Engine", "Condition"),
          .help = QT_TRANSLATE_NOOP("Engine", "The first branch whose condition holds is taken.")},
         next()},
        {"chance", "if"}};
    std::vector<FieldSpec> keys = {
        {.key = "branches",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Branches"),
         .help = QT_TRANSLATE_NOOP("Engine", "All by chance, or all by condition."),
         .required = true,
         .record = &kBranch},
        {.key = "else",
         .type = Exit,
         .label = QT_TRANSLATE_NOOP("Engine", "Else"),
         .help = QT_TRANSLATE_NOOP("Engine", "Where the other entities go. Not needed if the chances add up to 100.")},
    };
    return module("decide", QT_TRANSLATE_NOOP("Engine", "Decide"),
                  QT_TRANSLATE_NOOP("Engine", "Chooses a way, by chance or by condition."), std::move(keys),
                  {{"branches", QJsonArray{QJsonObject{{"chance", 50}}}}});
}

TypeSpec assign() {
    return module("assign", QT_TRANSLATE_NOOP("Engine", "Assign"),
                  QT_TRANSLATE_NOOP("Engine", "Changes attributes, variables, capacities and states."),
                  {required(assignments()), next()});
}

TypeSpec record() {
    std::vector<FieldSpec> keys = {
        {.key = "value",
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine", "Observe this expression.")},
        {.key = "since",
         .label = QT_TRANSLATE_NOOP("Engine", "Time since"),
         .help = QT_TRANSLATE_NOOP("Engine", "Observe TNOW minus this expression.")},
        {.key = "between",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Time between entities"),
         .help = QT_TRANSLATE_NOOP("Engine", "Observe the time since the previous entity.")},
        {.key = "count",
         .label = QT_TRANSLATE_NOOP("Engine", "Count"),
         .help = QT_TRANSLATE_NOOP("Engine", "Add this to a counter.")},
        {.key = "statistic",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Statistic"),
         .help = QT_TRANSLATE_NOOP("Engine", "The name in the results. Modules may share one."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the module's name")},
    };
    for (FieldSpec& field : breakdowns()) {
        field.advanced = true;
        keys.push_back(field.key.startsWith("period") ? std::move(field) : unless({"count"}, std::move(field)));
    }
    keys.push_back(next());
    TypeSpec spec = module("record", QT_TRANSLATE_NOOP("Engine", "Record"),
                           QT_TRANSLATE_NOOP("Engine", "Observes or counts something for the results."),
                           std::move(keys), {{"count", 1}});
    spec.oneOf = {"value", "since", "between", "count"};
    return spec;
}

}  // namespace

const std::vector<TypeSpec>& moduleSpecs() {
    static const std::vector<TypeSpec> kSpecs = [] {
        using enum ModuleFamily;
        std::vector<TypeSpec> all = {create(), specs::seize(), delay(),  specs::release(), specs::process(),
                                     decide(), assign(),       record(), dispose()};
        for (auto& [family, types] : {std::pair{Waiting, specs::waitingModules()},
                                      {Grouping, specs::groupingModules()},
                                      {Routing, specs::routingModules()},
                                      {Data, specs::dataModules()},
                                      {Submodels, specs::submodelModules()}}) {
            for (const TypeSpec& type : types) {
                all.emplace_back(type).family = family;
            }
        }
        return all;
    }();
    return kSpecs;
}

}  // namespace sojourn
