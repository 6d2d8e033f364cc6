#include "engine/run/experiment.h"

#include "engine/run/watched_run.h"

#include <thread>

namespace sojourn {
namespace {

constexpr double kMostKeptValues = 2e8;

/// False if it was given up.
template <class Run>
bool runToEnd(Run& run, const std::function<bool()>& goOn) {
    while (goOn()) {
        if (std::uint64_t moves = kMovesAtOnce; run.advance(kInfinity, moves) == Replication::Stop::Finished) {
            return true;
        }
    }
    return false;
}

void summarize(Statistic& row, StudentT studentT) {
    std::vector<double> known;
    std::ranges::copy_if(row.values, std::back_inserter(known), [](double value) { return !std::isnan(value); });
    row.mean = meanOf(known);
    if (row.values.size() > 1) {
        row.halfWidth = std::isfinite(row.mean) ? halfWidth(known, studentT) : kNoValue;
    }
}

}  // namespace

Experiment::Experiment(std::shared_ptr<const Program> program, int firstToShare)
    : program_(std::move(program)),
      next_(firstToShare),
      planned_(program_->settings.replications),
      files_(program_->outputFiles) {}

/// Replications that depend on each other run one at a time. False if this one is not to run.
bool Experiment::awaitTurn(int replication, const std::function<bool()>& goOn) const {
    while (program_->replicationsDepend && finished_ < replication - 1) {
        if (hasFailed() || !goOn()) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return replication <= planned_;
}

void Experiment::work(const std::function<bool()>& goOn) {
    bool isWanted = !program_->replicationsDepend || !hasWorker_.exchange(true);
    if (!isWanted) {
        return;
    }
    for (int number = next_++; isWanted && awaitTurn(number, goOn); number = next_++) {
        Output output;
        attempt(number, [&] {
            Replication replication(*program_, number,
                                    program_->replicationsDepend && number > 1 ? &earlier_ : nullptr);
            replication.setFiles(&files_);
            replication.setOutput(&output);
            isWanted = runToEnd(replication, [&] { return number < firstFailed_ && goOn(); });
            if (isWanted) {
                add(replication);
            }
        });
        addOutput(number, output);
        isWanted &= !hasFailed();
    }
}

void Experiment::attempt(int replication, const std::function<void()>& run) {
    Problem problem;
    try {
        run();
        return;
    } catch (const Failure& failure) {
        problem = failure.problem();
    } catch (const std::bad_alloc&) {
        problem = {Severity::Error,
                   "out_of_memory",
                   {},
                   {QT_TRANSLATE_NOOP("Engine", "There is not enough memory for replication %1."), {replication}}};
    }
    const std::scoped_lock lock(mutex_);
    if (replication < firstFailed_) {
        firstFailed_ = replication;
        failure_ = std::move(problem);
    }
}

void Experiment::prepareRows(const Replication& finished) {
    const int replications = program_->settings.replications;
    std::vector<RowName> names;
    figuresOf(finished, &names);
    if (static_cast<double>(names.size()) * replications > kMostKeptValues) {
        throw Failure(
            {Severity::Error,
             "too_large",
             Place(program_->model.run(), {"replications"}),
             {QT_TRANSLATE_NOOP("Engine", "%1 replications of %2 statistics are more than the limit of %3 values."),
              {replications, names.size(), kMostKeptValues}}});
    }
    std::vector<Statistic> rows;
    rows.reserve(names.size());
    for (RowName& name : names) {
        rows.push_back({std::move(name), kNoValue, kNoValue, kNoValue, kNoValue, 0,
                        std::vector<double>(program_->replicationsDepend ? 0 : replications)});
    }
    rows_ = std::move(rows);
}

void Experiment::add(const Replication& finished) {
    const std::vector<RowFigure> figures = figuresOf(finished);
    const RunState& run = finished.state();
    files_.finish(run.replication);
    const std::scoped_lock lock(mutex_);
    if (rows_.empty()) {
        prepareRows(finished);
    }
    for (std::size_t i = 0; i < figures.size(); ++i) {
        Statistic& row = rows_[i];
        row.values.resize(std::max<std::size_t>(row.values.size(), run.replication));
        row.values[run.replication - 1] = figures[i].value;
        row.min = std::fmin(row.min, figures[i].min);
        row.max = std::fmax(row.max, figures[i].max);
        row.count += figures[i].count;
        row.halfWidth = figures[i].halfWidth;
    }
    if (program_->replicationsDepend) {
        planned_ = static_cast<int>(earlier_.planned = run.plannedReplications);
        earlier_.outputs.resize(run.outputs.size());
        for (std::size_t i = 0; i < run.outputs.size(); ++i) {
            earlier_.outputs[i].push_back(run.outputs[i]);
        }
    }
    warnings_.add(finished);
    ++finished_;
}

void Experiment::addOutput(int replication, const Output& output) {
    if (program_->scripts.printedKinds.empty()) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    if (replication == firstFailed_) {
        outputOfFailure_ = output;
    }
    // Lines that come after the limit in any case are not kept until their turn.
    earlyLines_ += output.lines().size();
    earlyOutputs_[replication] = output;
    for (auto last = earlyOutputs_.rbegin(); earlyLines_ - last->second.lines().size() > Output::kMostLines;
         last = earlyOutputs_.rbegin()) {
        earlyLines_ -= last->second.lines().size();
        earlyOutputs_.erase(last->first);
    }
    for (; earlyOutputs_.contains(nextOutput_); ++nextOutput_) {
        const auto next = earlyOutputs_.extract(nextOutput_);
        earlyLines_ -= next.mapped().lines().size();
        output_.append(next.mapped());
    }
}

Results Experiment::takeResults() {
    if (hasFailed()) {
        throw Failure(failure_);
    }
    const Program& program = *program_;
    const RunSettings& settings = program.settings;
    Results results{.model = program.model,
                    .units = program.clock.units,
                    .replications = finished_,
                    .seed = settings.seed,
                    .warmup = program.clock.inUnits(settings.warmup),
                    .statistics = std::move(rows_),
                    .warnings = warnings_.problems(program)};
    if (settings.length != kInfinity) {
        results.length = program.clock.inUnits(settings.length);
    }
    results.writtenFiles = files_.commit();
    results.output = output_.lines();
    if (output_.isCut()) {
        results.warnings.push_back(
            {Severity::Warning,
             "output_cut",
             {},
             {QT_TRANSLATE_NOOP("Engine", "The methods printed more than is kept. The first %1 lines are here."),
              {results.output.size()}}});
    }
    results.warnings.insert(results.warnings.end(), program.warnings.begin(), program.warnings.end());
    for (Statistic& row : results.statistics) {
        summarize(row, program.rules.studentT);
    }
    std::erase_if(results.statistics, [](const Statistic& row) { return row.isOfRareState && row.mean == 0; });
    return results;
}

Results runAll(const std::shared_ptr<const Program>& program, const RunOptions& options) {
    const int replications = program->settings.replications;
    Experiment experiment(program, options.series ? 2 : 1);
    const auto report = [&] {
        if (options.progress) {
            options.progress(experiment.finishedCount(), replications);
        }
        return true;
    };
    std::shared_ptr<const Series> series;
    {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < std::min(options.threads, replications); ++thread) {
            others.emplace_back([&] { experiment.work([] { return true; }); });
        }
        if (options.series) {
            std::optional<WatchedRun> first;
            experiment.attempt(1, [&] {
                runToEnd(first.emplace(*program, experiment.files()), report);
                series = first->series();
                experiment.add(first->replication());
            });
            experiment.addOutput(1, first ? first->output() : Output());
        }
        experiment.work(report);
    }
    if (experiment.hasFailed() && options.beforeFailure) {
        options.beforeFailure(experiment.outputOfFailure());
    }
    Results results = experiment.takeResults();
    results.series = std::move(series);
    return results;
}

}  // namespace sojourn
