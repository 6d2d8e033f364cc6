#pragma once

#include <cstdint>

namespace sojourn {

using StepId = std::uint32_t;
using ResourceId = int;
using LaneId = int;
/// Index into Program::categories. An entity has accounts only for the allocations that its model uses.
using Category = std::uint16_t;

inline constexpr int kNone = -1;

struct Link {
    static constexpr int kJump = -2;

    StepId step = 0;
    int exit = kNone;  ///< Index into the module's exits; kNone inside a module, and kJump with no connector.
};

}  // namespace sojourn
