#pragma once

#include "engine/program/steps.h"

#include <cstddef>
#include <new>
#include <utility>

namespace sojourn {

using EntityId = std::uint32_t;
using HoldingId = std::uint32_t;
inline constexpr EntityId kNoEntity = ~EntityId{0};
inline constexpr HoldingId kNoHolding = ~HoldingId{0};

enum class Activity : std::uint8_t { Unused, Moving, Delayed, Waiting, Grouped };

struct alignas(16) Account {
    double time = 0;
    double cost = 0;
};

/// The fixed part of an entity. In its pool, its accounts and then its attributes follow it directly.
/// Times are in ticks. A cost is a rate per hour times ticks, which keeps whole numbers whole until they are reported.
struct alignas(16) Entity {
    double born = 0;
    double since = 0;  ///< Its accounts are made up to this time.
    double rate = 0;   ///< The holding cost plus the busy cost of all that it holds.
    double holdingRate = 0;
    std::uint64_t serial = 0;
    const Step* step = nullptr;  ///< Where it last stopped.
    EntityId id = 0;
    HoldingId newestHolding = kNoHolding;  ///< If it is Unused, the next unused entity.
    int type = 0;
    Category category = 0;  ///< Where its time goes while it is Delayed or Waiting.
    Activity activity = Activity::Unused;

    /// Whether time and cost accrue to it.
    bool isInActivity() const { return activity == Activity::Delayed || activity == Activity::Waiting; }
    Account* accounts() { return reinterpret_cast<Account*>(this + 1); }
    const Account* accounts() const { return reinterpret_cast<const Account*>(this + 1); }
};

/// The live entities. A new one takes the place of the last to leave, so memory follows the most alive at once.
class EntityPool {
public:
    EntityPool(std::size_t categories, std::size_t attributes)
        : categories_(categories),
          attributesOffset_(sizeof(Entity) + categories * sizeof(Account)),
          stride_((attributesOffset_ + attributes * sizeof(double) + sizeof(Block) - 1) / sizeof(Block)) {}

    /// Invalidates references to other entities. Its accounts are zero and it holds nothing; the caller sets the rest.
    Entity& allocate() {
        if (isFull()) [[unlikely]] {
            grow();
        }
        Entity& entity = (*this)[firstUnused_];
        firstUnused_ = std::exchange(entity.newestHolding, kNoHolding);
        return entity;
    }

    /// The caller has set its accounts to zero.
    void free(Entity& entity) {
        entity.activity = Activity::Unused;
        entity.newestHolding = std::exchange(firstUnused_, entity.id);
    }

    /// Whether the next allocation makes the pool larger.
    bool isFull() const { return firstUnused_ == kNoEntity; }
    std::size_t categories() const { return categories_; }
    /// Unused ones too.
    std::size_t size() const { return blocks_.size() / stride_; }
    /// How many entities an EntityId can tell apart.
    std::size_t maxSize() const { return (kNoEntity - 1) / stride_; }

    Entity& operator[](EntityId id) { return *reinterpret_cast<Entity*>(&blocks_[id]); }
    const Entity& operator[](EntityId id) const { return *reinterpret_cast<const Entity*>(&blocks_[id]); }
    double* attributes(Entity& entity) const {
        return reinterpret_cast<double*>(reinterpret_cast<std::byte*>(&entity) + attributesOffset_);
    }
    const double* attributes(const Entity& entity) const { return attributes(const_cast<Entity&>(entity)); }

    template <class Visit>
    void forEachAlive(Visit visit) const {
        for (std::size_t id = 0; id < blocks_.size(); id += stride_) {
            if (const Entity& entity = (*this)[static_cast<EntityId>(id)]; entity.activity != Activity::Unused) {
                visit(entity);
            }
        }
    }

private:
    struct alignas(16) Block {
        std::array<std::byte, 16> bytes{};
    };

    [[gnu::noinline]] void grow() {
        firstUnused_ = static_cast<EntityId>(blocks_.size());
        blocks_.resize(blocks_.size() + stride_);
        new (&blocks_[firstUnused_]) Entity{.id = firstUnused_};
    }

    std::vector<Block> blocks_;  ///< An entity's id is the index of its first block.
    std::size_t categories_;
    std::size_t attributesOffset_;
    std::size_t stride_;
    EntityId firstUnused_ = kNoEntity;
};

}  // namespace sojourn
