#include "engine/runtime/measuring/gauge_readings.h"

#include "engine/runtime/accounts.h"
#include "engine/statistics/half_width.h"

namespace sojourn {
namespace {

using GaugeWhat = Gauge::What;

Quotient queueQuotient(const QueueState& queue, GaugeWhat what) {
    if (what == GaugeWhat::RenegedShare) {
        return {queue.reneged, queue.reneged + static_cast<double>(queue.waits.count())};
    }
    return {what == GaugeWhat::Balked ? queue.balked : queue.reneged};
}

Quotient resourceQuotient(const RunState& run, ResourceId id, GaugeWhat what) {
    const ResourceState& resource = run.resources[id];
    switch (what) {
    case GaugeWhat::ScheduledUtilization:
        return {resource.busyLevel.areaAt(run.now),
                quotientOf(run, {&gaugeOf(Gauge::Owner::Resource, GaugeWhat::NumberScheduled), id}).sum};
    case GaugeWhat::Overtime:
        return {run.program->clock.inUnits(resource.overtime.areaAt(run.now))};
    case GaugeWhat::NumberSeized:
        return {resource.seized};
    case GaugeWhat::BusyCost:
        return {resourceCostsAt(run, id, run.now).busy};
    case GaugeWhat::IdleCost:
        return {resourceCostsAt(run, id, run.now).idle};
    default:
        return {resourceCostsAt(run, id, run.now).usage};
    }
}

double systemTotal(const RunState& run, const Gauge& gauge) {
    if (gauge.dimension != Dimension::Cost) {
        return gauge.what == GaugeWhat::NumberIn ? static_cast<double>(run.serials - run.serialsAtStart)
                                                 : static_cast<double>(run.numberOut);
    }
    const Costs costs = costsAt(run, run.now);
    switch (gauge.what) {
    case GaugeWhat::BusyCost:
        return costs.busy;
    case GaugeWhat::IdleCost:
        return costs.idle;
    case GaugeWhat::UsageCost:
        return costs.usage;
    case GaugeWhat::CategoryCost:
        return costs.category[indexOf(gauge.allocation)];
    default:
        return costs.total();
    }
}

LevelView resourceLevel(const RunState& run, const ResourceState& resource, GaugeWhat what) {
    switch (what) {
    case GaugeWhat::NumberBusy:
        return {&resource.busyLevel};
    case GaugeWhat::NumberScheduled:
        return {resource.capacityVaries ? &resource.scheduled : nullptr, 1, resource.capacity};
    case GaugeWhat::NumberFailed:
        return {resource.needsCare ? &run.downtime.care[resource.id].failed : nullptr};
    default:
        return resource.capacityVaries ? LevelView{&resource.utilization}
                                       : LevelView{&resource.busyLevel, std::max(resource.capacity, 1.0)};
    }
}

}  // namespace

LevelView levelOf(const RunState& run, GaugeRef ref) {
    switch (ref.gauge->owner) {
    case Gauge::Owner::Queue:
        return {&run.queues[ref.object].length};
    case Gauge::Owner::Entity:
        return {&run.entityTypes[ref.object].inside};
    case Gauge::Owner::Module:
        return {&run.meters[ref.object].inside};
    default:
        return resourceLevel(run, run.resources[ref.object], ref.gauge->what);
    }
}

LevelView levelOf(const RunState& run, const LevelRef& ref) {
    if (ref.gauge.gauge != nullptr) {
        return levelOf(run, ref.gauge);
    }
    return {&run.averages[ref.average != kNone ? ref.average : run.program->variables[ref.variable].firstAverage]};
}

Quotient quotientOf(const RunState& run, GaugeRef ref) {
    const Gauge& gauge = *ref.gauge;
    if (gauge.measure == Measure::TimeWeighted) {
        const LevelView view = levelOf(run, ref);
        const double elapsed = run.now - run.statisticsStart;
        return {view.level != nullptr ? view.level->areaAt(run.now) / view.unit
                : elapsed > 0         ? view.constant * elapsed
                                      : 0,
                elapsed};
    }
    const bool isIn = gauge.what == GaugeWhat::NumberIn;
    switch (gauge.owner) {
    case Gauge::Owner::Queue:
        return queueQuotient(run.queues[ref.object], gauge.what);
    case Gauge::Owner::Resource:
        return resourceQuotient(run, ref.object, gauge.what);
    case Gauge::Owner::Entity:
        return {isIn ? run.entityTypes[ref.object].in() : static_cast<double>(run.entityTypes[ref.object].out)};
    case Gauge::Owner::Module: {
        const MeterState& meter = run.meters[ref.object];
        return {meter.out + (isIn ? meter.inside.value() - meter.insideAtStart : 0)};
    }
    default:
        return {systemTotal(run, gauge)};
    }
}

double finalValueOf(const RunState& run, GaugeRef ref) {
    const auto [sum, divisor] = quotientOf(run, ref);
    return divisor == 0 ? kNoValue : sum / divisor.value_or(1);
}

double halfWidthOf(const RunState& run, const Level& level) {
    const Program& program = *run.program;
    if (level.changes() < kFewestObservations ||
        program.clock.inUnits(run.now - run.statisticsStart) < kShortestTimeInUnits) {
        return kNoValue;
    }
    return level.min() == level.max() ? 0 : batchHalfWidth(level.batches().means(), program.rules.studentT);
}

}  // namespace sojourn
