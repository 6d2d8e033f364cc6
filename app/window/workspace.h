#pragma once

#include "engine/model/problem.h"

#include <QObject>

#include <memory>

class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace sojourn {

class CanvasView;
class ChartsPanel;
class DataTables;
class Document;
class MethodPanels;
class ProblemsList;
class PropertyForm;
class ResultsView;

/// Lays the panels out in a window, and passes gestures from one to another. They end with it, before the document.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Document& document, QMainWindow& window);
    ~Workspace() override;

    CanvasView& canvas() const { return *canvas_; }
    ChartsPanel& charts() const { return *charts_; }
    ResultsView& results() const { return *results_; }
    ProblemsList& problems() const { return *problems_; }
    MethodPanels& methods() const { return *methods_; }
    const std::vector<QDockWidget*>& docks() const { return docks_; }

    /// Call this before anything reads, replaces or undoes the model.
    void commitTyping();
    /// Brings one of the bottom area's pages to the front.
    void showPage(QWidget& page);
    /// Selects the object, scrolls to it and puts the caret in the field, or in a method's source.
    void showPlace(const Place& place);
    /// Shows a line in the status bar for a while.
    void notify(const QString& text);
    /// Takes that line away, if it is still shown.
    void retract(const QString& text);
    /// Shares the window's present size out among the docks.
    void resetSizes();

private:
    QDockWidget* addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content);
    QWidget* makePalette();
    void showProblemCount();

    Document& document_;
    QMainWindow& window_;
    CanvasView* canvas_;
    PropertyForm* form_;
    QTabWidget* pages_;
    ChartsPanel* charts_;
    ResultsView* results_;
    DataTables* tables_;
    ProblemsList* problems_;
    std::vector<QDockWidget*> docks_;
    std::unique_ptr<MethodPanels> methods_;
};

}  // namespace sojourn
