#include "engine/runtime/evaluation.h"

namespace sojourn {

[[gnu::noinline]] void failNotFinite(const RunState& run, SiteId site, double value) {
    fail(run, site,
         {"not_a_number", {QT_TRANSLATE_NOOP("Engine", "%1 is not a finite number."), {run.program->describe(value)}}});
}

[[gnu::noinline]] double asCount(RunState& run, SiteId site, double value) {
    if (value >= 0 && value < 1e15 && static_cast<double>(static_cast<std::int64_t>(value)) == value) [[likely]] {
        return value;
    }
    const bool isSilent = run.program->rules.truncatesSilently;
    const double count = isSilent ? value : snappedToWhole(value);
    if (!(count >= 0 && std::isfinite(count))) {
        fail(run, site,
             {"out_of_range",
              {QT_TRANSLATE_NOOP("Engine", "%1 is not a whole number from 0."), {run.program->describe(value)}}});
    }
    if (!isSilent && count != std::floor(count)) {
        run.notices[{site, Notice::DroppedFraction}] += 1;
    }
    return std::floor(count) + 0.0;
}

namespace {

double ticksFromZero(RunState& run, const TimeField& time, double ticks) {
    if (ticks >= 0) [[likely]] {
        return ticks;
    }
    const double rounding = (run.program->rules.wholeTicks ? 2 : 0) + run.now * 1e-14;
    if (ticks < 0 && ticks >= -rounding) {
        return 0;
    }
    if (ticks < 0 && time.negativeIsZero) {
        run.notices[{time.value.site, Notice::NegativeTime}] += 1;
        return 0;
    }
    fail(run, time.value.site,
         ticks < 0
             ? Fault("negative_time",
                     {QT_TRANSLATE_NOOP("Engine", "The time %1 is negative."), {ticks / time.ticksPerValue}})
             : Fault("not_a_number", QT_TRANSLATE_NOOP("Engine", "The time is text, or too large for the clock.")));
}

}  // namespace

[[gnu::noinline]] double evaluateTicks(RunState& run, const TimeField& time) {
    const double value = valueOf(run, time.value);
    return time.value.form == Operand::Form::FixedDraw ? ticksFromZero(run, time, value)
                                                       : checkedTicks(run, time, value);
}

double checkedTicks(RunState& run, const TimeField& time, double value) {
    return ticksFromZero(run, time, run.program->clock.ticksFrom(value, time.ticksPerValue));
}

}  // namespace sojourn
