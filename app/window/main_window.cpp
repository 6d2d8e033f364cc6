#include "app/window/main_window.h"

#include "app/window/method_panels.h"
#include "editor/style/colors.h"
#include "editor/style/icons.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include <utility>

namespace sojourn {
namespace {

constexpr auto kGeometryKey = "window/geometry";
constexpr auto kDocksKey = "window/docks";

}  // namespace

MainWindow::MainWindow(QSettings& settings)
    : settings_(settings),
      workspace_(document_, *this),
      files_(document_, workspace_, settings, *this),
      runs_(document_, workspace_),
      actions_(*this, document_, workspace_, files_, runs_) {
    setWindowIcon(icon("hourglass-split", seriesColor(0)));
    statusBar()->setSizeGripEnabled(false);
    connect(&document_, &Document::fileChanged, &files_, [this] { updateTitle(); });
    connect(&document_, &Document::modelChanged, &files_, [this] { updateTitle(); });
    connect(&files_, &FileHandler::exportEnded, this, &MainWindow::resumeClosing);
    updateTitle();
    restoreLayout();
}

void MainWindow::restoreLayout() {
    if (!restoreGeometry(settings_.value(kGeometryKey).toByteArray())) {
        const QSize available = screen()->availableSize();
        const QSize wanted = (available * 0.85).expandedTo({1280, 800});
        resize(wanted.boundedTo(available));
        if (wanted.width() >= available.width() || wanted.height() >= available.height()) {
            setWindowState(Qt::WindowMaximized);
        }
    }
    if (!restoreState(settings_.value(kDocksKey).toByteArray())) {
        workspace_.resetSizes();
    }
}

void MainWindow::updateTitle() {
    // Qt shows a single "[*]" as the mark of unsaved changes, and a doubled one as it is.
    setWindowTitle(tr("%1[*] – Sojourn").arg(files_.documentName().replace("[*]", "[*][*]")));
    setWindowModified(document_.isModified());
}

// After a failed export the window stays, since closing it would lose the results.
void MainWindow::resumeClosing(bool exportSucceeded) {
    if (std::exchange(closesAfterExport_, false) && exportSucceeded) {
        close();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (files_.isExporting()) {
        closesAfterExport_ = true;
        workspace_.notify(tr("The window will close when the report has been exported."));
        event->ignore();
        return;
    }
    event->setAccepted(files_.mayDiscardModel());
    if (event->isAccepted()) {
        runs_.stop();
        workspace_.methods().closeDebugger();
        settings_.setValue(kGeometryKey, saveGeometry());
        settings_.setValue(kDocksKey, saveState());
    }
}

}  // namespace sojourn
