#pragma once

#include <QtGlobal>

#include <array>
#include <cstddef>
#include <cstdint>

namespace sojourn {

/// The category that an entity's time and cost go to.
enum class Allocation : std::uint8_t { ValueAdded, NonValueAdded, Transfer, Wait, Other };
inline constexpr std::array kAllocations = {Allocation::ValueAdded, Allocation::NonValueAdded, Allocation::Transfer,
                                            Allocation::Wait, Allocation::Other};

template <class Value>
using ByAllocation = std::array<Value, kAllocations.size()>;

constexpr std::size_t indexOf(Allocation allocation) {
    return static_cast<std::size_t>(allocation);
}

constexpr const char* allocationKey(Allocation allocation) {
    constexpr ByAllocation<const char*> kKeys = {"value_added", "non_value_added", "transfer", "wait", "other"};
    return kKeys[indexOf(allocation)];
}

/// The pattern for a Message.
constexpr const char* allocationLabel(Allocation allocation) {
    constexpr ByAllocation<const char*> kLabels = {
        QT_TRANSLATE_NOOP("Engine", "Value added"), QT_TRANSLATE_NOOP("Engine", "Non-value added"),
        QT_TRANSLATE_NOOP("Engine", "Transfer"), QT_TRANSLATE_NOOP("Engine", "Wait"),
        QT_TRANSLATE_NOOP("Engine", "Other")};
    return kLabels[indexOf(allocation)];
}

}  // namespace sojourn
