#include "engine/model/common_fields.h"
#include "engine/model/schema.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

TypeSpec header() {
    return {{{{.key = "name",
               .type = Text,
               .label = QT_TRANSLATE_NOOP("Engine", "Model name"),
               .help = QT_TRANSLATE_NOOP("Engine", "The title of the report.")},
              {.key = "description",
               .type = Text,
               .label = QT_TRANSLATE_NOOP("Engine", "Description"),
               .help = QT_TRANSLATE_NOOP("Engine", "What the model shows, for its readers."),
               .isProse = true}}},
            Kind::Header,
            "",
            QT_TRANSLATE_NOOP("Engine", "Model"),
            QT_TRANSLATE_NOOP("Engine", "Model"),
            QT_TRANSLATE_NOOP("Engine", "The keys at the top of the file.")};
}

TypeSpec run() {
    std::vector<FieldSpec> keys = {
        {.key = "units",
         .type = Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Base unit"),
         .help = QT_TRANSLATE_NOOP("Engine", "The unit of the results, and of every time that names no other."),
         .defaultValue = "minutes",
         .choices = fields::unitChoices()},
        {.key = "length",
         .label = QT_TRANSLATE_NOOP("Engine", "Length"),
         .help = QT_TRANSLATE_NOOP("Engine", "How long a replication lasts, including the warm-up."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "until no event is left")},
        {.key = "warmup",
         .label = QT_TRANSLATE_NOOP("Engine", "Warm-up"),
         .help = QT_TRANSLATE_NOOP("Engine", "Statistics are cleared at this time."),
         .defaultValue = 0},
        {.key = "replications",
         .label = QT_TRANSLATE_NOOP("Engine", "Replications"),
         .help = QT_TRANSLATE_NOOP("Engine", "Independent runs. More of them give narrower half widths."),
         .defaultValue = 1},
        {.key = "seed",
         .label = QT_TRANSLATE_NOOP("Engine", "Seed"),
         .help = QT_TRANSLATE_NOOP("Engine", "Another whole number gives other random numbers."),
         .defaultValue = 1},
        {.key = "hours_per_day",
         .label = QT_TRANSLATE_NOOP("Engine", "Hours per day"),
         .help = QT_TRANSLATE_NOOP("Engine", "Defines the unit \"days\"."),
         .defaultValue = 24,
         .advanced = true},
        {.key = "until",
         .label = QT_TRANSLATE_NOOP("Engine", "Stop when"),
         .help = QT_TRANSLATE_NOOP("Engine", "A condition that ends the replication."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "no condition")},
        {.key = "report_modules",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Report all modules"),
         .help =
             QT_TRANSLATE_NOOP("Engine", "Put the time and cost of every module in which time passes in the results."),
         .defaultValue = false},
        {.key = "compatibility",
         .type = Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Compatibility"),
         .help = QT_TRANSLATE_NOOP("Engine", "Use Arena's random numbers and rules, to give Arena's results."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
         .advanced = true,
         .choices = {{"arena", QString("Arena")}}},
        {.key = "max_entities",
         .label = QT_TRANSLATE_NOOP("Engine", "Entity limit"),
         .help =
             QT_TRANSLATE_NOOP("Engine", "The run stops with an error if more entities than this are alive at once."),
         .defaultValue = 12'000'000,
         .advanced = true},
        {.key = "max_steps",
         .label = QT_TRANSLATE_NOOP("Engine", "Step limit"),
         .help = QT_TRANSLATE_NOOP("Engine",
                                   "The run stops with an error if an entity or a method takes this many steps while "
                                   "the clock stands still."),
         .defaultValue = 12'000'000,
         .advanced = true},
        {.key = "max_depth",
         .label = QT_TRANSLATE_NOOP("Engine", "Call limit"),
         .help =
             QT_TRANSLATE_NOOP("Engine", "The run stops with an error if methods call each other deeper than this."),
         .defaultValue = 10'000,
         .advanced = true},
    };
    return {{std::move(keys)},
            Kind::Run,
            "run",
            QT_TRANSLATE_NOOP("Engine", "Run set-up"),
            QT_TRANSLATE_NOOP("Engine", "Run set-up"),
            QT_TRANSLATE_NOOP("Engine", "How long and how often the model runs.")};
}

TypeSpec entity() {
    static const RecordSpec kInitialCost = [] {
        RecordSpec record;
        for (const sojourn::Choice& allocation : fields::allocationChoices()) {
            record.fields.push_back({.key = allocation.value,
                                     .label = allocation.label,
                                     .help = QT_TRANSLATE_NOOP("Engine", "What an entity has cost before it arrives."),
                                     .defaultValue = 0});
        }
        return record;
    }();
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "holding_cost",
         .label = QT_TRANSLATE_NOOP("Engine", "Holding cost / hour"),
         .help = QT_TRANSLATE_NOOP("Engine", "Charged for each hour that one entity is in the system."),
         .defaultValue = 0},
        {.key = "initial_cost",
         .type = Group,
         .label = QT_TRANSLATE_NOOP("Engine", "Initial cost"),
         .help = QT_TRANSLATE_NOOP(
             "Engine", "What an entity has cost when it is created. It counts in the entity statistics only."),
         .advanced = true,
         .record = &kInitialCost},
        fields::stream(),
    };
    return {{std::move(keys)},
            Kind::Entity,
            "entities",
            QT_TRANSLATE_NOOP("Engine", "Entity type"),
            QT_TRANSLATE_NOOP("Engine", "Entity types"),
            QT_TRANSLATE_NOOP("Engine", "The things that flow. A type that a Create names needs no entry.")};
}

TypeSpec attribute() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "initial",
         .label = QT_TRANSLATE_NOOP("Engine", "Initial value"),
         .help = QT_TRANSLATE_NOOP("Engine", "The value in each new entity."),
         .defaultValue = 0},
        fields::stream(),
    };
    return {{std::move(keys)},
            Kind::Attribute,
            "attributes",
            QT_TRANSLATE_NOOP("Engine", "Attribute"),
            QT_TRANSLATE_NOOP("Engine", "Attributes"),
            QT_TRANSLATE_NOOP("Engine", "A value that each entity carries.")};
}

TypeSpec variable() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "initial",
         .type = Values,
         .label = QT_TRANSLATE_NOOP("Engine", "Initial value"),
         .help = QT_TRANSLATE_NOOP("Engine", "One value, or a list or a list of rows for an array that counts from 1."),
         .defaultValue = 0},
        {.key = "size",
         .type = Values,
         .label = QT_TRANSLATE_NOOP("Engine", "Size"),
         .help = QT_TRANSLATE_NOOP("Engine", "[n] or [rows, columns] makes an array filled with the initial value."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "as the initial value")},
        {.key = "report",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Report"),
         .help = QT_TRANSLATE_NOOP("Engine", "Put its time average in the results."),
         .defaultValue = false},
        fields::stream(),
        fields::submodel(),
    };
    return {{std::move(keys)},
            Kind::Variable,
            "variables",
            QT_TRANSLATE_NOOP("Engine", "Variable"),
            QT_TRANSLATE_NOOP("Engine", "Variables"),
            QT_TRANSLATE_NOOP("Engine", "A value or an array that the whole model shares.")};
}

TypeSpec expression() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "value",
         .type = Values,
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine", "One expression or a list of them, evaluated at each use."),
         .required = true},
        fields::stream(),
        fields::submodel(),
    };
    return {{std::move(keys)},
            Kind::Expression,
            "expressions",
            QT_TRANSLATE_NOOP("Engine", "Expression"),
            QT_TRANSLATE_NOOP("Engine", "Expressions"),
            QT_TRANSLATE_NOOP("Engine", "A formula with a name. In a submodel it is a parameter."),
            false,
            {{"value", 1}}};
}

TypeSpec method() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "start",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Run at the start"),
         .help = QT_TRANSLATE_NOOP(
             "Engine",
             "Call it when each replication starts. A method named init always is, and one named endSim at the end."),
         .defaultValue = false},
        fields::stream(),
        fields::submodel(),
        fields::position(),
        {.key = "source",
         .type = Source,
         .label = QT_TRANSLATE_NOOP("Engine", "Source"),
         .help = QT_TRANSLATE_NOOP("Engine", "The method's lines."),
         .defaultValue = QJsonArray()},
    };
    return {{std::move(keys)},
            Kind::Method,
            "methods",
            QT_TRANSLATE_NOOP("Engine", "Method"),
            QT_TRANSLATE_NOOP("Engine", "Methods"),
            QT_TRANSLATE_NOOP("Engine", "A script that can wait for a time or a condition, and act on the model.")};
}

TypeSpec anyModule() {
    return {{{fields::name(), fields::submodel(), fields::position()}},
            Kind::Module,
            "modules",
            QT_TRANSLATE_NOOP("Engine", "Module"),
            QT_TRANSLATE_NOOP("Engine", "Modules"),
            QT_TRANSLATE_NOOP("Engine", "A step of the flowchart."),
            true};
}

}  // namespace

const TypeSpec& specOf(Kind kind) {
    static const std::array<TypeSpec, kKindCount> kSpecs = {
        header(),          run(),          entity(),           attribute(),       variable(),        expression(),
        specs::resource(), specs::set(),   specs::stateSet(),  specs::schedule(), specs::failure(),  specs::queue(),
        specs::sequence(), specs::table(), specs::statistic(), method(),          specs::submodel(), anyModule()};
    return kSpecs[static_cast<std::size_t>(kind)];
}

}  // namespace sojourn
