#pragma once

#include "engine/program/steps.h"

namespace sojourn {

/// A call of a method or of a named expression.
struct Frame {
    CodeAddress returnTo = 0;
    std::uint32_t locals = 0;  ///< Where its locals start among the values, and where its result goes.
    int method = kNone;
    int formula = kNone;
};

/// All that the interpreter needs to go on, so a chain of calls can be suspended or copied at any instruction.
struct CallStack {
    std::vector<double> values;  ///< The first is never used.
    std::vector<Frame> frames;
    std::uint32_t top = 0;
    CodeAddress at = 0;  ///< The instruction at which it last stopped.
    CodeAddress next = 0;
    std::int64_t lapsLeft = 0;
    bool waitExpired = false;
    bool isHalted = false;  ///< The debugger has stopped it before the statement at `next`.
};

}  // namespace sojourn
