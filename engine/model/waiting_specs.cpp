#include "engine/model/common_fields.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

using namespace fields;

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
        report(),
        next(),
    };
    TypeSpec spec =
        module("hold", QT_TRANSLATE_NOOP("Engine", "Hold"),
               QT_TRANSLATE_NOOP("Engine", "Keeps entities until a signal or a condition, or until they are removed."),
               std::move(keys), {{"signal", 1}});
    spec.oneOf = {"signal", "waituntil", "stopuntil"};
    spec.noneOf = QT_TRANSLATE_NOOP("Engine", "Until it is removed or released");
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
        report(),
        next(),
    };
    return module("call", QT_TRANSLATE_NOOP("Engine", "Call"),
                  QT_TRANSLATE_NOOP("Engine", "Runs a method for the entity, which stays until it returns."),
                  std::move(keys));
}

TypeSpec match() {
    static const RecordSpec kPartner = {{
        {.key = "if",
         .label = QT_TRANSLATE_NOOP("Engine", "Condition"),
         .help = QT_TRANSLATE_NOOP(
             "Engine", "An entity is the first partner whose condition holds, such as Entity.Type == Frame."),
         .required = true},
        {.key = "quantity",
         .label = QT_TRANSLATE_NOOP("Engine", "Quantity"),
         .help = QT_TRANSLATE_NOOP("Engine", "How many of them go together."),
         .defaultValue = 1},
        optional(QT_TRANSLATE_NOOP("Engine", "the module's"), queue()),
        next(),
    }};
    std::vector<FieldSpec> keys = {
        {.key = "partners",
         .type = Rows,
         .label = QT_TRANSLATE_NOOP("Engine", "Partners"),
         .help = QT_TRANSLATE_NOOP("Engine", "When all are there, they leave in this order."),
         .required = true,
         .record = &kPartner},
        {.key = "by",
         .label = QT_TRANSLATE_NOOP("Engine", "Match by"),
         .help = QT_TRANSLATE_NOOP("Engine", "Only entities with equal values go together."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "any entity")},
        queue(),
        report(),
    };
    return module("match", QT_TRANSLATE_NOOP("Engine", "Match"),
                  QT_TRANSLATE_NOOP("Engine", "Keeps entities until each of their partners has come."), std::move(keys),
                  {{"partners", QJsonArray{QJsonObject(), QJsonObject()}}});
}

TypeSpec search() {
    std::vector<FieldSpec> keys = {
        optional(QT_TRANSLATE_NOOP("Engine", "none"), sourceQueue()),
        {.key = "members",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Its members"),
         .help = QT_TRANSLATE_NOOP("Engine", "Search the entities that this one has batched or picked up.")},
        {.key = "first",
         .label = QT_TRANSLATE_NOOP("Engine", "First"),
         .help = QT_TRANSLATE_NOOP("Engine", "The rank or number to start at."),
         .defaultValue = 1},
        {.key = "last",
         .label = QT_TRANSLATE_NOOP("Engine", "Last"),
         .help = QT_TRANSLATE_NOOP("Engine", "The one to end at. If it is below the first, the search goes backward."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the end")},
        {.key = "if",
         .label = QT_TRANSLATE_NOOP("Engine", "Condition"),
         .help = QT_TRANSLATE_NOOP("Engine",
                                   "J is the rank or number in hand. Attributes are those of the entity in hand; "
                                   "Searcher(attribute) gives the searcher's."),
         .defaultValue = true},
        {.key = "lowest",
         .label = QT_TRANSLATE_NOOP("Engine", "Lowest"),
         .help =
             QT_TRANSLATE_NOOP("Engine", "Among those that meet the condition, find the one with the lowest value."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the first one"),
         .unless = {"highest"}},
        {.key = "highest",
         .label = QT_TRANSLATE_NOOP("Engine", "Highest"),
         .help =
             QT_TRANSLATE_NOOP("Engine", "Among those that meet the condition, find the one with the highest value."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the first one")},
        way("next", QT_TRANSLATE_NOOP("Engine", "Found"),
            QT_TRANSLATE_NOOP("Engine", "Where the entity goes with J set to what it found.")),
        way("else", QT_TRANSLATE_NOOP("Engine", "Not found"),
            QT_TRANSLATE_NOOP("Engine", "Where it goes with J set to 0.")),
    };
    TypeSpec spec = module("search", QT_TRANSLATE_NOOP("Engine", "Search"),
                           QT_TRANSLATE_NOOP("Engine", "Looks through a queue, its own members or a range of numbers."),
                           std::move(keys));
    spec.oneOf = {"from", "members"};
    spec.noneOf = QT_TRANSLATE_NOOP("Engine", "A range of numbers");
    return spec;
}

TypeSpec remove() {
    return module(
        "remove", QT_TRANSLATE_NOOP("Engine", "Remove"),
        QT_TRANSLATE_NOOP("Engine", "Takes another entity out of a queue."),
        {sourceQueue(), rank(QT_TRANSLATE_NOOP("Engine", "Its place in the queue, such as J after a Search.")), next(),
         way("removed", QT_TRANSLATE_NOOP("Engine", "Removed"),
             QT_TRANSLATE_NOOP("Engine", "Where the other entity goes."))});
}

}  // namespace

std::vector<TypeSpec> specs::waitingModules() {
    return {hold(), signal(), match(), search(), remove(), call()};
}

}  // namespace sojourn
