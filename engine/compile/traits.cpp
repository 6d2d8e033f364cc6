#include "engine/compile/traits.h"

#include <algorithm>

namespace sojourn {

void Traits::include(const Traits& other) {
    for (bool Traits::* flag :
         {&Traits::draws, &Traits::needsEntity, &Traits::calleeNeedsEntity, &Traits::movesWithClock,
          &Traits::waitsForClock, &Traits::readsRunState, &Traits::callsMethod, &Traits::writes, &Traits::acts,
          &Traits::suspends, &Traits::mayBlock}) {
        this->*flag |= other.*flag;
    }
    lastAttribute = std::max(lastAttribute, other.lastAttribute);
    assignedVariable = std::max(assignedVariable, other.assignedVariable);
    operations += other.operations;
}

Traits ownTraits(const Node& node) {
    switch (node.op) {
    case Op::Attribute:
        return {.needsEntity = true, .lastAttribute = node.index};
    case Op::Draw:
        return {.draws = true};
    case Op::ClockReached:
        return {.waitsForClock = true};
    case Op::Call:
        return {.callsMethod = true};
    case Op::Status:
        break;
    default:
        return {};
    }
    const Status status = node.function->status;
    const bool isKnownAtStart =
        status < Status::QueueLength || isAmong(status, Status::Replications, Status::OutputHalfWidth);
    return {.needsEntity = needsEntity(status),
            .movesWithClock = movesWithClock(status),
            .readsRunState = !isKnownAtStart && !needsEntity(status)};
}

}  // namespace sojourn
