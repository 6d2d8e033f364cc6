#include "engine/model/common_fields.h"
#include "engine/model/measures.h"
#include "engine/model/type_specs.h"

#include <QJsonArray>

namespace sojourn {
namespace {

using enum FieldType;

FieldSpec measure(const char* key, Gauge::Owner owner) {
    FieldSpec field = {.key = "measure",
                       .type = FieldType::Choice,
                       .label = QT_TRANSLATE_NOOP("Engine", "Measure"),
                       .help = QT_TRANSLATE_NOOP("Engine", "Which of its figures."),
                       .onlyIf = {key}};
    for (const Gauge& gauge : gauges()) {
        if (gauge.owner == owner) {
            field.choices.push_back({gauge.key, gauge.label});
        }
    }
    field.defaultValue = field.choices.front().value;
    return field;
}

FieldSpec categories() {
    static const RecordSpec kCategory = {{
        {.key = "name",
         .type = Text,
         .label = QT_TRANSLATE_NOOP("Engine", "Category"),
         .help = QT_TRANSLATE_NOOP("Engine", "Its name in the results."),
         .required = true},
        {.key = "value",
         .label = QT_TRANSLATE_NOOP("Engine", "Value"),
         .help = QT_TRANSLATE_NOOP("Engine", "The one value that it stands for."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "a range")},
        {.key = "above",
         .label = QT_TRANSLATE_NOOP("Engine", "Above"),
         .help = QT_TRANSLATE_NOOP("Engine", "The range's lower end, which is outside it."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "no limit"),
         .unless = {"value"}},
        {.key = "up_to",
         .label = QT_TRANSLATE_NOOP("Engine", "Up to"),
         .help = QT_TRANSLATE_NOOP("Engine", "Its upper end, which is inside it."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "no limit"),
         .unless = {"value"}},
        {.key = "exclude",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "Exclude"),
         .help = QT_TRANSLATE_NOOP("Engine", "Leave it out of the restricted percentages."),
         .defaultValue = false},
    }};
    return {.key = "categories",
            .type = Rows,
            .label = QT_TRANSLATE_NOOP("Engine", "Categories"),
            .help = QT_TRANSLATE_NOOP("Engine", "A value belongs to the first that fits, or else to Out of range."),
            .required = true,
            .record = &kCategory,
            .onlyIf = {"frequency"}};
}

}  // namespace

std::vector<FieldSpec> fields::breakdowns() {
    static const RecordSpec kHistogram = {{
        {.key = "from",
         .label = QT_TRANSLATE_NOOP("Engine", "From"),
         .help = QT_TRANSLATE_NOOP("Engine", "Where the first bin starts."),
         .defaultValue = 0},
        {.key = "to",
         .label = QT_TRANSLATE_NOOP("Engine", "To"),
         .help = QT_TRANSLATE_NOOP("Engine", "Where the last bin ends."),
         .required = true},
        {.key = "bins",
         .label = QT_TRANSLATE_NOOP("Engine", "Bins"),
         .help = QT_TRANSLATE_NOOP("Engine", "How many, of equal width."),
         .defaultValue = 10},
    }};
    return {
        {.key = "percentiles",
         .type = Values,
         .label = QT_TRANSLATE_NOOP("Engine", "Percentiles"),
         .help = QT_TRANSLATE_NOOP("Engine", "A list, such as 50, 90."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none")},
        {.key = "threshold",
         .label = QT_TRANSLATE_NOOP("Engine", "Threshold"),
         .help = QT_TRANSLATE_NOOP(
             "Engine", "Give the share at or under this value, such as a service level. Times are in the base unit."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none")},
        {.key = "histogram",
         .type = Group,
         .label = QT_TRANSLATE_NOOP("Engine", "Histogram"),
         .help = QT_TRANSLATE_NOOP("Engine", "Give the share in each bin."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "none"),
         .advanced = true,
         .record = &kHistogram},
        {.key = "period",
         .label = QT_TRANSLATE_NOOP("Engine", "Period"),
         .help = QT_TRANSLATE_NOOP("Engine", "Also give the figures for each period of this length, in the base unit."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "the whole run only")},
        {.key = "periods",
         .label = QT_TRANSLATE_NOOP("Engine", "Periods in a cycle"),
         .help = QT_TRANSLATE_NOOP(
             "Engine", "After this many the periods start again: 24 periods of an hour give the hour of the day."),
         .whenUnset = QT_TRANSLATE_NOOP("Engine", "they do not repeat"),
         .onlyIf = {"period"}},
    };
}

TypeSpec specs::statistic() {
    using enum Gauge::Owner;
    std::vector<FieldSpec> keys = {
        fields::name(),
        {.key = "time_average",
         .label = QT_TRANSLATE_NOOP("Engine", "Time average"),
         .help = QT_TRANSLATE_NOOP("Engine", "An expression to average over time.")},
        {.key = "output",
         .label = QT_TRANSLATE_NOOP("Engine", "Value at the end"),
         .help = QT_TRANSLATE_NOOP("Engine", "An expression evaluated at the end of each replication.")},
        {.key = "frequency",
         .label = QT_TRANSLATE_NOOP("Engine", "Frequencies"),
         .help = QT_TRANSLATE_NOOP("Engine", "An expression whose time in each category is counted.")},
        {.key = "queue",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Queue"),
         .help = QT_TRANSLATE_NOOP("Engine", "Break down a figure of this queue."),
         .refersTo = Kind::Queue},
        {.key = "resource",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Resource"),
         .help = QT_TRANSLATE_NOOP("Engine", "Break down a figure of this resource."),
         .refersTo = Kind::Resource},
        {.key = "entity",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Entity type"),
         .help = QT_TRANSLATE_NOOP("Engine", "Break down a figure of this entity type."),
         .refersTo = Kind::Entity},
        {.key = "module",
         .type = Reference,
         .label = QT_TRANSLATE_NOOP("Engine", "Module"),
         .help = QT_TRANSLATE_NOOP("Engine", "Break down a figure of this module, in which time passes.")},
        {.key = "system",
         .type = Flag,
         .label = QT_TRANSLATE_NOOP("Engine", "System"),
         .help = QT_TRANSLATE_NOOP("Engine", "Break down a figure of the whole system.")},
        measure("queue", Queue),
        measure("resource", Resource),
        measure("entity", Entity),
        measure("module", Module),
        measure("system", System),
        categories(),
    };
    for (FieldSpec& field : fields::breakdowns()) {
        const bool isForFrequency = field.key.startsWith("period");
        keys.push_back(fields::unless(isForFrequency ? QStringList{"output"} : QStringList{"output", "frequency"},
                                      std::move(field)));
    }
    keys.insert(keys.end(), {fields::stream(), fields::submodel()});
    return {
        {std::move(keys), {"time_average", "output", "frequency", "queue", "resource", "entity", "module", "system"}},
        Kind::Statistic,
        "statistics",
        QT_TRANSLATE_NOOP("Engine", "Statistic"),
        QT_TRANSLATE_NOOP("Engine", "Statistics"),
        QT_TRANSLATE_NOOP("Engine", "A figure of your own in the results, or more detail on one that is there."),
        false,
        {{"time_average", 0}}};
}

}  // namespace sojourn
