#include "app/window/run_handler.h"

#include "app/window/dialogs.h"
#include "app/window/workspace.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "engine/compile/compiler.h"
#include "engine/table/refused_folders.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/problems/problem_style.h"
#include "widgets/problems/problems_list.h"
#include "widgets/results/results_view.h"

#include <algorithm>
#include <utility>

namespace sojourn {
namespace {

bool sameButForPosition(const Object& one, const Object& other) {
    const auto unplaced = [](const Object& object) {
        return withValueAt(object.fields, {"at"}, QJsonValue::Undefined);
    };
    return one.fields == other.fields || unplaced(one) == unplaced(other);
}

bool sameButForLayout(const Model& one, const Model& other) {
    for (std::size_t index = 0; index < kKindCount; ++index) {
        const auto kind = static_cast<Kind>(index);
        if (!std::ranges::equal(one.objects(kind), other.objects(kind), sameButForPosition)) {
            return false;
        }
    }
    return true;
}

QString cannotRunText() {
    return RunHandler::tr("The model has errors, so it cannot run. Click a problem to go to it.");
}

QString readingText() {
    return RunHandler::tr("Reading the model's tables...");
}

bool readsFiles(const Model& model) {
    return std::ranges::any_of(model.objects(Kind::Table),
                               [](const Object& table) { return table.fields.contains(u"file"); });
}

}  // namespace

RunHandler::RunHandler(Document& document, Workspace& workspace)
    : document_(document), workspace_(workspace), debugger_(controller_, workspace) {
    connect(&controller_, &RunController::snapshotTaken, this, &RunHandler::showSnapshot);
    connect(&controller_, &RunController::finished, this, &RunHandler::showResults);
    connect(&controller_, &RunController::failed, this, &RunHandler::showFailure);
    connect(&document, &Document::modelReset, this, &RunHandler::forgetRun);
    connect(&document, &Document::modelChanged, this, &RunHandler::followEdit);
}

void RunHandler::run() {
    whenLoaded([this] { controller_.run(); });
}

void RunHandler::fastForward() {
    whenLoaded([this] { controller_.fastForward(); });
}

void RunHandler::step() {
    if (debugger_.isHalted()) {
        debugStep(DebugStep::Over);
    } else {
        whenLoaded([this] { controller_.step(); });
    }
}

void RunHandler::debugStep(DebugStep step) {
    whenLoaded([this, step] { controller_.debugStep(step); });
}

void RunHandler::stop() {
    firstOrder_ = nullptr;
    ++loadNumber_;
    workspace_.retract(readingText());
    controller_.stop();
    workspace_.canvas().clearAnimation();
}

void RunHandler::whenLoaded(std::function<void()> order) {
    workspace_.commitTyping();
    if (controller_.state() != RunController::State::Idle) {
        order();
        return;
    }
    if (std::exchange(firstOrder_, std::move(order))) {
        return;
    }
    workspace_.problems().setRunProblems({});
    if (!readsFiles(document_.model())) {
        load(document_.model(), compile(document_.model(), document_.fileAccess()));
        return;
    }
    workspace_.notify(readingText());
    loader_.start([this, model = document_.model(), access = document_.fileAccess(), number = loadNumber_] {
        QMetaObject::invokeMethod(this, [this, model, number, compilation = compile(model, access)] {
            if (number == loadNumber_) {
                load(model, compilation);
            }
        });
    });
}

void RunHandler::load(const Model& model, const Compilation& compilation) {
    const std::function<void()> order = std::exchange(firstOrder_, nullptr);
    workspace_.retract(readingText());
    const QStringList folders = foldersToAllow(model, document_.fileAccess(), compilation.problems);
    if (!folders.isEmpty() && askToAllowFolders(workspace_.problems(), folders)) {
        std::ranges::for_each(folders, [this](const QString& folder) { document_.allowFolder(folder); });
        whenLoaded(order);
        return;
    }
    // A file can change with no edit, so the list of problems may be out of date.
    if (compilation.program == nullptr || hasErrors(document_.problems())) {
        document_.checkAgain();
    }
    if (compilation.program == nullptr) {
        workspace_.showPage(workspace_.problems());
        workspace_.notify(cannotRunText());
        return;
    }
    forgetRun();
    runningModel_ = model;
    debugger_.beginRun(runningModel_);
    controller_.load(compilation.program);
    workspace_.showPage(workspace_.charts());
    workspace_.notify({});
    order();
    followEdit();
}

void RunHandler::showSnapshot(const Snapshot& snapshot) {
    workspace_.canvas().showSnapshot(snapshot);
    if (snapshot.series != series_) {
        series_ = snapshot.series;
        workspace_.charts().setSeries(series_);
    }
}

void RunHandler::showResults(const std::shared_ptr<const Results>& results) {
    workspace_.canvas().clearAnimation();
    if (results->series != nullptr) {
        workspace_.charts().setSeries(results->series);
    }
    setResults(results);
    followEdit();
    workspace_.problems().setRunProblems(results->warnings);
    workspace_.showPage(workspace_.results());
    workspace_.notify(std::ranges::all_of(results->warnings, isRoutine)
                          ? tr("The run has finished. Its charts are still under Charts.")
                          : tr("The run has finished, with warnings. See Problems."));
}

void RunHandler::showFailure(const Problem& problem) {
    workspace_.canvas().clearAnimation();
    workspace_.canvas().setRunError(problem);
    workspace_.problems().setRunProblems({problem});
    workspace_.showPage(workspace_.problems());
    workspace_.notify(tr("The run stopped with an error."));
}

void RunHandler::followEdit() {
    workspace_.retract(cannotRunText());
    const bool isEdited = !sameButForLayout(runningModel_, document_.model());
    if (isEdited) {
        // The edit may have mended it.
        workspace_.canvas().setRunError(std::nullopt);
    }
    if (results_ != nullptr) {
        workspace_.results().setOutdated(isEdited);
    } else if (controller_.state() != RunController::State::Idle && isEdited) {
        workspace_.notify(tr("This run uses the model as it was. Stop it and run again to use your changes."));
    }
}

void RunHandler::forgetRun() {
    stop();
    debugger_.forgetRun();
    workspace_.canvas().setRunError(std::nullopt);
    series_ = nullptr;
    workspace_.charts().setSeries(nullptr);
    setResults(nullptr);
}

void RunHandler::setResults(std::shared_ptr<const Results> results) {
    results_ = std::move(results);
    workspace_.results().setResults(results_);
    Q_EMIT resultsChanged();
}

}  // namespace sojourn
