#include "engine/model/common_fields.h"

#include "engine/model/allocation.h"

namespace sojourn::fields {

using enum FieldType;

FieldSpec name() {
    return {.key = "name",
            .type = Name,
            .label = QT_TRANSLATE_NOOP("Engine", "Name"),
            .help = QT_TRANSLATE_NOOP("Engine", "Any text. Letter case does not count."),
            .required = true};
}

FieldSpec stream() {
    return {.key = "stream",
            .type = Text,
            .label = QT_TRANSLATE_NOOP("Engine", "Stream key"),
            .help = QT_TRANSLATE_NOOP(
                "Engine", "Keys this object's random numbers, so that a rename does not change the results."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "the name"),
            .advanced = true};
}

FieldSpec position() {
    return {.key = "at",
            .type = Position,
            .label = QT_TRANSLATE_NOOP("Engine", "Position"),
            .help = QT_TRANSLATE_NOOP("Engine", "The place on the canvas, as [x, y]."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "automatic")};
}

std::vector<sojourn::Choice> unitChoices() {
    return {{"seconds", QT_TRANSLATE_NOOP("Engine", "seconds")},
            {"minutes", QT_TRANSLATE_NOOP("Engine", "minutes")},
            {"hours", QT_TRANSLATE_NOOP("Engine", "hours")},
            {"days", QT_TRANSLATE_NOOP("Engine", "days")}};
}

std::vector<sojourn::Choice> allocationChoices() {
    std::vector<sojourn::Choice> choices;
    choices.reserve(kAllocations.size());
    for (const Allocation allocation : kAllocations) {
        choices.push_back({allocationKey(allocation), allocationLabel(allocation)});
    }
    return choices;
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
            .help = QT_TRANSLATE_NOOP("Engine", "The unit of its times."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "base unit"),
            .choices = unitChoices()};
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
            .choices = allocationChoices()};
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

FieldSpec submodel() {
    return {.key = "in",
            .type = Reference,
            .label = QT_TRANSLATE_NOOP("Engine", "In submodel"),
            .help = QT_TRANSLATE_NOOP("Engine", "Each use of that submodel has its own copy of this object."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "the main model"),
            .advanced = true,
            .refersTo = Kind::Submodel};
}

FieldSpec way(const char* key, const char* label, const char* help) {
    return {.key = key, .type = Exit, .label = label, .help = help, .required = true};
}

FieldSpec sourceQueue() {
    return {.key = "from",
            .type = Reference,
            .label = QT_TRANSLATE_NOOP("Engine", "Queue"),
            .help = QT_TRANSLATE_NOOP("Engine", "The queue of another module, such as Wait for bus.Queue."),
            .required = true,
            .refersTo = Kind::Queue};
}

FieldSpec rank(const char* help) {
    return {.key = "rank", .label = QT_TRANSLATE_NOOP("Engine", "Rank"), .help = help, .defaultValue = 1};
}

FieldSpec report() {
    return {.key = "report",
            .type = Flag,
            .label = QT_TRANSLATE_NOOP("Engine", "Report"),
            .help = QT_TRANSLATE_NOOP("Engine", "Put the time and cost of the entities in this module in the results."),
            .defaultValue = false,
            .advanced = true};
}

namespace {

FieldSpec target() {
    return {.key = "to",
            .type = Target,
            .label = QT_TRANSLATE_NOOP("Engine", "Set"),
            .help = QT_TRANSLATE_NOOP("Engine",
                                      "An attribute, a variable, Array(i), Array(row, column), Entity.Type, "
                                      "Entity.Sequence, MR(resource) or STATE(resource)."),
            .required = true};
}

}  // namespace

FieldSpec assignments() {
    static const RecordSpec kAssignment = {{
        target(),
        {.key = "value",
         .label = QT_TRANSLATE_NOOP("Engine", "To"),
         .help = QT_TRANSLATE_NOOP("Engine", "A number or an expression, such as TNOW."),
         .required = true},
    }};
    return {.key = "assignments",
            .type = Rows,
            .label = QT_TRANSLATE_NOOP("Engine", "Assignments"),
            .help = QT_TRANSLATE_NOOP("Engine", "Carried out in order."),
            .record = &kAssignment};
}

FieldSpec table(const char* help) {
    return {.key = "table",
            .type = Reference,
            .label = QT_TRANSLATE_NOOP("Engine", "Table"),
            .help = help,
            .refersTo = Kind::Table};
}

FieldSpec columnAssignments() {
    static const RecordSpec kAssignment = {{
        target(),
        {.key = "column",
         .type = Column,
         .label = QT_TRANSLATE_NOOP("Engine", "From column"),
         .help = QT_TRANSLATE_NOOP("Engine", "The column whose cell it receives."),
         .required = true},
    }};
    return {.key = "columns",
            .type = Rows,
            .label = QT_TRANSLATE_NOOP("Engine", "Columns to read"),
            .help = QT_TRANSLATE_NOOP("Engine", "Each copies a cell of the row."),
            .record = &kAssignment};
}

FieldSpec unless(QStringList keys, FieldSpec field) {
    field.unless = std::move(keys);
    return field;
}

FieldSpec required(FieldSpec field) {
    field.required = true;
    return field;
}

FieldSpec optional(const char* whenUnset, FieldSpec field) {
    field.required = false;
    field.whenUnset = whenUnset;
    return field;
}

TypeSpec module(const char* type, const char* label, const char* help, std::vector<FieldSpec> keys,
                QJsonObject starter) {
    keys.insert(keys.begin(), name());
    keys.insert(keys.end(), {stream(), submodel(), position()});
    return {{std::move(keys)}, Kind::Module, type, label, label, help, true, std::move(starter)};
}

}  // namespace sojourn::fields
