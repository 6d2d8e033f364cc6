#pragma once

#include "engine/program/steps.h"

#include <span>

namespace sojourn {

using EntityId = std::uint32_t;
using HoldingId = std::uint32_t;
inline constexpr EntityId kNoEntity = ~EntityId{0};
inline constexpr HoldingId kNoHolding = ~HoldingId{0};

enum class Activity : std::uint8_t { Unused, Moving, Delayed, Waiting };

/// Times are in ticks. A cost is a rate per hour times ticks, which keeps whole numbers whole until they are reported.
struct alignas(64) Entity {
    double born = 0;
    double since = 0;  ///< Its accounts are made up to this time.
    double rate = 0;   ///< The holding cost plus the busy cost of all that it holds.
    double holdingRate = 0;
    std::uint64_t serial = 0;
    StepId step = 0;  ///< Where it is or, if Unused, the next unused entity.
    HoldingId newestHolding = kNoHolding;
    int type = 0;
    Category category = 0;  ///< Where its time goes while it is Delayed or Waiting.
    Activity activity = Activity::Unused;
};

struct Account {
    double time = 0;
    double cost = 0;
};

/// The live entities. A new one takes the place of the last to leave, so memory follows the most alive at once.
class EntityPool {
public:
    EntityPool(std::size_t categories, std::size_t attributes) : categories_(categories), attributeCount_(attributes) {}

    /// Invalidates references to entities, accounts and attributes. The caller fills in all three.
    EntityId allocate() {
        if (firstUnused_ == kNoEntity) [[unlikely]] {
            grow();
        }
        const EntityId id = firstUnused_;
        firstUnused_ = entities_[id].step;
        return id;
    }

    void free(EntityId id) {
        entities_[id].activity = Activity::Unused;
        entities_[id].step = firstUnused_;
        firstUnused_ = id;
    }

    /// Whether the next allocation makes the pool larger.
    bool isFull() const { return firstUnused_ == kNoEntity; }

    Entity& operator[](EntityId id) { return entities_[id]; }
    const Entity& operator[](EntityId id) const { return entities_[id]; }
    /// Unused ones too.
    std::span<const Entity> all() const { return entities_; }
    std::span<Account> accounts(EntityId id) { return {accounts_.data() + id * categories_, categories_}; }
    std::span<const Account> accounts(EntityId id) const { return {accounts_.data() + id * categories_, categories_}; }
    double* attributes(EntityId id) { return attributes_.data() + id * attributeCount_; }
    const double* attributes(EntityId id) const { return attributes_.data() + id * attributeCount_; }

private:
    [[gnu::noinline]] void grow() {
        firstUnused_ = static_cast<EntityId>(entities_.size());
        entities_.push_back({.step = kNoEntity});
        accounts_.resize(accounts_.size() + categories_);
        attributes_.resize(attributes_.size() + attributeCount_);
    }

    std::vector<Entity> entities_;
    std::vector<Account> accounts_;
    std::vector<double> attributes_;
    std::size_t categories_;
    std::size_t attributeCount_;
    EntityId firstUnused_ = kNoEntity;
};

}  // namespace sojourn
