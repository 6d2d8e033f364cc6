#include "engine/runtime/status/statistic_status.h"

#include "engine/runtime/accounts.h"
#include "engine/runtime/measuring/details.h"
#include "engine/runtime/measuring/gauge_readings.h"
#include "engine/statistics/half_width.h"

namespace sojourn {
namespace {

/// Stands for a half width that cannot be trusted yet, so that "until the half width is small" goes on.
constexpr double kUnknownHalfWidth = 2e20;

double knownOrHuge(double halfWidth) {
    return std::isnan(halfWidth) ? kUnknownHalfWidth : halfWidth;
}

/// With no observation each is 0, as in Arena.
double recordStatus(const RunState& run, const RecordState& record, Status status) {
    const Tally& tally = record.observations;
    const auto count = static_cast<double>(tally.count());
    switch (status) {
    case Status::Counter:
        return record.count;
    case Status::TallyCount:
        return count;
    case Status::TallyHalfWidth:
        return count < kFewestObservations
                   ? kUnknownHalfWidth
                   : knownOrHuge(tally.min() == tally.max()
                                     ? 0
                                     : batchHalfWidth(tally.batches().means(), run.program->rules.studentT));
    case Status::TallyBatches:
        return static_cast<double>(tally.batches().means().size());
    case Status::TallyBatchSize:
        return tally.batches().size();
    case Status::TallyDeviation: {
        const double offset = tally.sum() - count * record.first;
        return count < 2 ? 0 : std::sqrt(std::max(0.0, record.squares - offset * offset / count) / (count - 1));
    }
    case Status::TallyMean:
        return count > 0 ? tally.sum() / count : 0;
    case Status::TallyMin:
        return count > 0 ? tally.min() : 0;
    case Status::TallyMax:
        return count > 0 ? tally.max() : 0;
    default:
        return count > 0 ? record.last : 0;
    }
}

double levelStatus(const RunState& run, const LevelView& view, Status status) {
    const Level steady(view.constant);
    const Level& level = view.level != nullptr ? *view.level : steady;
    const double elapsed = run.now - run.statisticsStart;
    switch (status) {
    case Status::LevelMean:
        return elapsed > 0 && view.level != nullptr ? level.areaAt(run.now) / elapsed / view.unit : view.value();
    case Status::LevelHalfWidth:
        return view.level != nullptr ? knownOrHuge(halfWidthOf(run, level) / view.unit) : 0;
    case Status::LevelBatches:
        return static_cast<double>(level.batches().means().size());
    case Status::LevelBatchSize:
        return run.program->clock.inUnits(level.batches().size());
    case Status::LevelMin:
        return level.min() / view.unit;
    case Status::LevelMax:
        return level.max() / view.unit;
    default:
        return view.value();
    }
}

double frequencyStatus(const RunState& run, const StatisticInfo& statistic, Status status, Parameters arguments) {
    const Program& program = *run.program;
    const std::vector<FrequencyInfo::Range>& ranges = program.frequencies[statistic.frequency].categories;
    const StateClock& clock = run.frequencies[statistic.frequency];
    const double total = run.now - run.statisticsStart;
    const double included = includedTime(run, statistic.frequency);
    if (arguments.size() == 1) {
        return status == Status::FrequencyCategories
                   ? static_cast<double>(ranges.size())
                   : program.clock.inUnits(status == Status::FrequencyTotal ? total : included);
    }
    const auto category = static_cast<int>(
        program.cellAt(statistic.name, {static_cast<std::uint32_t>(ranges.size())}, arguments.subspan(1)));
    const auto [time, spells] = clock.totalAt(run.now, category);
    switch (status) {
    case Status::FrequencyMean:
        return spells > 0 ? program.clock.inUnits(time) / spells : 0;
    case Status::FrequencyCount:
        return spells;
    case Status::FrequencyTime:
        return program.clock.inUnits(time);
    case Status::FrequencyPercent:
        return total > 0 ? 100 * time / total : 0;
    case Status::FrequencyRestricted:
        return included > 0 && !ranges[category].isExcluded ? 100 * time / included : 0;
    default:
        return ranges[category].isOneValue ? ranges[category].upTo : ranges[category].above;
    }
}

double costStatus(const RunState& run, const Function& function) {
    const Costs costs = costsAt(run, run.now);
    switch (function.status) {
    case Status::CategoryCost:
        return costs.category[static_cast<std::size_t>(function.constant)];
    case Status::EntityCost:
        return costs.holding + costs.busy + costs.usage;
    case Status::BusyCost:
        return costs.busy;
    case Status::IdleCost:
        return costs.idle;
    case Status::UsageCost:
        return costs.usage;
    case Status::ResourceCost:
        return costs.busy + costs.idle + costs.usage;
    default:
        return costs.total();
    }
}

}  // namespace

double statisticStatus(const RunState& run, const Function& function, Parameters arguments) {
    const Status status = function.status;
    if (isAmong(status, Status::CategoryCost, Status::SystemCost)) {
        return costStatus(run, function);
    }
    const auto named = static_cast<std::size_t>(arguments[0]) - 1;
    if (status <= Status::Counter) {
        return recordStatus(run, run.records[named], status);
    }
    if (status <= Status::LevelValue) {
        return levelStatus(run, levelOf(run, run.program->levels[named]), status);
    }
    if (status <= Status::FrequencyValue) {
        return frequencyStatus(run, run.program->statistics[named], status, arguments);
    }
    if (status == Status::OutputValue) {
        return run.outputs[named];
    }
    return run.earlier != nullptr ? knownOrHuge(halfWidth(run.earlier->outputs[named], run.program->rules.studentT))
                                  : kUnknownHalfWidth;
}

}  // namespace sojourn
