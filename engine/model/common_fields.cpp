#include "engine/model/common_fields.h"

#include "engine/model/allocation.h"

namespace sojourn::fields {

FieldSpec name() {
    return {.key = "name",
            .type = FieldType::Name,
            .label = QT_TRANSLATE_NOOP("Engine", "Name"),
            .help = QT_TRANSLATE_NOOP("Engine", "Any text. Letter case does not count."),
            .required = true};
}

FieldSpec stream() {
    return {.key = "stream",
            .type = FieldType::Text,
            .label = QT_TRANSLATE_NOOP("Engine", "Stream key"),
            .help = QT_TRANSLATE_NOOP(
                "Engine", "Keys this object's random numbers, so that a rename does not change the results."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "the name"),
            .advanced = true};
}

FieldSpec position() {
    return {.key = "at",
            .type = FieldType::Position,
            .label = QT_TRANSLATE_NOOP("Engine", "Position"),
            .help = QT_TRANSLATE_NOOP("Engine", "The place on the canvas, as [x, y]."),
            .whenUnset = QT_TRANSLATE_NOOP("Engine", "automatic")};
}

std::vector<Choice> unitChoices() {
    return {{"seconds", QT_TRANSLATE_NOOP("Engine", "seconds")},
            {"minutes", QT_TRANSLATE_NOOP("Engine", "minutes")},
            {"hours", QT_TRANSLATE_NOOP("Engine", "hours")},
            {"days", QT_TRANSLATE_NOOP("Engine", "days")}};
}

std::vector<Choice> allocationChoices() {
    std::vector<Choice> choices;
    choices.reserve(kAllocations.size());
    for (const Allocation allocation : kAllocations) {
        choices.push_back({allocationKey(allocation), allocationLabel(allocation)});
    }
    return choices;
}

}  // namespace sojourn::fields
