#include "app/cli/command_line.h"

#include "app/cli/call.h"
#include "engine/compile/compiler.h"
#include "engine/file/model_file.h"
#include "engine/model/reference.h"
#include "engine/results/results_text.h"
#include "engine/run/experiment.h"
#include "engine/table/refused_folders.h"
#include "engine/version.h"
#include "widgets/report/report.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QIODevice>
#include <QScopeGuard>

namespace sojourn {
namespace {

class Command {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    explicit Command(const Terminal& terminal) : terminal_(terminal) {}

    ExitStatus run(const QStringList& arguments) {
        try {
            return carryOut(Call::parse(arguments));
        } catch (const Failure& failure) {
            tell(failure.problem());
            if (onFailure_ == ExitStatus::WrongCall) {
                say(tr("See sojourn-cli --help."));
            }
            return onFailure_;
        }
    }

private:
    ExitStatus carryOut(const Call& call) {
        switch (call.command) {
        case Call::Command::Help:
            print(Call::help().toUtf8());
            break;
        case Call::Command::Version:
            print(("sojourn-cli " + version() + '\n').toUtf8());
            break;
        case Call::Command::Reference:
            print(referenceText().toUtf8());
            break;
        default:
            return checkOrRun(call);
        }
        return ExitStatus::Done;
    }

    ExitStatus checkOrRun(const Call& call) {
        source_ = call.modelPath;
        onFailure_ = ExitStatus::BadInput;
        Model model = loadModel(call.modelPath);
        onFailure_ = ExitStatus::WrongCall;
        call.applyTo(model);
        onFailure_ = ExitStatus::RunFailed;
        const Compilation compilation = compile(model, call.access);
        if (!compilation.program || call.command == Call::Command::Check) {
            std::ranges::for_each(compilation.problems, [this](const Problem& problem) { tell(problem); });
        }
        if (!foldersToAllow(model, call.access, compilation.problems).isEmpty()) {
            say(tr("If you trust the model, allow the folder with --allow-folder."));
        }
        if (!compilation.program) {
            return ExitStatus::BadInput;
        }
        if (call.command == Call::Command::Check) {
            print((tr("%1: no errors.").arg(source_) + '\n').toUtf8());
        } else {
            requireOwnFiles(call, *compilation.program);
            deliver(call, simulate(call, compilation.program));
        }
        return ExitStatus::Done;
    }

    void requireOwnFiles(const Call& call, const Program& program) {
        QStringList used = program.inputFiles;
        std::ranges::transform(program.outputFiles, std::back_inserter(used), &OutputFileInfo::path);
        const auto resolved = [](const QString& path) {
            std::error_code ignored;
            return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored);
        };
        for (const QString& report : call.reports) {
            if (std::ranges::find(used, resolved(report), resolved) != used.end()) {
                onFailure_ = ExitStatus::WrongCall;
                throw Failure("wrong_call", tr("The report would replace \"%1\", which the model uses.").arg(report));
            }
        }
    }

    Results simulate(const Call& call, const std::shared_ptr<const Program>& program) const {
        constexpr int kProgressMilliseconds = 250;
        RunOptions options{call.threads, std::ranges::any_of(call.reports, reportNeedsCharts)};
        QElapsedTimer sinceShown;
        sinceShown.start();
        qsizetype shownWidth = 0;
        options.progress = [&](int finished, int replications) {
            if (terminal_.showsProgress && sinceShown.hasExpired(kProgressMilliseconds)) {
                const QString text = tr("Finished %1 of %2 replications").arg(finished).arg(replications);
                terminal_.messages.write((text + '\r').toUtf8());
                shownWidth = text.size();
                sinceShown.restart();
            }
        };
        options.beforeFailure = [this](const Output& output) {
            constexpr std::size_t kLastLines = 20;
            for (const OutputLine& line : std::span(output.lines()).last(std::min(output.lines().size(), kLastLines))) {
                terminal_.messages.write(outputText(line, false).toUtf8());
            }
        };
        const auto wipeProgress = qScopeGuard(
            [&] { terminal_.messages.write(shownWidth > 0 ? QByteArray(shownWidth, ' ') + '\r' : QByteArray()); });
        Results results = runAll(program, options);
        results.overrides = call.assignments;
        return results;
    }

    void deliver(const Call& call, const Results& results) const {
        print(call.format == Call::Format::Text   ? resultsText(results).toUtf8()
              : call.format == Call::Format::Json ? resultsJson(results)
                                                  : resultsCsv(results));
        std::ranges::for_each(results.warnings, [this](const Problem& warning) { tell(warning); });
        for (const QString& path : call.reports) {
            writeReport(results, path);
        }
    }

    void print(const QByteArray& text) const {
        if (terminal_.results.write(text) != text.size()) {
            throw Failure("cannot_write",
                          tr("The results cannot be written: %1.").arg(terminal_.results.errorString()));
        }
    }

    void say(const QString& line) const { terminal_.messages.write((line + '\n').toUtf8()); }

    void tell(const Problem& problem) const {
        const QString pattern = problem.severity == Severity::Error ? tr("%1: error: %2") : tr("%1: warning: %2");
        say(pattern.arg(source_, problem.describe().translated()));
    }

    const Terminal& terminal_;
    QString source_ = "sojourn-cli";
    ExitStatus onFailure_ = ExitStatus::WrongCall;
};

}  // namespace

ExitStatus runCommandLine(const QStringList& arguments, const Terminal& terminal) {
    return Command(terminal).run(arguments);
}

bool drawsCharts(const QStringList& arguments) {
    try {
        return std::ranges::any_of(Call::parse(arguments).reports, reportNeedsCharts);
    } catch (const Failure&) {
        return false;
    }
}

}  // namespace sojourn
