#include "engine/run/run_warnings.h"

#include "engine/run/deadlock.h"

namespace sojourn {

void RunWarnings::note(Total& total, double count) {
    total.count += count;
    total.replications += 1;
}

void RunWarnings::add(const Replication& finished) {
    const RunState& run = finished.state();
    for (const auto& [key, count] : run.notices) {
        note(notices_[key], count);
    }
    for (ResourceId id = 0; id < std::ssize(run.resources); ++id) {
        if (const double units = run.resources[id].abandoned.value(); units > 0) {
            note(neverReleased_[id], units);
        }
    }
    for (int queue = 0; finished.ranOutOfEvents() && queue < std::ssize(run.queues); ++queue) {
        if (const double waiting = run.queues[queue].length.value();
            waiting > 0 && !run.program->queues[queue].isForRepairs) {
            note(leftWaiting_[queue], waiting);
        }
    }
    for (ResourceId id = 0; finished.ranOutOfEvents() && id < std::ssize(run.downtime.care); ++id) {
        // A run does not go on for the sake of a repair, so one that is interrupted need not be stuck.
        const auto isEntity = [&](const Interrupted& lost) { return run.entities[lost.entity].type != kNone; };
        if (const auto count = std::ranges::count_if(run.downtime.care[id].interrupted, isEntity); count > 0) {
            note(leftInterrupted_[id], static_cast<double>(count));
        }
    }
    if (std::vector<Problem> deadlocks = deadlocksOf(run, finished.ranOutOfEvents());
        !deadlocks.empty() && (deadlocked_++ == 0 || run.replication < firstDeadlocked_)) {
        deadlocks_ = std::move(deadlocks);
        firstDeadlocked_ = run.replication;
    }
    std::map<SiteId, double> suspended;
    for (const Chain& chain : run.scripts.chains.all()) {
        if (chain.isSuspended()) {
            suspended[run.program->scripts.siteAt(chain.stack.at)] += 1;
        }
    }
    for (const auto& [site, count] : suspended) {
        note(stillSuspended_[site], count);
    }
    replications_ += 1;
    endedInWarmup_ += finished.hasWarmedUp() ? 0 : 1;
}

std::vector<Problem> RunWarnings::problems(const Program& program) const {
    std::vector<Problem> problems;
    const auto warn = [&](const char* code, const Place& place, const char* pattern, const Total& total) {
        Message message(pattern, {total.count});
        if (replications_ > 1) {
            message = {QT_TRANSLATE_NOOP("Engine", "%1 (In %2 of %3 replications.)"),
                       {message, total.replications, replications_}};
        }
        problems.push_back({Severity::Warning, code, place, message});
    };
    for (Problem deadlock : deadlocks_) {
        deadlock.message = deadlocked_ > 1
                               ? Message(QT_TRANSLATE_NOOP("Engine", "%1 (%2 replications ended with one.)"),
                                         {deadlock.message, deadlocked_})
                               : deadlock.message;
        problems.push_back(std::move(deadlock));
    }
    if (endedInWarmup_ > 0) {
        warn("ended_in_warmup", Place(program.model.run(), {"warmup"}),
             QT_TRANSLATE_NOOP(
                 "Engine",
                 "The run ended before the warm-up did, so its statistics were never cleared and cover the whole run."),
             {0, endedInWarmup_});
    }
    for (const auto& [key, total] : notices_) {
        if (const Place& place = program.sites[key.first]; key.second == Notice::NegativeTime) {
            warn("negative_time", place,
                 QT_TRANSLATE_NOOP("Engine",
                                   "Negative times counted as 0, which raises the mean. Number of such times: %1."),
                 total);
        } else if (key.second == Notice::NothingToSplit) {
            warn("nothing_to_split", place,
                 QT_TRANSLATE_NOOP("Engine",
                                   "Entities that were no temporary batch passed unchanged. Number of them: %1."),
                 total);
        } else {
            warn("dropped_fraction", place,
                 QT_TRANSLATE_NOOP("Engine",
                                   "Values that were not whole numbers were rounded down. Number of such values: %1."),
                 total);
        }
    }
    for (const auto& [id, total] : neverReleased_) {
        warn("never_released", program.sites[program.resources[id].site],
             QT_TRANSLATE_NOOP(
                 "Engine",
                 "Entities were disposed without releasing it. Units still busy for that reason at the end: %1."),
             total);
    }
    for (const auto& [queue, total] : leftWaiting_) {
        warn("left_waiting", program.sites[program.queues[queue].site],
             QT_TRANSLATE_NOOP("Engine",
                               "No event was left that could serve the queue. Entities that would wait for ever: %1."),
             total);
    }
    for (const auto& [id, total] : leftInterrupted_) {
        warn("left_waiting", program.sites[program.resources[id].site],
             QT_TRANSLATE_NOOP(
                 "Engine",
                 "No event was left that could give it back. Interrupted entities that would wait for ever: %1."),
             total);
    }
    for (const auto& [site, total] : stillSuspended_) {
        warn("still_suspended", program.sites[site],
             QT_TRANSLATE_NOOP("Engine", "Runs of this method that were still suspended here at the end: %1."), total);
    }
    return problems;
}

}  // namespace sojourn
