#include "engine/runtime/accounts.h"
#include "engine/runtime/evaluation.h"
#include "engine/runtime/measuring/details.h"
#include "engine/runtime/replication.h"

// When a replication samples, clears and closes its statistics.
namespace sojourn {
namespace {

constexpr double kFirstBatchInUnits = 0.25;

template <class Visit>
void forEachLevel(RunState& run, Visit visit) {
    for (EntityTypeState& type : run.entityTypes) {
        visit(type.inside);
    }
    for (QueueState& queue : run.queues) {
        visit(queue.length);
    }
    for (ResourceState& resource : run.resources) {
        visit(resource.busyLevel);
        visit(resource.abandoned);
        if (resource.needsCare) {
            visit(run.downtime.care[resource.id].failed);
        }
        if (resource.capacityVaries) {
            for (Level* level : {&resource.scheduled, &resource.utilization, &resource.idle, &resource.overtime}) {
                visit(*level);
            }
        }
    }
    for (MeterState& meter : run.meters) {
        visit(meter.inside);
    }
    for (StorageState& storage : run.storages) {
        visit(storage.inside);
    }
    std::ranges::for_each(run.averages, visit);
}

}  // namespace

void Replication::updateTimeAverages() {
    run_.mover = kNoEntity;
    for (const StatisticInfo& statistic : run_.program->statistics) {
        if (statistic.average == kNone) {
            continue;
        }
        if (const double value = numberOf(run_, statistic.value); value != run_.averages[statistic.average].value()) {
            run_.averages[statistic.average].set(run_.now, value);
            run_.watchers.noteChange(Watched::Average, statistic.average);
        }
    }
    sampleDetails(run_);
}

void Replication::clearStatistics() {
    run_.statisticsStart = run_.now;
    timeBatches_ = Batches(kFirstBatchInUnits * run_.program->clock.ticksPerUnit);
    forEachLevel(run_, [this](Level& level) { level.clear(run_.now, timeBatches_); });
    for (EntityTypeState& type : run_.entityTypes) {
        type.insideAtStart = type.inside.value();
        type.out = 0;
        type.disposals = EntityTypeState::Observations(keepsBatches());
    }
    for (QueueState& queue : run_.queues) {
        queue.waits = Tally(keepsBatches());
        queue.balked = queue.reneged = 0;
    }
    for (ResourceState& resource : run_.resources) {
        resource.seized = 0;
        resource.states.clear(run_.now);
    }
    for (RecordState& record : run_.records) {
        record.observations = Tally(keepsBatches());
        record.count = record.squares = 0;
    }
    for (ResourceCare& care : run_.downtime.care) {
        care.failures = 0;
        for (UnitState& unit : care.units) {
            unit.seized = 0;
            unit.states.clear(run_.now);
        }
    }
    for (MeterState& meter : run_.meters) {
        meter.insideAtStart = meter.inside.value();
        meter.out = 0;
        meter.passages = decltype(meter.passages)(keepsBatches());
    }
    for (StorageState& storage : run_.storages) {
        storage.times = Tally(keepsBatches());
    }
    clearCosts(run_);
    run_.serialsAtStart = run_.serials;
    run_.numberOut = 0;
    clearDetails(run_);
    run_.watchers.noteChangeToStatistics();
}

void Replication::passMark() {
    run_.mover = kNoEntity;
    if (run_.now >= nextBatchEnd()) {
        forEachLevel(run_, [this](Level& level) { level.closeBatch(run_.now); });
        timeBatches_.close(0);
    }
    if (run_.now >= pendingWarmup_) {
        pendingWarmup_ = kInfinity;
        clearStatistics();
        updateTimeAverages();
    }
    if (run_.now >= run_.program->settings.length) {
        end();
    }
}

void Replication::finish() {
    isFinished_ = true;
    run_.mover = kNoEntity;
    bookDetails(run_);
    for (std::size_t i = 0; i < run_.outputs.size(); ++i) {
        const StatisticInfo& statistic = run_.program->statistics[i];
        run_.outputs[i] = statistic.isOutput ? numberOf(run_, statistic.value) : 0;
    }
}

}  // namespace sojourn
