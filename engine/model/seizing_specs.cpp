#include "engine/model/common_fields.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

using namespace fields;

RecordSpec resourceLine(std::vector<sojourn::Choice> rules) {
    const QString standardRule = rules.front().value;
    rules.push_back({"specific_member", QT_TRANSLATE_NOOP("Engine", "Specific member")});
    std::vector<FieldSpec> keys = {
        {.key = "resource",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Resource"),
         .help = QT_TRANSLATE_NOOP("Engine", "The one that is needed."),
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
         .type = FieldType::Choice,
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

FieldSpec setup() {
    static const RecordSpec kSetup = {{
        {.key = "family",
         .label = QT_TRANSLATE_NOOP("Engine", "Family"),
         .help = QT_TRANSLATE_NOOP(
             "Engine",
             "What the job needs, such as Entity.Type. A job of the same family as the last needs no set-up."),
         .required = true},
        {.key = "time",
         .label = QT_TRANSLATE_NOOP("Engine", "Set-up time"),
         .help = QT_TRANSLATE_NOOP(
             "Engine",
             "For a change of family. It may read Setup.From and Setup.To, as in Changeover(Setup.From, Setup.To)."),
         .required = true},
        {.key = "first",
         .label = QT_TRANSLATE_NOOP("Engine", "First set-up time"),
         .help = QT_TRANSLATE_NOOP("Engine", "For the first job, which follows none."),
         .defaultValue = 0},
        {.key = "state",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Resource state"),
         .help = QT_TRANSLATE_NOOP("Engine", "The state during a set-up, from the resource's state set."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "unchanged")},
        allocation("non_value_added", QT_TRANSLATE_NOOP("Engine", "The category of the set-up's time and cost.")),
    }};
    return {.key = "setup",
            .type = Group,
            .label = QT_TRANSLATE_NOOP("Engine", "Set-up"),
            .help = QT_TRANSLATE_NOOP(
                "Engine", "A time after the seize that depends on the previous job of the first line's resource."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
            .advanced = true,
            .record = &kSetup};
}

FieldSpec patience() {
    return {.key = "patience",
            .label = QT_TRANSLATE_NOOP("Engine", "Patience"),
            .help = QT_TRANSLATE_NOOP("Engine", "An entity that has waited this long leaves by the exit Reneged."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "no limit")};
}

FieldSpec preempt() {
    return {.key = "preempt",
            .type = Flag,
            .label = QT_TRANSLATE_NOOP("Engine", "Preempt"),
            .help = QT_TRANSLATE_NOOP(
                "Engine",
                "If nothing is free on arrival, interrupt holders with a larger priority number. They resume later."),
            .defaultValue = false};
}

FieldSpec reneged() {
    return onlyIf({"patience"}, way("reneged", QT_TRANSLATE_NOOP("Engine", "Reneged"),
                                    QT_TRANSLATE_NOOP("Engine", "Where an entity goes when its patience runs out.")));
}

FieldSpec balked() {
    return {.key = "balked",
            .type = Exit,
            .label = QT_TRANSLATE_NOOP("Engine", "Balked"),
            .help = QT_TRANSLATE_NOOP("Engine",
                                      "Where an entity goes if the queue is full. A queue with a capacity needs it."),
            .advanced = true};
}

}  // namespace

FieldSpec fields::seizeLines() {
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

FieldSpec fields::releaseLines() {
    static const RecordSpec kLine = resourceLine({{"last_seized", QT_TRANSLATE_NOOP("Engine", "Last seized")},
                                                  {"first_seized", QT_TRANSLATE_NOOP("Engine", "First seized")}});
    return {.key = "resources",
            .type = Rows,
            .label = QT_TRANSLATE_NOOP("Engine", "Resources"),
            .help = QT_TRANSLATE_NOOP("Engine", "What the entity gives back."),
            .required = true,
            .record = &kLine};
}

TypeSpec specs::seize() {
    return module(
        "seize", QT_TRANSLATE_NOOP("Engine", "Seize"),
        QT_TRANSLATE_NOOP("Engine", "Waits in a queue for resources, and takes them."),
        {seizeLines(), priority(), preempt(), patience(), fields::units(),
         allocation("other",
                    QT_TRANSLATE_NOOP("Engine", "The category of the cost per use. Time in the queue is always Wait.")),
         setup(), fields::queue(), report(), next(), reneged(), balked()});
}

TypeSpec specs::release() {
    return module("release", QT_TRANSLATE_NOOP("Engine", "Release"),
                  QT_TRANSLATE_NOOP("Engine", "Gives resources back."), {releaseLines(), next()});
}

TypeSpec specs::process() {
    const Condition seizes = {"action", {"seize_delay_release", "seize_delay"}};
    std::vector<FieldSpec> keys = {
        {.key = "action",
         .type = FieldType::Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Action"),
         .help = QT_TRANSLATE_NOOP("Engine", "Which of the three steps it takes."),
         .defaultValue = "seize_delay_release",
         .choices = {{"seize_delay_release", QT_TRANSLATE_NOOP("Engine", "Seize, delay, release")},
                     {"delay", QT_TRANSLATE_NOOP("Engine", "Delay")},
                     {"seize_delay", QT_TRANSLATE_NOOP("Engine", "Seize, delay")},
                     {"delay_release", QT_TRANSLATE_NOOP("Engine", "Delay, release")}}},
        onlyIf(seizes, seizeLines()),
        onlyIf({"action", {"delay_release"}}, releaseLines()),
        fields::time(),
        units(),
        onlyIf(seizes, priority()),
        onlyIf(seizes, preempt()),
        onlyIf(seizes, patience()),
        allocation("value_added",
                   QT_TRANSLATE_NOOP("Engine", "The category of the time, its cost and the cost per use.")),
        onlyIf(seizes, setup()),
        onlyIf(seizes, fields::queue()),
        report(),
        next(),
        reneged(),
        onlyIf(seizes, balked()),
    };
    return module("process", QT_TRANSLATE_NOOP("Engine", "Process"),
                  QT_TRANSLATE_NOOP("Engine", "Seize, Delay and Release in one module."), std::move(keys),
                  {{"time", "TRIA(1, 3, 6)"}});
}

}  // namespace sojourn
