#include "engine/program/program.h"

#include "engine/expression/fault.h"
#include "engine/expression/value.h"

#include <algorithm>

namespace sojourn {
namespace {

/// From 0, or kNone unless the value is a whole number from 1 to `count`.
int placeAmong(double value, std::size_t count, bool truncates) {
    const auto limit = static_cast<double>(count);
    if (!(value > 0 && value < limit + 1)) {
        return kNone;
    }
    const int whole = static_cast<int>(value);
    if (whole == value || truncates) [[likely]] {
        return whole - 1;
    }
    const double snapped = snappedToWhole(value);
    return snapped != value && snapped <= limit ? static_cast<int>(snapped) - 1 : kNone;
}

[[noreturn]] void throwBadIndex(const Program& program, const QString& name, double index, std::size_t count) {
    throw Fault("bad_index", {QT_TRANSLATE_NOOP("Engine", "The index %1 of \"%2\" is not a whole number from 1 to %3."),
                              {program.describe(index), name, count}});
}

int checkedIndex(const Program& program, const QString& name, double index, std::size_t count) {
    const int place = placeAmong(index, count, program.rules.truncatesSilently);
    if (place == kNone) [[unlikely]] {
        throwBadIndex(program, name, index, count);
    }
    return place;
}

}  // namespace

int ResourceInfo::indexInSet(int set) const {
    const auto found = std::ranges::find(memberships, set, &Membership::set);
    return found != memberships.end() ? found->index : kNone;
}

int ResourceInfo::stateWithValue(double value) const {
    for (std::size_t role = 0; role < automaticStates.size(); ++role) {
        if (value == kIdleState - static_cast<double>(role)) {
            return automaticStates[role];
        }
    }
    const auto found = std::ranges::find(states, value, &State::value);
    return found != states.end() ? static_cast<int>(found - states.begin()) : kNone;
}

int Program::categoryOf(Allocation allocation) const {
    const auto found = std::ranges::find(categories, allocation);
    return found != categories.end() ? static_cast<int>(found - categories.begin()) : kNone;
}

Message Program::describe(double value) const {
    return isText(value) ? Message('"' + texts.value(textIndex(value)) + '"') : Message(value);
}

QString Program::printed(double value, std::optional<SymbolKind> kind) const {
    if (isText(value)) {
        return texts.value(textIndex(value));
    }
    if (const int place = placeAmong(value, resources.size(), false); kind == SymbolKind::Resource && place != kNone) {
        return resources[place].name;
    }
    if (const int place = placeAmong(value, entityTypes.size(), false);
        kind == SymbolKind::EntityType && place != kNone) {
        return entityTypes[place].name;
    }
    for (std::size_t i = 0; kind == SymbolKind::State && i < resources.size(); ++i) {
        if (const int state = resources[i].stateWithValue(value);
            state != kNone && (value > 0 || !resources[i].hasStateSet)) {
            return resources[i].states[state].name.name;
        }
    }
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e21;
    return isWhole ? QString::number(value + 0.0, 'f', 0) : QString::number(value, 'g', 15);
}

std::size_t Program::cellAt(const QString& name, Shape shape, std::span<const double> indices) const {
    if (indices.empty()) {
        return 0;
    }
    const std::size_t row = checkedIndex(*this, name, indices[0], shape.rows);
    return indices.size() == 1 ? row : row * shape.columns + checkedIndex(*this, name, indices[1], shape.columns);
}

ResourceId Program::memberAt(int set, double index) const {
    const SetInfo& info = sets[set];
    return info.members[checkedIndex(*this, info.name, index, info.members.size())];
}

ResourceId Program::resourceFrom(double value) const {
    const int place = placeAmong(value, resources.size(), false);
    if (place == kNone) [[unlikely]] {
        throw Fault("not_a_resource",
                    {QT_TRANSLATE_NOOP("Engine", "The value %1 is not a resource."), {describe(value)}});
    }
    return place;
}

int Program::entityTypeFrom(double value) const {
    const int place = placeAmong(value, entityTypes.size(), false);
    if (place == kNone) [[unlikely]] {
        throw Fault("not_an_entity_type",
                    {QT_TRANSLATE_NOOP("Engine", "The value %1 is not an entity type."), {describe(value)}});
    }
    return place;
}

}  // namespace sojourn
