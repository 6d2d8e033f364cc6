#pragma once

#include "engine/runtime/entity_pool.h"

#include <algorithm>

namespace sojourn {

/// The units of one resource that one seize took.
struct alignas(16) Holding {
    double units = 0;
    std::uint64_t ticket = 0;  ///< Rises with each seize.
    double priority = 0;
    ResourceId resource = kNone;
    EntityId holder = kNoEntity;  ///< kNoEntity once the holder has been disposed.
    HoldingId olderOfHolder = kNoHolding;
    HoldingId older = 0;  ///< These two form a ring for each resource.
    HoldingId newer = 0;
    std::int16_t unit = kNone;  ///< Where units are told apart, each has a holding of its own.
    bool isLost = false;        ///< Its holder is interrupted, and the units are not busy for it.
};

/// Who holds what, in the order of seizing. The entry whose id is a resource's id anchors that resource's ring.
class Holdings {
public:
    explicit Holdings(std::size_t resources) {
        for (HoldingId anchor = 0; anchor < resources; ++anchor) {
            holdings_.push_back({.older = anchor, .newer = anchor});
        }
    }

    Holding& operator[](HoldingId id) { return holdings_[id]; }
    const Holding& operator[](HoldingId id) const { return holdings_[id]; }
    /// The anchor if there is none.
    HoldingId oldestOf(ResourceId resource) const { return holdings_[resource].newer; }

    HoldingId add(ResourceId resource, double units, double priority, EntityId holder, HoldingId olderOfHolder) {
        if (firstUnused_ == kNoHolding) [[unlikely]] {
            grow();
        }
        const HoldingId id = firstUnused_;
        const HoldingId newest = holdings_[resource].older;
        firstUnused_ = holdings_[id].olderOfHolder;
        holdings_[id] = {units,  ++tickets_,    priority, resource,
                         holder, olderOfHolder, newest,   static_cast<HoldingId>(resource)};
        holdings_[newest].newer = id;
        holdings_[resource].older = id;
        return id;
    }

    /// The caller has taken it out of its holder's list.
    void remove(HoldingId id) {
        Holding& holding = holdings_[id];
        holdings_[holding.older].newer = holding.newer;
        holdings_[holding.newer].older = holding.older;
        holding.olderOfHolder = firstUnused_;
        firstUnused_ = id;
    }

    /// Its holder is gone. It joins neighbours that have none either, so that memory does not grow with the run.
    void abandon(HoldingId id) {
        holdings_[id].holder = kNoEntity;
        for (const HoldingId other : {holdings_[id].older, holdings_[id].newer}) {
            if (holdings_[other].resource != kNone && holdings_[other].holder == kNoEntity &&
                holdings_[id].unit == kNone) {
                holdings_[id].units += holdings_[other].units;
                holdings_[id].ticket = std::min(holdings_[id].ticket, holdings_[other].ticket);
                remove(other);
            }
        }
    }

private:
    [[gnu::noinline]] void grow() {
        firstUnused_ = static_cast<HoldingId>(holdings_.size());
        holdings_.emplace_back();
    }

    std::vector<Holding> holdings_;
    std::uint64_t tickets_ = 0;
    HoldingId firstUnused_ = kNoHolding;
};

}  // namespace sojourn
