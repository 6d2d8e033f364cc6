#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sojourn {

/// What an object of a model is. A model has exactly one Header (its name) and one Run.
enum class Kind {
    Header,
    Run,
    Entity,
    Attribute,
    Variable,
    Expression,
    Resource,
    Set,
    StateSet,
    Schedule,
    Failure,
    Queue,
    Sequence,
    Table,
    Statistic,
    Method,
    Submodel,
    Module
};

inline constexpr std::size_t kKindCount = static_cast<std::size_t>(Kind::Module) + 1;

/// The kinds that a file holds as lists, in the file's order.
inline constexpr std::array kListedKinds = {Kind::Entity,    Kind::Attribute, Kind::Variable, Kind::Expression,
                                            Kind::Resource,  Kind::Set,       Kind::StateSet, Kind::Schedule,
                                            Kind::Failure,   Kind::Queue,     Kind::Sequence, Kind::Table,
                                            Kind::Statistic, Kind::Method,    Kind::Submodel, Kind::Module};

/// Identifies an object while its model is in memory, through renames, undo and copies of the model.
enum class ObjectId : std::uint32_t { None };

}  // namespace sojourn
