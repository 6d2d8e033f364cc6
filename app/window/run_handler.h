#pragma once

#include "app/run/run_controller.h"
#include "app/window/debug_handler.h"

#include <QThreadPool>

#include <functional>

namespace sojourn {

class Document;
class Workspace;
struct Compilation;

/// Runs the document's model, and feeds the canvas, the charts, the results and the problems list from the run.
class RunHandler : public QObject {
    Q_OBJECT

public:
    RunHandler(Document& document, Workspace& workspace);

    RunController& controller() { return controller_; }
    DebugHandler& debugger() { return debugger_; }
    /// Of the latest run; null unless it came to its end.
    const std::shared_ptr<const Results>& results() const { return results_; }

    /// These four begin a run if there is none. A model with errors shows its problems instead.
    void run();
    void fastForward();
    /// Over a statement while the run is halted in a method, and otherwise one event.
    void step();
    void debugStep(DebugStep step);
    void stop();

Q_SIGNALS:
    void resultsChanged();

private:
    /// Calls `order` once a run is loaded, which is later if files must be read, and never if the model has errors.
    void whenLoaded(std::function<void()> order);
    void load(const Model& model, const Compilation& compilation);
    void showSnapshot(const Snapshot& snapshot);
    void showResults(const std::shared_ptr<const Results>& results);
    void showFailure(const Problem& problem);
    void followEdit();
    void forgetRun();
    void setResults(std::shared_ptr<const Results> results);

    Document& document_;
    Workspace& workspace_;
    RunController controller_;
    DebugHandler debugger_;
    Model runningModel_;
    std::shared_ptr<const Series> series_;
    std::shared_ptr<const Results> results_;
    std::function<void()> firstOrder_;  ///< Set while a run is being loaded.
    std::uint64_t loadNumber_ = 0;
    QThreadPool loader_;  ///< Its destructor waits, so no load outlives this object.
};

}  // namespace sojourn
