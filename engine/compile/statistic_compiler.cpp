#include "engine/compile/statistic_compiler.h"

#include "engine/expression/value.h"
#include "engine/model/names.h"

#include <QJsonArray>

namespace sojourn {
namespace {

constexpr double kMostPeriods = 10'000;
constexpr double kMostBins = 1000;

bool asksFor(const FieldRef& object, const char* key) {
    return (object / key).isGiven() && object.object.uses(key);
}

void compilePercentiles(FieldCompiler& fields, const FieldRef& list, DetailInfo& detail) {
    const Shape shape = shapeOf(list.value());
    for (std::size_t i = 0; i < shape.cells(); ++i) {
        const FieldRef field = cellOf(list, shape, i);
        const std::optional<double> percentage = fields.resolver().setting(field);
        if (percentage && (*percentage < 0 || *percentage > 100)) {
            fields.context().error(
                field, "out_of_range",
                {QT_TRANSLATE_NOOP("Engine", "%1 is not a percentage from 0 to 100."), {*percentage}});
        } else if (percentage && std::ranges::find(detail.percentiles, *percentage) == detail.percentiles.end()) {
            detail.percentiles.push_back(*percentage);
        }
    }
    if (!detail.percentiles.empty() && std::ranges::max(detail.percentiles) < 1 &&
        std::ranges::max(detail.percentiles) > 0) {
        fields.context().warn(list, "doubtful_percentile",
                              QT_TRANSLATE_NOOP("Engine", "Percentiles run from 0 to 100: the median is 50, not 0.5."));
    }
}

void compileHistogram(FieldCompiler& fields, const FieldRef& histogram, DetailInfo& detail) {
    detail.binsFrom = fields.resolver().setting(histogram / "from").value_or(0);
    detail.binsTo = fields.resolver().setting(histogram / "to").value_or(kInfinity);
    detail.bins = static_cast<int>(fields.resolver().wholeSetting(histogram / "bins", 1, kMostBins).value_or(1));
    if (detail.binsTo <= detail.binsFrom) {
        fields.context().error(histogram / "to", "out_of_range",
                               QT_TRANSLATE_NOOP("Engine", "The histogram must end above its start."));
    }
}

void compilePeriods(FieldCompiler& fields, const FieldRef& object, DetailInfo& detail) {
    CompileContext& context = fields.context();
    const Program& program = context.program;
    const std::optional<double> period = fields.resolver().setting(object / "period");
    detail.period = program.clock.ticksFrom(period.value_or(1), program.clock.ticksPerUnit);
    detail.repeats = (object / "periods").isGiven();
    const double count = detail.repeats
                             ? fields.resolver().wholeSetting(object / "periods", 1, kMostPeriods).value_or(1)
                             : std::max(1.0, std::ceil(snappedToWhole(program.settings.length / detail.period)));
    if (!(detail.period > 0)) {
        context.error(object / "period", "out_of_range",
                      QT_TRANSLATE_NOOP("Engine", "A period must be longer than 0."));
    } else if (count > kMostPeriods && period) {
        context.error(object / "period", "too_large",
                      {program.settings.length == kInfinity
                           ? QT_TRANSLATE_NOOP("Engine",
                                               "Periods that do not repeat need a run with a length. Give it one, or "
                                               "give the periods in a cycle.")
                           : QT_TRANSLATE_NOOP("Engine",
                                               "The run has more of these periods than the limit of %1. Give the "
                                               "periods in a cycle, or longer ones."),
                       {kMostPeriods}});
    } else {
        detail.periods = static_cast<int>(std::min(count, kMostPeriods));
    }
}

void compileFrequency(FieldCompiler& fields, const FieldRef& entry, int index) {
    CompileContext& context = fields.context();
    FrequencyInfo frequency = {fields.operand(entry / "frequency", Scope::TimeAverage)};
    QSet<QString> names = {"out of range"};
    for (int i = 0; i < (entry / "categories").rowCount(); ++i) {
        const FieldRef row = entry / "categories" / i;
        FrequencyInfo::Range range = {(row / "name").value().toString(), -kInfinity, kInfinity,
                                      (row / "value").isGiven(), (row / "exclude").value().toBool()};
        if (range.isOneValue) {
            const Operand value = fields.operand(row / "value", Scope::Start);
            range.upTo = value.isConstant() ? value.constant : fields.resolver().setting(row / "value").value_or(0);
        } else {
            range.above = fields.resolver().setting(row / "above").value_or(-kInfinity);
            range.upTo = fields.resolver().setting(row / "up_to").value_or(kInfinity);
        }
        if (range.upTo <= range.above) {
            context.error(row / "up_to", "out_of_range", QT_TRANSLATE_NOOP("Engine", "The range is empty."));
        }
        if (names.contains(foldName(range.name))) {
            context.error(row / "name", "duplicate_name",
                          QT_TRANSLATE_NOOP("Engine", "Another category has this name."));
        }
        names.insert(foldName(range.name));
        frequency.categories.push_back(std::move(range));
    }
    context.program.frequencies[index] = std::move(frequency);
}

/// Has no gauge if the entry is faulty.
GaugeRef gaugeNamedBy(CompileContext& context, const FieldRef& entry) {
    using enum Gauge::Owner;
    Gauge::Owner owner = System;
    int object = (entry / "system").value().toBool() ? 0 : kNone;
    for (const auto& [key, kind, ownerOfKind] : {std::tuple{"queue", SymbolKind::Queue, Queue},
                                                 {"resource", SymbolKind::Resource, Resource},
                                                 {"entity", SymbolKind::EntityType, Entity},
                                                 {"module", SymbolKind::Module, Module}}) {
        if (const Symbol* symbol = context.lookUp(entry / key, kind)) {
            owner = ownerOfKind;
            object =
                owner == Module ? context.meterOf(entry / key, context.model.indexOf(symbol->owner)) : symbol->index;
        }
    }
    const auto gauge = std::ranges::find_if(
        gauges(), [&](const Gauge& one) { return one.owner == owner && (entry / "measure").value() == one.key; });
    return gauge != gauges().end() && object != kNone ? GaugeRef{&*gauge, object} : GaugeRef();
}

void compileGauge(FieldCompiler& fields, const FieldRef& entry, StatisticInfo& statistic) {
    CompileContext& context = fields.context();
    statistic.gauge = gaugeNamedBy(context, entry);
    const Gauge* gauge = statistic.gauge.gauge;
    if (gauge != nullptr && gauge->measure == Measure::Observed) {
        statistic.record = context.tap(statistic.gauge);
        statistic.detail = compileDetail(fields, entry, {DetailInfo::Of::Record, statistic.record});
        context.program.records[statistic.record].detail = statistic.detail;
    } else if (gauge != nullptr) {
        statistic.detail = compileDetail(fields, entry, {DetailInfo::Of::Gauge, 0, statistic.gauge});
        if (gauge->measure == Measure::Final && statistic.detail != kNone &&
            context.program.details[statistic.detail].hasSpread()) {
            context.error(
                entry / "measure", "wrong_value",
                QT_TRANSLATE_NOOP("Engine",
                                  "This is one figure for the run, so it has no percentiles, threshold or histogram."));
        }
    }
}

}  // namespace

int compileDetail(FieldCompiler& fields, const FieldRef& object, DetailInfo detail) {
    if (asksFor(object, "percentiles")) {
        compilePercentiles(fields, object / "percentiles", detail);
    }
    if (asksFor(object, "threshold")) {
        detail.threshold = fields.resolver().setting(object / "threshold");
    }
    if (asksFor(object, "histogram")) {
        compileHistogram(fields, object / "histogram", detail);
    }
    if (asksFor(object, "period")) {
        compilePeriods(fields, object, detail);
    }
    if (!detail.hasSpread() && detail.periods == 0) {
        return kNone;
    }
    std::vector<DetailInfo>& details = fields.context().program.details;
    details.push_back(std::move(detail));
    return static_cast<int>(details.size()) - 1;
}

void compileStatistics(FieldCompiler& fields) {
    CompileContext& context = fields.context();
    for (const Symbol& symbol : context.symbols.all(SymbolKind::Statistic)) {
        StatisticInfo& statistic = context.program.statistics[symbol.index];
        const FieldRef entry = {context.ownerOf(symbol), {}};
        if (statistic.isOutput) {
            statistic.value = fields.operand(entry / "output", Scope::System);
        } else if (statistic.average != kNone) {
            statistic.value = fields.operand(entry / "time_average", Scope::TimeAverage);
            statistic.detail = compileDetail(fields, entry, {DetailInfo::Of::Average, statistic.average});
        } else if (statistic.frequency != kNone) {
            compileFrequency(fields, entry, statistic.frequency);
            statistic.detail = compileDetail(fields, entry, {DetailInfo::Of::Frequency, statistic.frequency});
        } else {
            compileGauge(fields, entry, statistic);
        }
    }
}

}  // namespace sojourn
