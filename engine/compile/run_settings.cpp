#include "engine/compile/data_compiler.h"

namespace sojourn {
namespace {

constexpr double kLongestTime = 1e15;

Clock clockFor(const FieldRef& units, const Rules& rules, const FieldCompiler& fields) {
    // Fine enough for eight decimals of any unit, and coarse enough for a month of seconds or decades of the others.
    constexpr std::array kTicksPerSecond = {3e9, 1e7, 1e6, 1e6};
    const double seconds = fields.secondsIn(units.choice());
    const int choice = std::max(units.choice(), 0);
    const auto& [key, label] = units.object.fieldAt(units.path)->choices[choice];
    if (!rules.wholeTicks) {
        return {{0}, key, label, 1, 3600 / seconds};
    }
    const double ticksPerSecond = kTicksPerSecond[choice];
    return {{0x1p52}, key, label, seconds * ticksPerSecond, 3600 * ticksPerSecond};
}

std::optional<double> timeSetting(FieldCompiler& fields, const FieldRef& field) {
    const std::optional<double> time = fields.resolver().setting(field);
    if (time && (*time < 0 || *time > kLongestTime)) {
        fields.context().error(field, "out_of_range",
                               {QT_TRANSLATE_NOOP("Engine", "%1 is not a time from 0 to %2."), {*time, kLongestTime}});
        return std::nullopt;
    }
    const Clock& clock = fields.context().program.clock;
    return time ? std::optional(clock.rounded(*time * clock.ticksPerUnit)) : std::nullopt;
}

}  // namespace

void compileClock(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    Resolver& resolver = fields.resolver();
    const FieldRef run = {context.model.run(), {}};
    const double hoursPerDay = resolver.setting(run / "hours_per_day").value_or(24);
    if (hoursPerDay >= 0.001 && hoursPerDay <= 24) {
        fields.setHoursPerDay(hoursPerDay);
    } else {
        context.error(
            run / "hours_per_day", "out_of_range",
            {QT_TRANSLATE_NOOP("Engine", "%1 is not a number of hours above 0 and up to 24."), {hoursPerDay}});
    }
    context.program.clock = clockFor(run / "units", context.program.rules, fields);
}

void compileRunSettings(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    Resolver& resolver = fields.resolver();
    const FieldRef run = {context.model.run(), {}};
    RunSettings& settings = context.program.settings;
    settings.length = timeSetting(fields, run / "length").value_or(kInfinity);
    settings.warmup = timeSetting(fields, run / "warmup").value_or(0);
    if (settings.warmup > 0 && settings.warmup >= settings.length) {
        context.error(run / "warmup", "out_of_range",
                      QT_TRANSLATE_NOOP("Engine", "The warm-up must be shorter than the length, which includes it."));
    }
    settings.replications =
        static_cast<int>(resolver.wholeSetting(run / "replications", 1, kMostReplications).value_or(1));
    settings.seed = static_cast<std::int64_t>(resolver.wholeSetting(run / "seed", -9e15, 9e15).value_or(1));
    settings.maxEntities = resolver.wholeSetting(run / "max_entities", 1, 2e9).value_or(1);
    settings.maxSteps = resolver.wholeSetting(run / "max_steps", 1, 1e14).value_or(1);
    settings.maxDepth = static_cast<std::size_t>(resolver.wholeSetting(run / "max_depth", 1, 1e8).value_or(1));
    if ((run / "until").isGiven()) {
        settings.until = fields.operand(run / "until", Scope::Until);
    }
}

}  // namespace sojourn
