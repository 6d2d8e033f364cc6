#pragma once

#include "engine/expression/syntax.h"
#include "engine/program/steps.h"

namespace sojourn {

/// What an expression or a method depends on and does, through the named expressions and methods that it uses.
struct Traits {
    bool draws = false;
    bool needsEntity = false;
    bool calleeNeedsEntity = false;
    bool movesWithClock = false;
    bool waitsForClock = false;  ///< It reads the clock as TNOW >= ..., which `movesWithClock` does not count.
    bool readsRunState = false;  ///< Queues, resources or statistics.
    bool callsMethod = false;
    bool writes = false;  ///< To an attribute, a variable or the output.
    bool acts = false;    ///< On the flowchart, or on the coming events.
    bool suspends = false;
    bool mayBlock = false;  ///< It may be suspended for ever.
    int lastAttribute = kNone;
    int assignedVariable = kNone;  ///< One that it reads and the model changes.
    double operations = 0;

    void include(const Traits& other);
    bool operator==(const Traits&) const = default;
};

/// Of the node itself, without its arguments or what it calls.
Traits ownTraits(const Node& node);

}  // namespace sojourn
