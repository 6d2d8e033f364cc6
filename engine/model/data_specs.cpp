#include "engine/model/common_fields.h"
#include "engine/model/schema.h"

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
               .help = QT_TRANSLATE_NOOP("Engine", "What the model shows, for its readers.")}}},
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
    };
    return {{std::move(keys)},
            Kind::Expression,
            "expressions",
            QT_TRANSLATE_NOOP("Engine", "Expression"),
            QT_TRANSLATE_NOOP("Engine", "Expressions"),
            QT_TRANSLATE_NOOP("Engine", "A formula with a name."),
            false,
            {{"value", 1}}};
}

TypeSpec resource() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "capacity",
         .label = QT_TRANSLATE_NOOP("Engine", "Capacity"),
         .help = QT_TRANSLATE_NOOP("Engine", "The number of units, or \"infinite\"."),
         .defaultValue = 1},
        {.key = "busy_cost",
         .label = QT_TRANSLATE_NOOP("Engine", "Busy cost / hour"),
         .help = QT_TRANSLATE_NOOP("Engine", "For each hour that a unit is busy."),
         .defaultValue = 0},
        {.key = "idle_cost",
         .label = QT_TRANSLATE_NOOP("Engine", "Idle cost / hour"),
         .help = QT_TRANSLATE_NOOP("Engine", "For each hour that a unit is scheduled and not busy."),
         .defaultValue = 0},
        {.key = "use_cost",
         .label = QT_TRANSLATE_NOOP("Engine", "Cost per use"),
         .help = QT_TRANSLATE_NOOP("Engine", "For each unit seized."),
         .defaultValue = 0},
        {.key = "state_set",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "State set"),
         .help = QT_TRANSLATE_NOOP("Engine", "Renames the automatic states and adds others."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
         .refersTo = Kind::StateSet},
        fields::stream(),
        fields::position(),
    };
    return {{std::move(keys)},
            Kind::Resource,
            "resources",
            QT_TRANSLATE_NOOP("Engine", "Resource"),
            QT_TRANSLATE_NOOP("Engine", "Resources"),
            QT_TRANSLATE_NOOP("Engine", "A machine, person or place whose units entities seize and release.")};
}

TypeSpec set() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "members",
         .type = References,
         .label = QT_TRANSLATE_NOOP("Engine", "Members"),
         .help = QT_TRANSLATE_NOOP("Engine", "Resources, in order."),
         .required = true,
         .refersTo = Kind::Resource},
    };
    return {{std::move(keys)},
            Kind::Set,
            "sets",
            QT_TRANSLATE_NOOP("Engine", "Set"),
            QT_TRANSLATE_NOOP("Engine", "Sets"),
            QT_TRANSLATE_NOOP("Engine", "Resources that can stand in for each other.")};
}

TypeSpec stateSet() {
    static const RecordSpec kState = {{
        {.key = "name",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "State"),
         .help = QT_TRANSLATE_NOOP("Engine", "Shown on the canvas, in charts and in results."),
         .required = true},
        {.key = "when",
         .type = Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "When"),
         .help = QT_TRANSLATE_NOOP("Engine", "The automatic state that this one renames."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "set by the model"),
         .choices = {{"idle", QT_TRANSLATE_NOOP("Engine", "Idle")},
                     {"busy", QT_TRANSLATE_NOOP("Engine", "Busy")},
                     {"inactive", QT_TRANSLATE_NOOP("Engine", "Inactive")},
                     {"failed", QT_TRANSLATE_NOOP("Engine", "Failed")}}},
    }};
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "states",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "States"),
         .help = QT_TRANSLATE_NOOP("Engine", "Each renames an automatic state, or is set by a Seize or an Assign."),
         .required = true,
         .record = &kState},
    };
    return {{std::move(keys)},
            Kind::StateSet,
            "state_sets",
            QT_TRANSLATE_NOOP("Engine", "State set"),
            QT_TRANSLATE_NOOP("Engine", "State sets"),
            QT_TRANSLATE_NOOP("Engine", "Names for the states of a resource, such as Set-up and Cutting.")};
}

TypeSpec queue() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "order",
         .type = Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Order"),
         .help = QT_TRANSLATE_NOOP(
             "Engine",
             "Who is at the head. The default is by priority, or first in, first out with Arena compatibility."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "default"),
         .choices = {{"priority", QT_TRANSLATE_NOOP("Engine", "By priority")},
                     {"fifo", QT_TRANSLATE_NOOP("Engine", "First in, first out")},
                     {"lifo", QT_TRANSLATE_NOOP("Engine", "Last in, first out")},
                     {"lowest", QT_TRANSLATE_NOOP("Engine", "Lowest value first")},
                     {"highest", QT_TRANSLATE_NOOP("Engine", "Highest value first")}}},
        {.key = "by",
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine", "Ranks an entity, once, when it joins."),
         .required = true,
         .onlyIf = {"order", {"lowest", "highest"}}},
        {.key = "overtaking",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Overtaking"),
         .help = QT_TRANSLATE_NOOP("Engine", "An entity may take units that one ahead of it is waiting for."),
         .defaultValue = false},
        fields::stream(),
    };
    return {{std::move(keys)},
            Kind::Queue,
            "queues",
            QT_TRANSLATE_NOOP("Engine", "Queue"),
            QT_TRANSLATE_NOOP("Engine", "Queues"),
            QT_TRANSLATE_NOOP("Engine", "Where entities wait. A queue with default settings needs no entry.")};
}

TypeSpec statistic() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "time_average",
         .label = QT_TRANSLATE_NOOP("Engine", "Time average"),
         .help = QT_TRANSLATE_NOOP("Engine", "An expression to average over time.")},
        {.key = "output",
         .label = QT_TRANSLATE_NOOP("Engine", "Value at the end"),
         .help = QT_TRANSLATE_NOOP("Engine", "An expression evaluated at the end of each replication.")},
        fields::stream(),
    };
    return {{std::move(keys), {"time_average", "output"}},
            Kind::Statistic,
            "statistics",
            QT_TRANSLATE_NOOP("Engine", "Statistic"),
            QT_TRANSLATE_NOOP("Engine", "Statistics"),
            QT_TRANSLATE_NOOP("Engine", "A figure of your own in the results."),
            false,
            {{"time_average", 0}}};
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
    return {{{fields::name(), fields::position()}},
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
        header(), run(),      entity(), attribute(), variable(), expression(), resource(),
        set(),    stateSet(), queue(),  statistic(), method(),   anyModule()};
    return kSpecs[static_cast<std::size_t>(kind)];
}

}  // namespace sojourn
