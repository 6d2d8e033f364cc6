#include "engine/model/common_fields.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

using namespace fields;

FieldSpec costToCopies(int standard) {
    return {.key = "cost_to_copies",
            .label = QT_TRANSLATE_NOOP("Engine", "Cost to copies (%)"),
            .help = QT_TRANSLATE_NOOP("Engine", "The part of the original's times and costs that the copies share."),
            .defaultValue = standard};
}

FieldSpec copies() {
    return {.key = "copies",
            .label = QT_TRANSLATE_NOOP("Engine", "Copies"),
            .help = QT_TRANSLATE_NOOP("Engine", "How many, not counting the original."),
            .defaultValue = 1};
}

FieldSpec takeAll() {
    return {.key = "take_all",
            .type = Flag,
            .label = QT_TRANSLATE_NOOP("Engine", "Take all attributes"),
            .help = QT_TRANSLATE_NOOP(
                "Engine", "The members take the attributes and the sequence of the entity that they leave."),
            .defaultValue = false,
            .advanced = true};
}

FieldSpec take() {
    return {.key = "take",
            .type = References,
            .label = QT_TRANSLATE_NOOP("Engine", "Attributes to take"),
            .help = QT_TRANSLATE_NOOP("Engine", "The members take just these."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
            .advanced = true,
            .refersTo = Kind::Attribute,
            .unless = {"take_all"}};
}

TypeSpec batch() {
    std::vector<FieldSpec> keys = {
        {.key = "size",
         .label = QT_TRANSLATE_NOOP("Engine", "Size"),
         .help = QT_TRANSLATE_NOOP("Engine", "How many entities make a batch."),
         .required = true},
        {.key = "temporary",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Temporary"),
         .help = QT_TRANSLATE_NOOP("Engine", "A Separate can split it into its members again."),
         .defaultValue = false},
        {.key = "by",
         .label = QT_TRANSLATE_NOOP("Engine", "Batch by"),
         .help = QT_TRANSLATE_NOOP("Engine", "Only entities with equal values go together."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "any entity")},
        {.key = "keep",
         .type = FieldType::Choice,
         .label = QT_TRANSLATE_NOOP("Engine", "Attributes"),
         .help = QT_TRANSLATE_NOOP("Engine", "What the batch's attributes are."),
         .defaultValue = "last",
         .choices = {{"last", QT_TRANSLATE_NOOP("Engine", "Of the last member")},
                     {"first", QT_TRANSLATE_NOOP("Engine", "Of the first member")},
                     {"sum", QT_TRANSLATE_NOOP("Engine", "Sums")},
                     {"product", QT_TRANSLATE_NOOP("Engine", "Products")}}},
        {.key = "entity",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Entity type"),
         .help = QT_TRANSLATE_NOOP("Engine", "The type of the batch."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "that of a member"),
         .refersTo = Kind::Entity,
         .declares = true},
        {.key = "timeout",
         .label = QT_TRANSLATE_NOOP("Engine", "Timeout"),
         .help = QT_TRANSLATE_NOOP("Engine", "A smaller batch leaves this long after its first member came."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none")},
        units(),
        queue(),
        report(),
        next(),
    };
    return module("batch", QT_TRANSLATE_NOOP("Engine", "Batch"),
                  QT_TRANSLATE_NOOP("Engine", "Joins entities into one."), std::move(keys), {{"size", 2}});
}

TypeSpec separate() {
    std::vector<FieldSpec> keys = {
        {.key = "split",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Split a batch"),
         .help = QT_TRANSLATE_NOOP("Engine", "Give back the members of a temporary batch, instead of making copies."),
         .defaultValue = false},
        unless({"split"}, copies()),
        unless({"split"}, costToCopies(50)),
        onlyIf({"split"}, takeAll()),
        onlyIf({"split"}, take()),
        next(),
        unless({"split"},
               way("copy", QT_TRANSLATE_NOOP("Engine", "Copy"), QT_TRANSLATE_NOOP("Engine", "Where the copies go."))),
    };
    return module("separate", QT_TRANSLATE_NOOP("Engine", "Separate"),
                  QT_TRANSLATE_NOOP("Engine", "Copies an entity, or splits a temporary batch."), std::move(keys));
}

TypeSpec clone() {
    static const RecordSpec kClones = {{copies(), next()}};
    std::vector<FieldSpec> keys = {
        {.key = "clones",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Clones"),
         .help = QT_TRANSLATE_NOOP("Engine", "Each row sends copies its own way."),
         .required = true,
         .record = &kClones},
        costToCopies(0),
        way("next", QT_TRANSLATE_NOOP("Engine", "Original"), QT_TRANSLATE_NOOP("Engine", "Where the original goes.")),
    };
    return module("clone", QT_TRANSLATE_NOOP("Engine", "Clone"),
                  QT_TRANSLATE_NOOP("Engine", "Sends copies of an entity several ways."), std::move(keys),
                  {{"clones", QJsonArray{QJsonObject()}}});
}

TypeSpec pickup() {
    return module("pickup", QT_TRANSLATE_NOOP("Engine", "Pickup"),
                  QT_TRANSLATE_NOOP("Engine", "Takes entities out of a queue, and carries them until a Dropoff."),
                  {sourceQueue(),
                   {.key = "quantity",
                    .label = QT_TRANSLATE_NOOP("Engine", "Quantity"),
                    .help = QT_TRANSLATE_NOOP("Engine", "How many. It is an error if fewer wait."),
                    .whenUnset = QT_TRANSLATE_NOOP("Engine", "all")},
                   rank(QT_TRANSLATE_NOOP("Engine", "The place in the queue of the first of them.")),
                   next()});
}

TypeSpec dropoff() {
    std::vector<FieldSpec> keys = {
        {.key = "quantity",
         .label = QT_TRANSLATE_NOOP("Engine", "Quantity"),
         .help = QT_TRANSLATE_NOOP("Engine", "How many. It is an error if it has fewer."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "all")},
        rank(QT_TRANSLATE_NOOP("Engine", "The place among its members of the first of them.")),
        takeAll(),
        take(),
        next(),
        way("dropped", QT_TRANSLATE_NOOP("Engine", "Dropped"), QT_TRANSLATE_NOOP("Engine", "Where the members go.")),
    };
    return module("dropoff", QT_TRANSLATE_NOOP("Engine", "Dropoff"),
                  QT_TRANSLATE_NOOP("Engine", "Sets down members that the entity has picked up or batched."),
                  std::move(keys));
}

}  // namespace

std::vector<TypeSpec> specs::groupingModules() {
    return {batch(), separate(), clone(), pickup(), dropoff()};
}

}  // namespace sojourn
