#pragma once

#include "engine/model/allocation.h"
#include "engine/runtime/pool.h"
#include "engine/runtime/wait_line.h"

#include <map>
#include <unordered_map>

namespace sojourn {

/// The entities that one entity stands for or carries. They are Grouped, and it holds their resources.
struct Group {
    struct Member {
        EntityId entity = 0;
        std::vector<std::uint64_t> holdings;  ///< The tickets of those that it brought.
    };

    std::vector<Member> members;
    /// A temporary batch exists only for its members, and its accounts hold only what they have not been given yet.
    bool isTemporaryBatch = false;
    ByAllocation<double> timesShared{};  ///< Of any other carrier: its times when its members last got theirs.
    double ownHoldingRate = 0;
    int depth = 1;
    std::vector<int> absorbedTypes;  ///< See Rules::membersStayInside.
};

/// An entity's time in a storage.
struct Stay {
    int storage = 0;
    double since = 0;
    int earlier = kNone;
};

struct Gathering {
    struct Key {
        std::uint64_t value = 0;
        double rank = 0;
        std::uint64_t ticket = 0;

        auto operator<=>(const Key&) const = default;
    };
    /// Those of one value.
    struct Pile {
        double count = 0;
        TimerId timeout = kNoId;
    };

    std::map<Key, Waiter> waiters;
    std::unordered_map<std::uint64_t, Pile> piles;
};

}  // namespace sojourn
