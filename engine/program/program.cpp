#include "engine/program/program.h"

#include "engine/expression/fault.h"
#include "engine/expression/value.h"
#include "engine/model/names.h"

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

int objectAmong(const Program& program, double value, std::size_t count, const char* code, const char* pattern) {
    const int place = placeAmong(value, count, false);
    if (place == kNone) [[unlikely]] {
        throw Fault(code, {pattern, {program.describe(value)}});
    }
    return place;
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
    if (const int place = placeAmong(value, stations.size(), false); kind == SymbolKind::Station && place != kNone) {
        return stations[place].name;
    }
    if (const int place = placeAmong(value, sequences.size(), false); kind == SymbolKind::Sequence && place != kNone) {
        return sequences[place].name;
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
    return objectAmong(*this, value, resources.size(), "not_a_resource",
                       QT_TRANSLATE_NOOP("Engine", "The value %1 is not a resource."));
}

int Program::entityTypeFrom(double value) const {
    return objectAmong(*this, value, entityTypes.size(), "not_an_entity_type",
                       QT_TRANSLATE_NOOP("Engine", "The value %1 is not an entity type."));
}

int Program::stationFrom(double value) const {
    return objectAmong(*this, value, stations.size(), "not_a_station",
                       QT_TRANSLATE_NOOP("Engine", "The value %1 is not a station."));
}

int Program::sequenceFrom(double value) const {
    return objectAmong(*this, value, sequences.size(), "not_a_sequence",
                       QT_TRANSLATE_NOOP("Engine", "The value %1 is not a sequence."));
}

double Program::constantStatus(Status status, Parameters arguments) const {
    const auto named = [&] { return static_cast<int>(arguments[0]) - 1; };
    switch (status) {
    case Status::Member:
        return memberAt(named(), arguments[1]) + 1;
    case Status::MemberIndex:
        return resources[resourceFrom(arguments[1])].indexInSet(named()) + 1;
    case Status::MemberCount:
        return static_cast<double>(sets[named()].members.size());
    case Status::TableCell:
        return columns[columnAt(named(), arguments[2])].cells[rowAt(named(), arguments[1])];
    case Status::TableRows:
        return static_cast<double>(tables[named()].rows);
    case Status::TableLookup: {
        const auto& rows = columns[columnAt(named(), arguments[1])].firstRows;
        const auto found = rows.find(keyOf(arguments[2]));
        return found != rows.end() ? found->second + 1 : 0;
    }
    default: {
        const ResourceInfo& resource = resources[resourceFrom(arguments[0])];
        if (resource.stateWithValue(arguments[1]) == kNone) {
            throw Fault("unknown_state", {QT_TRANSLATE_NOOP("Engine", "The value %1 is not a state of \"%2\"."),
                                          {describe(arguments[1]), resource.name}});
        }
        return resource.states[resource.stateWithValue(arguments[1])].value;
    }
    }
}

std::size_t Program::rowAt(int table, double index) const {
    return checkedIndex(*this, tables[table].name, index, tables[table].rows);
}

int Program::columnAt(int table, double which) const {
    const TableInfo& info = tables[table];
    if (!isText(which)) {
        return info.firstColumn + checkedIndex(*this, info.name, which, info.header.size());
    }
    const QString heading = texts.value(textIndex(which));
    const auto found = std::ranges::find(info.header, foldName(heading), foldName);
    if (found == info.header.end()) {
        throw Fault("unknown_name",
                    withSuggestion(
                        {QT_TRANSLATE_NOOP("Engine", "The table \"%1\" has no column \"%2\"."), {info.name, heading}},
                        heading, info.header));
    }
    return info.firstColumn + static_cast<int>(found - info.header.begin());
}

}  // namespace sojourn
