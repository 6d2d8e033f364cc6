#pragma once

#include "engine/expression/functions.h"

namespace sojourn {

/// Index into Program::sites: the object and field that a message during the run points to.
using SiteId = std::uint32_t;
using CodeAddress = std::uint32_t;

/// One step of a stack machine. An instruction takes its `count` arguments from the stack, and leaves its result.
struct Instruction {
    Op op = Op::Return;
    std::uint32_t count = 0;
    std::uint32_t index = 0;  ///< A variable, attribute, named expression, stream or address, by `op`.
    double constant = 0;
    const Function* function = nullptr;
};

/// A field, ready to evaluate. The commonest forms need no code.
struct Operand {
    enum class Form : std::uint8_t {
        Constant,
        Attribute,
        FixedDraw,  ///< Program::fixedDraws[index].
        Code,       ///< At the address `index`.
    };

    Form form = Form::Constant;
    std::uint32_t index = 0;
    double constant = 0;
    SiteId site = 0;

    bool isConstant() const { return form == Form::Constant; }
};

/// A draw whose parameters are known, and known to be valid.
struct FixedDraw {
    Distribution distribution = Distribution::StandardUniform;
    StreamId stream = 0;
    std::vector<double> parameters;
    bool hasOwnStream = false;
    /// If it is the whole of a time field, it gives ticks: see Clock::ticksFrom.
    double ticksPerValue = 0;
};

struct TimeField {
    Operand value;
    double ticksPerValue = 1;
    bool negativeIsZero = false;
};

}  // namespace sojourn
