#pragma once

#include "engine/model/problem.h"
#include "engine/run/method_view.h"

#include <QObject>
#include <QTimer>

#include <memory>

class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace sojourn {

class CallPanel;
class CanvasView;
class Console;
class Document;
class MethodEditor;
class SuspendedTable;

/// The panels that only methods need: the editor beside the canvas, the debugger on top of the properties, and two
/// pages below. Each takes room only while it has something to show.
class MethodPanels : public QObject {
    Q_OBJECT

public:
    /// Makes the window's central widget, with the canvas in it.
    MethodPanels(Document& document, QMainWindow& window, CanvasView& canvas, QTabWidget& pages, QDockWidget& form);
    ~MethodPanels() override;

    MethodEditor& editor() const { return *editor_; }
    Console& console() const { return *console_; }
    SuspendedTable& suspended() const { return *suspended_; }

    /// Opens a method with the keyboard in it, and the caret at the span if that has a line.
    void edit(ObjectId method, const TextSpan& span = {});
    /// Null while the run is going.
    void showView(const std::shared_ptr<const MethodView>& view);
    void closeDebugger();

private:
    void followSelection();
    void openBesideCanvas(ObjectId method);
    void showTabs();
    void showCount(QWidget& page, const QString& title, std::size_t count);

    Document& document_;
    CanvasView& canvas_;
    QTabWidget& pages_;
    MethodEditor* editor_;
    CallPanel* calls_;
    SuspendedTable* suspended_;
    Console* console_;
    QDockWidget* dock_;
    QTimer opening_;
};

}  // namespace sojourn
