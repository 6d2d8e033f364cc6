#pragma once

#include "app/window/actions.h"
#include "app/window/file_handler.h"
#include "app/window/run_handler.h"
#include "app/window/workspace.h"
#include "editor/document/document.h"

#include <QMainWindow>

namespace sojourn {

/// The application's window, on one document. `settings` keeps its layout and its last file, and must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QSettings& settings);

    Document& document() { return document_; }
    Workspace& workspace() { return workspace_; }
    FileHandler& files() { return files_; }
    RunHandler& runs() { return runs_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void restoreLayout();
    void updateTitle();
    void resumeClosing(bool exportSucceeded);

    QSettings& settings_;
    Document document_;
    Workspace workspace_;
    FileHandler files_;
    RunHandler runs_;
    Actions actions_;
    bool closesAfterExport_ = false;
};

}  // namespace sojourn
