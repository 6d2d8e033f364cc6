#pragma once

#include "engine/expression/value.h"
#include "engine/runtime/interpreter.h"

// The values of fields during a run, for the entity RunState::mover. A wrong one ends the run.
namespace sojourn {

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

/// A time from 0, in ticks.
double evaluateTicks(RunState& run, const TimeField& time);

/// The same for a value that a method has evaluated.
double checkedTicks(RunState& run, const TimeField& time, double value);

/// Whether the time's next draw is at hand and above 0, so that `takeTicksAtHand` gives what `evaluateTicks` would.
inline bool hasTicksAtHand(const RunState& run, const TimeField& time) {
    return time.value.form == Operand::Form::FixedDraw && run.draws[time.value.index].upcoming() > 0;
}

inline double takeTicksAtHand(RunState& run, const TimeField& time) {
    return run.draws[time.value.index].take();
}

}  // namespace sojourn
