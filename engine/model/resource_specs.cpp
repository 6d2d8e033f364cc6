#include "engine/model/common_fields.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

FieldSpec rule(const char* key, const char* label, const char* standard, const char* help) {
    return {.key = key,
            .type = FieldType::Choice,
            .label = label,
            .help = help,
            .defaultValue = standard,
            .choices = {{"wait", QT_TRANSLATE_NOOP("Engine", "Finish the work, then stop in full")},
                        {"ignore", QT_TRANSLATE_NOOP("Engine", "Finish the work, keep the planned end")},
                        {"preempt", QT_TRANSLATE_NOOP("Engine", "Interrupt the work, resume it")},
                        {"restart", QT_TRANSLATE_NOOP("Engine", "Interrupt the work, start it again")}}};
}

FieldSpec failures() {
    static const RecordSpec kFailure = {{
        {.key = "failure",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Failure"),
         .help = QT_TRANSLATE_NOOP("Engine", "One failure may serve many resources."),
         .required = true,
         .refersTo = Kind::Failure},
        rule("rule", QT_TRANSLATE_NOOP("Engine", "Rule"), "wait",
             QT_TRANSLATE_NOOP("Engine", "What happens if it comes due during work.")),
        {.key = "each_unit",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Each unit"),
         .help = QT_TRANSLATE_NOOP("Engine", "Each unit fails on its own, instead of the whole resource."),
         .defaultValue = false},
    }};
    return {.key = "failures",
            .type = Rows,
            .label = QT_TRANSLATE_NOOP("Engine", "Failures"),
            .help = QT_TRANSLATE_NOOP("Engine", "Those that overlap are repaired one after another."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
            .record = &kFailure};
}

}  // namespace

TypeSpec specs::resource() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "capacity",
         .label = QT_TRANSLATE_NOOP("Engine", "Capacity"),
         .help = QT_TRANSLATE_NOOP("Engine", "The number of units, or \"infinite\"."),
         .defaultValue = 1,
         .unless = {"schedule"}},
        {.key = "schedule",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Schedule"),
         .help = QT_TRANSLATE_NOOP("Engine", "Gives the capacity over time."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "a fixed capacity"),
         .refersTo = Kind::Schedule},
        fields::onlyIf({"schedule"},
                       rule("schedule_rule", QT_TRANSLATE_NOOP("Engine", "Schedule rule"), "ignore",
                            QT_TRANSLATE_NOOP("Engine", "What happens if the capacity falls during work."))),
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
        failures(),
        {.key = "report_units",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Report each unit"),
         .help = QT_TRANSLATE_NOOP("Engine", "Put figures for each unit in the results."),
         .defaultValue = false,
         .advanced = true},
        {.key = "unit_rule",
         .type = FieldType::Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Unit rule"),
         .help = QT_TRANSLATE_NOOP(
             "Engine", "Which free unit is taken, where units are reported, fail or are set up one by one."),
         .defaultValue = "longest_idle",
         .advanced = true,
         .choices = {{"longest_idle", QT_TRANSLATE_NOOP("Engine", "Longest idle")},
                     {"preferred_order", QT_TRANSLATE_NOOP("Engine", "Preferred order")}}},
        fields::stream(),
        fields::submodel(),
        fields::position(),
    };
    return {{std::move(keys)},
            Kind::Resource,
            "resources",
            QT_TRANSLATE_NOOP("Engine", "Resource"),
            QT_TRANSLATE_NOOP("Engine", "Resources"),
            QT_TRANSLATE_NOOP("Engine", "A machine, person or place whose units entities seize and release.")};
}

TypeSpec specs::set() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "members",
         .type = References,
         .label = QT_TRANSLATE_NOOP("Engine", "Members"),
         .help = QT_TRANSLATE_NOOP("Engine", "Resources, in order."),
         .required = true,
         .refersTo = Kind::Resource},
        fields::submodel(),
    };
    return {{std::move(keys)},
            Kind::Set,
            "sets",
            QT_TRANSLATE_NOOP("Engine", "Set"),
            QT_TRANSLATE_NOOP("Engine", "Sets"),
            QT_TRANSLATE_NOOP("Engine", "Resources that can stand in for each other.")};
}

TypeSpec specs::stateSet() {
    static const RecordSpec kState = {{
        {.key = "name",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "State"),
         .help = QT_TRANSLATE_NOOP("Engine", "Shown on the canvas, in charts and in results."),
         .required = true},
        {.key = "when",
         .type = FieldType::Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "When"),
         .help = QT_TRANSLATE_NOOP("Engine", "The automatic state that this one renames, or the name of a failure."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "set by the model"),
         .choices = {{"idle", QT_TRANSLATE_NOOP("Engine", "Idle")},
                     {"busy", QT_TRANSLATE_NOOP("Engine", "Busy")},
                     {"inactive", QT_TRANSLATE_NOOP("Engine", "Inactive")},
                     {"failed", QT_TRANSLATE_NOOP("Engine", "Failed")}},
         .refersTo = Kind::Failure,
         .acceptsName = true},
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

TypeSpec specs::queue() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "order",
         .type = FieldType::Choice,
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
         .help =
             QT_TRANSLATE_NOOP("Engine", "Ranks an entity, once, when it joins, unless it is evaluated at selection."),
         .required = true,
         .onlyIf = {"order", {"lowest", "highest"}}},
        {.key = "at_selection",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Evaluate at selection"),
         .help = QT_TRANSLATE_NOOP(
             "Engine", "Rank all who wait afresh each time that one can be served, as a critical ratio needs."),
         .defaultValue = false,
         .onlyIf = {"order", {"lowest", "highest"}}},
        {.key = "capacity",
         .label = QT_TRANSLATE_NOOP("Engine", "Capacity"),
         .help =
             QT_TRANSLATE_NOOP("Engine", "An entity that finds this many waiting leaves by its module's exit Balked."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "no limit")},
        {.key = "overtaking",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Overtaking"),
         .help = QT_TRANSLATE_NOOP("Engine", "An entity may take units that one ahead of it is waiting for."),
         .defaultValue = false},
        fields::stream(),
        fields::submodel(),
    };
    return {{std::move(keys)},
            Kind::Queue,
            "queues",
            QT_TRANSLATE_NOOP("Engine", "Queue"),
            QT_TRANSLATE_NOOP("Engine", "Queues"),
            QT_TRANSLATE_NOOP("Engine", "Where entities wait. A queue with default settings needs no entry.")};
}

TypeSpec specs::schedule() {
    std::vector<FieldSpec> keys = {
        fields::name(),
        fields::units(),
        {.key = "rows",
         .type = Timetable,
         .label = QT_TRANSLATE_NOOP("Engine", "Rows"),
         .help = QT_TRANSLATE_NOOP("Engine",
                                   "Each is [value, duration], and they repeat. A last row [value] holds for ever. For "
                                   "arrivals the value is a rate per hour."),
         .required = true},
        fields::stream(),
    };
    return {{std::move(keys)},
            Kind::Schedule,
            "schedules",
            QT_TRANSLATE_NOOP("Engine", "Schedule"),
            QT_TRANSLATE_NOOP("Engine", "Schedules"),
            QT_TRANSLATE_NOOP("Engine", "A capacity or an arrival rate that changes with the time."),
            false,
            {{"units", "hours"}, {"rows", QJsonArray{QJsonArray{1, 8}, QJsonArray{0, 16}}}}};
}

TypeSpec specs::failure() {
    FieldSpec crew = fields::optional(QT_TRANSLATE_NOOP("Engine", "none"), fields::seizeLines());
    crew.label = QT_TRANSLATE_NOOP("Engine", "Repair needs");
    crew.help =
        QT_TRANSLATE_NOOP("Engine", "The repair waits for these resources, in the queue NAME.Queue, and holds them.");
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "up",
         .label = QT_TRANSLATE_NOOP("Engine", "Up time"),
         .help = QT_TRANSLATE_NOOP("Engine", "From the end of a repair to the next failure.")},
        {.key = "count",
         .label = QT_TRANSLATE_NOOP("Engine", "Count"),
         .help = QT_TRANSLATE_NOOP("Engine", "It fails after this many releases.")},
        {.key = "up_in_state",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Only in state"),
         .help = QT_TRANSLATE_NOOP("Engine", "The up time passes only in this state: busy, or the name of a state."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "at all times"),
         .onlyIf = {"up"}},
        {.key = "down",
         .label = QT_TRANSLATE_NOOP("Engine", "Down time"),
         .help = QT_TRANSLATE_NOOP("Engine", "How long a repair takes."),
         .required = true},
        fields::units(),
        crew,
        fields::onlyIf({"resources"}, fields::priority()),
        fields::stream(),
    };
    return {{std::move(keys), {"up", "count"}},
            Kind::Failure,
            "failures",
            QT_TRANSLATE_NOOP("Engine", "Failure"),
            QT_TRANSLATE_NOOP("Engine", "Failures"),
            QT_TRANSLATE_NOOP("Engine", "A breakdown or a maintenance stop, by time or by count."),
            false,
            {{"up", "EXPO(240)"}, {"down", "EXPO(15)"}}};
}

}  // namespace sojourn
