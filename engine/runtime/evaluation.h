#pragma once

#include "engine/expression/value.h"
#include "engine/runtime/run_state.h"

// The values of fields during a run, for the entity RunState::mover. A wrong one ends the run.
namespace sojourn {

/// Runs the code of an operand whose form is Code.
double interpret(RunState& run, const Operand& operand);

inline double drawFixed(RunState& run, std::uint32_t index) {
    DrawAhead& ahead = run.draws[index];
    if (ahead.isUsedUp()) [[unlikely]] {
        ahead.refill(run.program->fixedDraws[index], run.program->clock, run.random);
    }
    return ahead.take();
}

inline double valueOf(RunState& run, const Operand& operand) {
    using enum Operand::Form;
    if (operand.form == Constant) {
        return operand.constant;
    }
    if (operand.form == FixedDraw) {
        return drawFixed(run, operand.index);
    }
    return operand.form == Attribute ? run.entities.attributes(run.entities[run.mover])[operand.index]
                                     : interpret(run, operand);
}

[[noreturn]] void failNotFinite(const RunState& run, SiteId site, double value);

inline double requireFinite(const RunState& run, SiteId site, double value) {
    if (!std::isfinite(value)) [[unlikely]] {
        failNotFinite(run, site, value);
    }
    return value;
}

inline double numberOf(RunState& run, const Operand& operand) {
    return requireFinite(run, operand.site, valueOf(run, operand));
}

inline bool holds(RunState& run, const Operand& condition) {
    return numberOf(run, condition) != 0;
}

/// A whole number from 0. A fraction is dropped, with a notice.
double asCount(RunState& run, SiteId site, double value);

inline double countOf(RunState& run, const Operand& operand) {
    return operand.isConstant() ? operand.constant : asCount(run, operand.site, valueOf(run, operand));
}

/// For what Clock::ticksFrom gives that is not a time from 0.
double ticksOfOddTime(RunState& run, const TimeField& time, double ticks);

inline double ticksOf(RunState& run, const TimeField& time) {
    double ticks = 0;
    if (time.value.form == Operand::Form::FixedDraw) [[likely]] {
        ticks = drawFixed(run, time.value.index);
    } else {
        ticks = run.program->clock.ticksFrom(valueOf(run, time.value), time.ticksPerValue);
    }
    if (ticks >= 0) [[likely]] {
        return ticks;
    }
    return ticksOfOddTime(run, time, ticks);
}

}  // namespace sojourn
