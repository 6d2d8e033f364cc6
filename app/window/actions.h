#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace sojourn {

class CanvasView;
class Document;
class FileHandler;
class RunHandler;
class Workspace;

/// Fills a window's menus and tool bar, and keeps each action enabled only while it can work.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QMainWindow& window, Document& document, Workspace& workspace, FileHandler& files, RunHandler& runs);

private:
    struct Description {
        const char* name;  ///< The action's objectName.
        QString text;
        const char* icon = nullptr;
        QList<QKeySequence> keys;
    };

    QAction* add(QMenu* menu, const Description& description, const std::function<void()>& work);
    void addFileMenu();
    void addEditMenu();
    void addSubmodelActions(QMenu* menu);
    void addHistory(QMenu* menu);
    void addClipboardAction(QMenu* menu, const Description& description, void (CanvasView::*onCanvas)());
    void addViewMenu();
    void addRunMenu();
    void addDebugging(QMenu* menu, QAction* step);
    void addSpeedSlider();

    QMainWindow& window_;
    Document& document_;
    Workspace& workspace_;
    FileHandler& files_;
    RunHandler& runs_;
    QToolBar* toolBar_;
};

}  // namespace sojourn
