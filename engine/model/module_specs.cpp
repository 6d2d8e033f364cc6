#include "engine/model/common_fields.h"
#include "engine/model/schema.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

TypeSpec module(const char* type, const char* label, const char* help, std::vector<FieldSpec> keys,
                QJsonObject starter = {}) {
    keys.insert(keys.begin(), fields::name());
    keys.push_back(fields::stream());
    keys.push_back(fields::position());
    return {{std::move(keys)}, Kind::Module, type, label, label, help, true, std::move(starter)};
}

FieldSpec onlyIf(Condition condition, FieldSpec field) {
    field.onlyIf = std::move(condition);
    return field;
}

FieldSpec next() {
    return {.key = "next",
            .type = Exit,
            .label = QT_TRANSLATE_NOOP("Engine", "Next"),
            .help = QT_TRANSLATE_NOOP("Engine", "The module that the entity goes to."),
            .required = true};
}

FieldSpec units() {
    return {.key = "units",
            .type = Choice,
            .label = QT_TRANSLATE_NOOP("Engine", "Units"),
            .help = QT_TRANSLATE_NOOP("Engine", "The unit of this module's times."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "base unit"),
            .choices = fields::unitChoices()};
}

FieldSpec time() {
    return {.key = "time",
            .label = QT_TRANSLATE_NOOP("Engine", "Time"),
            .help = QT_TRANSLATE_NOOP("Engine", "How long it takes, such as 5 or TRIA(1, 3, 6)."),
            .required = true};
}

FieldSpec allocation(const char* standard, const char* help) {
    return {.key = "allocation",
            .type = Choice,
            .label = QT_TRANSLATE_NOOP("Engine", "Allocation"),
            .help = help,
            .defaultValue = standard,
            .choices = fields::allocationChoices()};
}

FieldSpec priority() {
    return {.key = "priority",
            .label = QT_TRANSLATE_NOOP("Engine", "Priority"),
            .help = QT_TRANSLATE_NOOP(
                "Engine", "The smallest number wins: 1 is High, 2 Medium, 3 Low. A negative value counts as 0."),
            .defaultValue = 2};
}

FieldSpec queue() {
    return {.key = "queue",
            .type = Reference,
            .label = QT_TRANSLATE_NOOP("Engine", "Queue"),
            .help = QT_TRANSLATE_NOOP("Engine", "Where entities wait. Modules may share a queue."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "its own"),
            .advanced = true,
            .refersTo = Kind::Queue,
            .declares = true};
}

RecordSpec resourceLine(std::vector<sojourn::Choice> rules) {
    const QString standardRule = rules.front().value;
    rules.push_back({"specific_member", QT_TRANSLATE_NOOP("Engine", "Specific member")});
    std::vector<FieldSpec> keys = {
        {.key = "resource",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Resource"),
         .help = QT_TRANSLATE_NOOP("Engine", "Pick one, or drop one on the module."),
         .refersTo = Kind::Resource},
        {.key = "set",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Set"),
         .help = QT_TRANSLATE_NOOP("Engine", "One member of a set."),
         .refersTo = Kind::Set},
        {.key = "attribute",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Attribute"),
         .help = QT_TRANSLATE_NOOP("Engine", "An attribute that holds a resource."),
         .refersTo = Kind::Attribute},
        {.key = "expression",
         .label = QT_TRANSLATE_NOOP("Engine", "Expression"),
         .help = QT_TRANSLATE_NOOP("Engine", "An expression that gives a resource.")},
        {.key = "quantity",
         .label = QT_TRANSLATE_NOOP("Engine", "Quantity"),
         .help = QT_TRANSLATE_NOOP("Engine", "How many units of it."),
         .defaultValue = 1},
        {.key = "rule",
         .type = Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Selection rule"),
         .help = QT_TRANSLATE_NOOP("Engine", "How the member is chosen."),
         .defaultValue = standardRule,
         .choices = std::move(rules),
         .onlyIf = {"set"}},
        {.key = "index",
         .label = QT_TRANSLATE_NOOP("Engine", "Member index"),
         .help = QT_TRANSLATE_NOOP("Engine", "The member's place in the set, from 1."),
         .required = true,
         .onlyIf = {"rule", {"specific_member"}}},
    };
    return {std::move(keys), {"resource", "set", "attribute", "expression"}};
}

FieldSpec seizeLines() {
    static const RecordSpec kLine = [] {
        RecordSpec line =
            resourceLine({{"cyclical", QT_TRANSLATE_NOOP("Engine", "Cyclical")},
                          {"random", QT_TRANSLATE_NOOP("Engine", "Random")},
                          {"preferred_order", QT_TRANSLATE_NOOP("Engine", "Preferred order")},
                          {"largest_remaining_capacity", QT_TRANSLATE_NOOP("Engine", "Largest remaining capacity")},
                          {"smallest_number_busy", QT_TRANSLATE_NOOP("Engine", "Smallest number busy")},
                          {"longest_idle", QT_TRANSLATE_NOOP("Engine", "Longest idle")}});
        line.fields.push_back(
            {.key = "save",
             .type = Reference,
             .label = QT_TRANSLATE_NOOP("Engine", "Save index in"),
             .help = QT_TRANSLATE_NOOP("Engine", "The attribute that receives the chosen member's place in the set."),
             .whenUnset = QT_TRANSLATE_NOOP("Engine", "not saved"),
             .refersTo = Kind::Attribute,
             .onlyIf = {"set"}});
        line.fields.push_back(
            {.key = "state",
             .type = Text,
             .label = QT_TRANSLATE_NOOP("Engine", "Resource state"),
             .help = QT_TRANSLATE_NOOP("Engine", "The state while it is held, from the resource's state set."),
             .whenUnset = QT_TRANSLATE_NOOP("Engine", "automatic")});
        return line;
    }();
    return {.key = "resources",
            .type = Rows,
            .label = QT_TRANSLATE_NOOP("Engine", "Resources"),
            .help = QT_TRANSLATE_NOOP("Engine", "The entity takes all of these at once, or waits."),
            .required = true,
            .record = &kLine};
}

FieldSpec releaseLines() {
    static const RecordSpec kLine = resourceLine({{"last_seized", QT_TRANSLATE_NOOP("Engine", "Last seized")},
                                                  {"first_seized", QT_TRANSLATE_NOOP("Engine", "First seized")}});
    return {.key = "resources",
            .type = Rows,
            .label = QT_TRANSLATE_NOOP("Engine", "Resources"),
            .help = QT_TRANSLATE_NOOP("Engine", "What the entity gives back."),
            .required = true,
            .record = &kLine};
}

TypeSpec create() {
    std::vector<FieldSpec> keys = {
        {.key = "entity",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Entity type"),
         .help = QT_TRANSLATE_NOOP("Engine", "Results are given for each type. Any name will do."),
         .defaultValue = "Entity",
         .refersTo = Kind::Entity,
         .declares = true},
        {.key = "interval",
         .label = QT_TRANSLATE_NOOP("Engine", "Time between arrivals"),
         .help = QT_TRANSLATE_NOOP("Engine", "Such as 5, or EXPO(5) for random arrivals."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "one arrival")},
        {.key = "first",
         .label = QT_TRANSLATE_NOOP("Engine", "First arrival"),
         .help = QT_TRANSLATE_NOOP("Engine", "Counted from the start of the run."),
         .defaultValue = 0},
        {.key = "per_arrival",
         .label = QT_TRANSLATE_NOOP("Engine", "Entities per arrival"),
         .help = QT_TRANSLATE_NOOP("Engine", "How many come together."),
         .defaultValue = 1},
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

TypeSpec seize() {
    return module(
        "seize", QT_TRANSLATE_NOOP("Engine", "Seize"),
        QT_TRANSLATE_NOOP("Engine", "Waits in a queue for resources, and takes them."),
        {seizeLines(), priority(),
         allocation("other",
                    QT_TRANSLATE_NOOP("Engine", "The category of the cost per use. Time in the queue is always Wait.")),
         queue(), next()});
}

TypeSpec delay() {
    return module("delay", QT_TRANSLATE_NOOP("Engine", "Delay"), QT_TRANSLATE_NOOP("Engine", "Lets time pass."),
                  {time(), units(),
                   allocation("other", QT_TRANSLATE_NOOP("Engine", "The category of the time and its cost.")), next()},
                  {{"time", "TRIA(1, 3, 6)"}});
}

TypeSpec release() {
    return module("release", QT_TRANSLATE_NOOP("Engine", "Release"),
                  QT_TRANSLATE_NOOP("Engine", "Gives resources back."), {releaseLines(), next()});
}

TypeSpec process() {
    const Condition seizes = {"action", {"seize_delay_release", "seize_delay"}};
    std::vector<FieldSpec> keys = {
        {.key = "action",
         .type = Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Action"),
         .help = QT_TRANSLATE_NOOP("Engine", "Which of the three steps it takes."),
         .defaultValue = "seize_delay_release",
         .choices = {{"seize_delay_release", QT_TRANSLATE_NOOP("Engine", "Seize, delay, release")},
                     {"delay", QT_TRANSLATE_NOOP("Engine", "Delay")},
                     {"seize_delay", QT_TRANSLATE_NOOP("Engine", "Seize, delay")},
                     {"delay_release", QT_TRANSLATE_NOOP("Engine", "Delay, release")}}},
        onlyIf(seizes, seizeLines()),
        onlyIf({"action", {"delay_release"}}, releaseLines()),
        time(),
        units(),
        onlyIf(seizes, priority()),
        allocation("value_added",
                   QT_TRANSLATE_NOOP("Engine", "The category of the time, its cost and the cost per use.")),
        onlyIf(seizes, queue()),
        next(),
    };
    return module("process", QT_TRANSLATE_NOOP("Engine", "Process"),
                  QT_TRANSLATE_NOOP("Engine", "Seize, Delay and Release in one module."), std::move(keys),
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
    static const RecordSpec kAssignment = {{
        {.key = "to",
         .type = Target,
         .label = QT_TRANSLATE_NOOP("Engine", "Set"),
         .help = QT_TRANSLATE_NOOP(
             "Engine",
             "An attribute, a variable, Array(i), Array(row, column), Entity.Type, MR(resource) or STATE(resource)."),
         .required = true},
        {.key = "value",
         .label = QT_TRANSLATE_NOOP("Engine", "To"),
         .help = QT_TRANSLATE_NOOP("Engine", "A number or an expression, such as TNOW."),
         .required = true},
    }};
    return module("assign", QT_TRANSLATE_NOOP("Engine", "Assign"),
                  QT_TRANSLATE_NOOP("Engine", "Changes attributes, variables, capacities and states."),
                  {{.key = "assignments",
                    .type = Rows,
                    .label = QT_TRANSLATE_NOOP("Engine", "Assignments"),
                    .help = QT_TRANSLATE_NOOP("Engine", "Carried out in order."),
                    .required = true,
                    .record = &kAssignment},
                   next()});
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
        next(),
    };
    TypeSpec spec = module("record", QT_TRANSLATE_NOOP("Engine", "Record"),
                           QT_TRANSLATE_NOOP("Engine", "Observes or counts something for the results."),
                           std::move(keys), {{"count", 1}});
    spec.oneOf = {"value", "since", "between", "count"};
    return spec;
}

TypeSpec hold() {
    const FieldSpec prio = {
        .key = "prio",
        .label = QT_TRANSLATE_NOOP("Engine", "Wake priority"),
        .help = QT_TRANSLATE_NOOP(
            "Engine", "The largest number goes first, unlike a Seize's priority. Among equals, the longest wait."),
        .defaultValue = 1};
    std::vector<FieldSpec> keys = {
        {.key = "signal",
         .label = QT_TRANSLATE_NOOP("Engine", "Signal"),
         .help = QT_TRANSLATE_NOOP("Engine", "Wait until a signal with this value is sent.")},
        {.key = "waituntil",
         .label = QT_TRANSLATE_NOOP("Engine", "Wait until"),
         .help = QT_TRANSLATE_NOOP("Engine",
                                   "While this holds, one entity goes at a time, and it is tested again after each.")},
        {.key = "stopuntil",
         .label = QT_TRANSLATE_NOOP("Engine", "Stop until"),
         .help = QT_TRANSLATE_NOOP("Engine", "When this holds, all entities for which it does go together.")},
        onlyIf({"waituntil"}, prio),
        onlyIf({"stopuntil"}, prio),
        queue(),
        next(),
    };
    TypeSpec spec =
        module("hold", QT_TRANSLATE_NOOP("Engine", "Hold"),
               QT_TRANSLATE_NOOP("Engine", "Keeps entities until a signal, a condition or a method lets them go."),
               std::move(keys), {{"signal", 1}});
    spec.oneOf = {"signal", "waituntil", "stopuntil"};
    spec.noneOf = QT_TRANSLATE_NOOP("Engine", "Until a method releases it");
    return spec;
}

TypeSpec signal() {
    std::vector<FieldSpec> keys = {
        {.key = "value",
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine",
                                   "Frees the entities that wait for this value in any Hold. It is not remembered."),
         .required = true},
        {.key = "limit",
         .label = QT_TRANSLATE_NOOP("Engine", "Limit"),
         .help = QT_TRANSLATE_NOOP("Engine", "At most this many go, the longest waiting first."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "no limit")},
        next(),
    };
    return module("signal", QT_TRANSLATE_NOOP("Engine", "Signal"),
                  QT_TRANSLATE_NOOP("Engine", "Frees entities that wait for a signal."), std::move(keys),
                  {{"value", 1}});
}

TypeSpec call() {
    std::vector<FieldSpec> keys = {
        {.key = "method",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Method"),
         .help = QT_TRANSLATE_NOOP("Engine", "It sees the entity's attributes by name."),
         .required = true,
         .refersTo = Kind::Method},
        allocation("wait", QT_TRANSLATE_NOOP("Engine", "The category of the time for which the method is suspended.")),
        next(),
    };
    return module("call", QT_TRANSLATE_NOOP("Engine", "Call"),
                  QT_TRANSLATE_NOOP("Engine", "Runs a method for the entity, which stays until it returns."),
                  std::move(keys));
}

}  // namespace

const std::vector<TypeSpec>& moduleSpecs() {
    static const std::vector<TypeSpec> kSpecs = {create(), seize(),  delay(), release(), process(), decide(),
                                                 assign(), record(), hold(),  signal(),  call(),    dispose()};
    return kSpecs;
}

}  // namespace sojourn
