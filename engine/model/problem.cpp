#include "engine/model/problem.h"

#include <algorithm>

namespace sojourn {

Place::Place(const Object& owner, FieldPath path, TextSpan textSpan)
    : object(owner.id), label(owner.spec().label), field(std::move(path)), span(textSpan) {
    if (owner.kind != Kind::Header && owner.kind != Kind::Run) {
        label = {QT_TRANSLATE_NOOP("Engine", "%1 \"%2\""), {label, owner.name()}};
    }
}

Message Place::describe() const {
    if (span.line >= 0) {
        return {QT_TRANSLATE_NOOP("Engine", "%1, line %2, column %3"), {label, span.line + 1, span.start + 1}};
    }
    return field.empty() ? label : Message("%1, %2", {label, pathText(field)});
}

Message Problem::describe() const {
    return place.label.isEmpty() ? message : Message("%1: %2", {place.describe(), message});
}

bool hasErrors(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

}  // namespace sojourn
