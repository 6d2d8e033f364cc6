#include "app/window/actions.h"

#include "app/window/dialogs.h"
#include "app/window/file_handler.h"
#include "app/window/method_panels.h"
#include "app/window/run_handler.h"
#include "app/window/run_status.h"
#include "app/window/workspace.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "widgets/results/results_view.h"
#include "widgets/schedule/timetable_view.h"
#include "widgets/script/breakpoint_list.h"
#include "widgets/script/method_editor.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QSlider>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

namespace sojourn {
namespace {

/// The platform's keys and `usual`, which some platforms lack. A key given twice would be ambiguous, and do nothing.
QList<QKeySequence> keysOf(QKeySequence::StandardKey standard, const QKeySequence& usual = {}) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (!usual.isEmpty() && !keys.contains(usual)) {
        keys.append(usual);
    }
    return keys;
}

bool takesEditingKeys(const QWidget* widget) {
    return widget != nullptr &&
           (widget->testAttribute(Qt::WA_InputMethodEnabled) || qobject_cast<const QTableView*>(widget) != nullptr ||
            qobject_cast<const TimetableView*>(widget) != nullptr);
}

}  // namespace

Actions::Actions(QMainWindow& window, Document& document, Workspace& workspace, FileHandler& files, RunHandler& runs)
    : window_(window),
      document_(document),
      workspace_(workspace),
      files_(files),
      runs_(runs),
      toolBar_(window.addToolBar(tr("Tool bar"))) {
    toolBar_->setObjectName("toolBar");
    toolBar_->setMovable(false);
    toolBar_->setIconSize({18, 18});
    toolBar_->toggleViewAction()->setVisible(false);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addRunMenu();
    addSpeedSlider();
    toolBar_->addWidget(new RunStatus(runs.controller(), toolBar_));
    add(window.menuBar()->addMenu(tr("&Help")), {"about", tr("&About Sojourn"), "info-circle"},
        [this] { showAbout(window_); });
}

QAction* Actions::add(QMenu* menu, const Description& description, const std::function<void()>& work) {
    QAction* action = menu->addAction(description.text);
    action->setObjectName(description.name);
    action->setShortcuts(description.keys);
    if (description.icon != nullptr) {
        action->setIcon(icon(description.icon));
    }
    if (!description.keys.isEmpty()) {
        const QString key = description.keys.front().toString(QKeySequence::NativeText);
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), key));
    }
    connect(action, &QAction::triggered, this, work);
    return action;
}

void Actions::addFileMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));
    toolBar_->addAction(
        add(menu, {"new", tr("&New"), "file-earmark-plus", keysOf(QKeySequence::New)}, [this] { files_.newModel(); }));
    toolBar_->addAction(
        add(menu, {"open", tr("&Open..."), "folder2-open", keysOf(QKeySequence::Open)}, [this] { files_.open(); }));
    QMenu* examples = menu->addMenu(icon("book"), tr("Open e&xample"));
    for (const FileHandler::Example& example : FileHandler::examples()) {
        add(examples, {"example", menuText(example.name)}, [this, example] { files_.openExample(example.path); });
    }
    menu->addSeparator();
    toolBar_->addAction(
        add(menu, {"save", tr("&Save"), "save", keysOf(QKeySequence::Save)}, [this] { files_.save(); }));
    add(menu, {"saveAs", tr("Save &as..."), nullptr, keysOf(QKeySequence::SaveAs, tr("Ctrl+Shift+S"))},
        [this] { files_.saveAs(); });

    QAction* report = add(menu, {"export", tr("&Export report..."), "file-earmark-bar-graph", {tr("Ctrl+E")}},
                          [this] { files_.exportReport(runs_.results()); });
    report->setEnabled(false);
    connect(&runs_, &RunHandler::resultsChanged, this,
            [this, report] { report->setEnabled(runs_.results() != nullptr); });
    connect(&workspace_.results(), &ResultsView::exportRequested, report, &QAction::trigger);
    toolBar_->addAction(report);

    menu->addSeparator();
    add(menu, {"quit", tr("&Quit"), nullptr, keysOf(QKeySequence::Quit, tr("Ctrl+Q"))}, [this] { window_.close(); });
}

void Actions::addEditMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    addHistory(menu);
    menu->addSeparator();
    addClipboardAction(menu, {"cut", tr("Cu&t"), "scissors", keysOf(QKeySequence::Cut)}, &CanvasView::cut);
    addClipboardAction(menu, {"copy", tr("&Copy"), "files", keysOf(QKeySequence::Copy)}, &CanvasView::copy);
    addClipboardAction(menu, {"paste", tr("&Paste"), "clipboard", keysOf(QKeySequence::Paste)}, &CanvasView::paste);
    addClipboardAction(menu, {"delete", tr("&Delete"), "trash", keysOf(QKeySequence::Delete)},
                       &CanvasView::deleteSelection);
    menu->addSeparator();
    addClipboardAction(menu, {"selectAll", tr("Select &all"), nullptr, keysOf(QKeySequence::SelectAll)},
                       &CanvasView::selectAll);
    menu->addSeparator();
    addSubmodelActions(menu);
}

void Actions::addSubmodelActions(QMenu* menu) {
    const auto addAfterCommit = [&](const Description& description, void (CanvasView::*work)()) {
        return add(menu, description, [this, work] {
            workspace_.commitTyping();
            (workspace_.canvas().*work)();
        });
    };
    addAfterCommit({"newSubmodel", tr("&New submodel"), "boxes"}, &CanvasView::newSubmodel);
    QAction* make = addAfterCommit({"makeSubmodel", tr("&Make submodel from selection"), nullptr, {tr("Ctrl+G")}},
                                   &CanvasView::makeSubmodel);
    QAction* leave =
        addAfterCommit({"leaveSubmodel", tr("&Leave submodel"), nullptr, {tr("Alt+Up")}}, &CanvasView::leaveSubmodel);
    const auto followSelection = [this, make, leave] {
        make->setEnabled(workspace_.canvas().canMakeSubmodel());
        leave->setEnabled(document_.scope().submodel != ObjectId::None);
    };
    connect(&document_, &Document::selectionChanged, make, followSelection);
    connect(&document_, &Document::scopeChanged, make, followSelection);
    followSelection();
}

void Actions::addHistory(QMenu* menu) {
    QUndoStack* history = document_.undoStack();
    const auto afterCommit = [this, history](void (QUndoStack::*step)()) {
        return [this, history, step] {
            workspace_.commitTyping();
            (history->*step)();
        };
    };
    QAction* undo = add(menu, {"undo", tr("&Undo"), "arrow-counterclockwise", keysOf(QKeySequence::Undo)},
                        afterCommit(&QUndoStack::undo));
    QAction* redo = add(menu, {"redo", tr("&Redo"), "arrow-clockwise", keysOf(QKeySequence::Redo, tr("Ctrl+Y"))},
                        afterCommit(&QUndoStack::redo));
    const auto followHistory = [history, undo, redo] {
        undo->setEnabled(history->canUndo());
        undo->setText(tr("&Undo %1").arg(menuText(history->undoText())).trimmed());
        redo->setEnabled(history->canRedo());
        redo->setText(tr("&Redo %1").arg(menuText(history->redoText())).trimmed());
    };
    connect(history, &QUndoStack::indexChanged, this, followHistory);
    followHistory();
    toolBar_->addSeparator();
    toolBar_->addActions({undo, redo});
}

/// The keys work only while the canvas has the focus. From the menu, the action goes to a focused text or table.
void Actions::addClipboardAction(QMenu* menu, const Description& description, void (CanvasView::*onCanvas)()) {
    QAction* action = add(menu, description, [this, onCanvas, key = description.keys.front()[0]] {
        QWidget* focused = window_.focusWidget();
        if (focused != &workspace_.canvas() && takesEditingKeys(focused)) {
            QKeyEvent press(QEvent::KeyPress, key.key(), key.keyboardModifiers());
            QCoreApplication::sendEvent(focused, &press);
        } else {
            (workspace_.canvas().*onCanvas)();
        }
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    workspace_.canvas().addAction(action);
}

void Actions::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    const auto addForCanvas = [&](const Description& description, void (CanvasView::*work)()) {
        return add(menu, description, [this, work] { (workspace_.canvas().*work)(); });
    };
    toolBar_->addSeparator();
    toolBar_->addActions({
        addForCanvas({"zoomIn", tr("Zoom &in"), "zoom-in", keysOf(QKeySequence::ZoomIn, tr("Ctrl+="))},
                     &CanvasView::zoomIn),
        addForCanvas({"zoomOut", tr("Zoom &out"), "zoom-out", keysOf(QKeySequence::ZoomOut)}, &CanvasView::zoomOut),
        addForCanvas({"zoomToFit", tr("Zoom to &fit"), "fullscreen", {tr("Ctrl+0")}}, &CanvasView::zoomToFit),
    });
    addForCanvas({"resetZoom", tr("&Actual size"), nullptr, {tr("Ctrl+1")}}, &CanvasView::resetZoom);
    menu->addSeparator();
    toolBar_->addAction(
        addForCanvas({"tidy", tr("&Tidy layout"), "diagram-3", {tr("Ctrl+L")}}, &CanvasView::tidyLayout));
    menu->addSeparator();
    for (const QDockWidget* dock : workspace_.docks()) {
        menu->addAction(dock->toggleViewAction());
    }
}

void Actions::addRunMenu() {
    using enum RunController::State;
    QMenu* menu = window_.menuBar()->addMenu(tr("&Run"));
    QAction* run = add(menu, {"run", tr("&Run"), nullptr, {tr("F5")}}, [this] { runs_.run(); });
    QAction* pause =
        add(menu, {"pause", tr("&Pause"), "pause-fill", {tr("F6")}}, [this] { runs_.controller().pause(); });
    QAction* step = add(menu, {"step", tr("St&ep"), "skip-end-fill", {tr("F10")}}, [this] { runs_.step(); });
    QAction* fast = add(menu, {"fastForward", tr("&Fast-forward"), "fast-forward-fill", {tr("Ctrl+F5")}},
                        [this] { runs_.fastForward(); });
    QAction* stop = add(menu, {"stop", tr("&Stop"), "stop-fill", {tr("Shift+F5")}}, [this] { runs_.stop(); });
    menu->addSeparator();
    addDebugging(menu, step);
    menu->addSeparator();
    QAction* setUp = add(menu, {"runSetUp", tr("Run set-&up"), "sliders"},
                         [this] { workspace_.showPlace({document_.model().run(), {"length"}}); });
    run->setIcon(icon("play-fill", QColor(0x00, 0x9E, 0x73)));

    const auto followState = [=](RunController::State state) {
        run->setEnabled(state != Running);
        pause->setEnabled(state == Running || state == FastForward);
        fast->setEnabled(state != FastForward);
        stop->setEnabled(state != Idle);
    };
    connect(&runs_.controller(), &RunController::stateChanged, this, followState);
    followState(Idle);

    toolBar_->addSeparator();
    toolBar_->addActions({setUp, run, pause, step, fast, stop});
    static_cast<QToolButton*>(toolBar_->widgetForAction(run))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Actions::addDebugging(QMenu* menu, QAction* step) {
    MethodEditor* editor = &workspace_.methods().editor();
    QAction* over =
        add(menu, {"stepOver", tr("Step &over"), "arrow-90deg-right", {tr("F10")}}, [this] { runs_.step(); });
    QAction* into = add(menu, {"stepInto", tr("Step &into"), "box-arrow-in-down", {tr("F11")}},
                        [this] { runs_.debugStep(DebugStep::Into); });
    QAction* out = add(menu, {"stepOut", tr("Step ou&t"), "box-arrow-up", {tr("Shift+F11")}},
                       [this] { runs_.debugStep(DebugStep::Out); });
    QAction* toggle = add(menu, {"toggleBreakpoint", tr("Toggle &breakpoint"), "record-circle", {tr("F9")}},
                          [editor] { editor->toggleBreakpoint(); });
    QAction* clear = add(menu, {"clearBreakpoints", tr("Remove &all breakpoints"), nullptr, {tr("Ctrl+Shift+F9")}},
                         [editor] { editor->breakpoints().clear(); });
    editor->addButtons({toggle, over, into, out});

    const auto follow = [=, this, stepKey = step->shortcut()] {
        const bool hasMethods = !document_.model().objects(Kind::Method).empty();
        const bool isHalted = runs_.debugger().isHalted();
        for (QAction* action : {into, toggle, clear}) {
            action->setEnabled(hasMethods);
        }
        over->setEnabled(isHalted);
        out->setEnabled(isHalted);
        // Step and Step over share their key, and only one may have it at a time.
        step->setShortcut(isHalted ? QKeySequence() : stepKey);
    };
    connect(&document_, &Document::modelChanged, this, follow);
    connect(&runs_.debugger(), &DebugHandler::viewChanged, this, follow);
    follow();
}

void Actions::addSpeedSlider() {
    constexpr int kSteps = 100;
    constexpr int kUsualSpeed = 35;
    auto* label = new QLabel(tr("Speed"), toolBar_);
    label->setContentsMargins(10, 0, 6, 0);
    auto* slider = new QSlider(Qt::Horizontal, toolBar_);
    slider->setObjectName("speed");
    slider->setAccessibleName(label->text());
    slider->setToolTip(tr("The speed of the animation"));
    slider->setRange(0, kSteps);
    slider->setFixedWidth(120);
    connect(slider, &QSlider::valueChanged, this,
            [this](int value) { runs_.controller().setSpeed(static_cast<double>(value) / kSteps); });
    slider->setValue(kUsualSpeed);
    toolBar_->addWidget(label);
    toolBar_->addWidget(slider);
}

}  // namespace sojourn
