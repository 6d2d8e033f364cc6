#include "engine/run/series_recorder.h"

#include "engine/runtime/accounts.h"

#include <bit>

namespace sojourn {
namespace {

std::size_t recordedVariables(const Program& program) {
    return std::min(static_cast<std::size_t>(program.averageNames.size()), Series::kMostVariables);
}

/// A large model gets fewer slices, so that its series stay quick to copy.
std::size_t slicesFor(const Program& program) {
    const std::size_t lines =
        4 * program.resources.size() + 2 * program.queues.size() + 2 * recordedVariables(program) + 1;
    return std::clamp<std::size_t>(std::bit_floor(500'000 / lines), 32, 1024);
}

}  // namespace

SeriesRecorder::SeriesRecorder(const Program& program)
    : mostSlices_(slicesFor(program)), hasWarmedUp_(program.settings.warmup == 0) {
    // Doubling must arrive at slices that fill a known length exactly.
    const double length = program.settings.length;
    const double span = length > 0 && length != kInfinity ? length * 0x1p-14 : program.clock.ticksPerUnit * 0x1p-4;
    sliceWidth_ = span / static_cast<double>(mostSlices_);
}

SeriesRecorder::Slice SeriesRecorder::read(const RunState& run, double time) {
    Slice slice;
    for (std::size_t id = 0; id < run.resources.size(); ++id) {
        for (int state = 0; state < std::ssize(run.program->resources[id].states); ++state) {
            slice.stateTimes.push_back(run.resources[id].states.lifetimeAt(time, state));
        }
    }
    for (const QueueState& queue : run.queues) {
        slice.queueAreas.push_back(queue.length.lifetimeAreaAt(time));
        slice.queuePeaks.push_back(queue.length.peak());
    }
    for (const Level& variable : std::span(run.averages).first(recordedVariables(*run.program))) {
        slice.variableAreas.push_back(variable.lifetimeAreaAt(time));
    }
    return slice;
}

void SeriesRecorder::sample(Replication& replication) {
    const double time = nextTime();
    slices_.push_back(read(replication.state(), time));
    replication.restartQueuePeaks();
    sampleCosts(replication, time);
    if (slices_.size() == mostSlices_) {
        mergePairs();
    }
}

void SeriesRecorder::sampleCosts(const Replication& replication, double time) {
    const RunState& run = replication.state();
    const Clock& clock = run.program->clock;
    if (!hasWarmedUp_ && replication.hasWarmedUp()) {
        hasWarmedUp_ = true;
        costs_.push_back({clock.inUnits(run.statisticsStart), {}});
    }
    // Reading the costs looks at every entity, so in a crowd it waits until the events since then have cost more.
    constexpr std::size_t kFewEntities = 2000;
    const std::size_t entities = run.entities.size();
    if (entities <= kFewEntities || replication.eventCount() - eventsAtLastCosts_ >= entities) {
        eventsAtLastCosts_ = replication.eventCount();
        costs_.push_back({clock.inUnits(time), costsAt(run, time)});
    }
}

void SeriesRecorder::mergePairs() {
    for (std::size_t i = 0; i < slices_.size() / 2; ++i) {
        Slice merged = std::move(slices_[2 * i + 1]);
        std::ranges::transform(merged.queuePeaks, slices_[2 * i].queuePeaks, merged.queuePeaks.begin(),
                               std::ranges::max);
        slices_[i] = std::move(merged);
    }
    slices_.resize(slices_.size() / 2);
    sliceWidth_ *= 2;

    if (costs_.size() > mostSlices_ / 2) {
        // The points on both sides of the warm-up's end stay, so that the fall to 0 stays sharp.
        std::vector<Series::CostPoint> kept;
        for (std::size_t i = 0; i < costs_.size(); ++i) {
            const auto isFall = [&](std::size_t at) {
                return at > 0 && at < costs_.size() && costs_[at].costs.total() == 0 &&
                       costs_[at - 1].costs.total() != 0;
            };
            if (i % 2 == 0 || isFall(i) || isFall(i + 1)) {
                kept.push_back(costs_[i]);
            }
        }
        costs_ = std::move(kept);
    }
}

std::shared_ptr<const Series> SeriesRecorder::series(const Replication& replication, double time) const {
    const RunState& run = replication.state();
    const Program& program = *run.program;
    auto series = std::make_shared<Series>(Series{program.clock.units, program.clock.inUnits(program.settings.warmup)});

    const Slice open = read(run, time);
    std::vector<const Slice*> slices;
    std::vector<double> ends = {0};
    for (const Slice& slice : slices_) {
        slices.push_back(&slice);
        ends.push_back(sliceWidth_ * static_cast<double>(slices.size()));
    }
    if (time > ends.back()) {
        slices.push_back(&open);
        ends.push_back(time);
    }
    const auto exactMeansOf = [&](std::vector<double> Slice::* totals, std::size_t line) {
        std::vector<double> means(slices.size());
        for (std::size_t i = 0; i < slices.size(); ++i) {
            const double before = i > 0 ? (slices[i - 1]->*totals)[line] : 0;
            means[i] = ((slices[i]->*totals)[line] - before) / (ends[i + 1] - ends[i]);
        }
        return means;
    };
    const auto meansOf = [&](std::vector<double> Slice::* totals, std::size_t line) {
        const std::vector<double> means = exactMeansOf(totals, line);
        return std::vector<float>(means.begin(), means.end());
    };

    std::ranges::transform(std::span(ends).subspan(1), std::back_inserter(series->ends),
                           [&](double end) { return program.clock.inUnits(end); });
    std::size_t line = 0;
    for (std::size_t id = 0; id < run.resources.size(); ++id) {
        const ResourceInfo& info = program.resources[id];
        Series::Resource& resource = series->resources.emplace_back(Series::Resource{info.name});
        for (int state = 0; state < std::ssize(info.states); ++state) {
            resource.states.push_back({info.states[state].name, meansOf(&Slice::stateTimes, line++),
                                       run.resources[id].states.percentAt(run.statisticsStart, time, state)});
        }
    }
    for (std::size_t id = 0; id < run.queues.size(); ++id) {
        Series::Queue& queue =
            series->queues.emplace_back(Series::Queue{program.queues[id].name, meansOf(&Slice::queueAreas, id)});
        for (const Slice* slice : slices) {
            queue.peak.push_back(static_cast<float>(slice->queuePeaks[id]));
        }
    }
    for (std::size_t id = 0; id < recordedVariables(program); ++id) {
        series->variables.push_back(
            {program.averageNames[static_cast<qsizetype>(id)], exactMeansOf(&Slice::variableAreas, id)});
    }
    series->variablesLeftOut = run.averages.size() - series->variables.size();
    series->costs = costs_;
    series->costs.push_back({program.clock.inUnits(time), costsAt(run, time)});
    return series;
}

}  // namespace sojourn
