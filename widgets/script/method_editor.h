#pragma once

#include "engine/model/model.h"
#include "engine/model/problem.h"
#include "engine/run/method_view.h"

#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QToolBar;

namespace sojourn {

class Banner;
class BreakpointList;
class Document;
class ScriptEdit;

/// Edits the source of one method at a time. Each keystroke goes into the document at once.
/// It shows itself when a method is opened, and hides when that is removed.
class MethodEditor : public QWidget {
    Q_OBJECT

public:
    explicit MethodEditor(Document& document, QWidget* parent = nullptr);

    ObjectId method() const { return method_; }
    ScriptEdit& text() const { return *text_; }
    BreakpointList& breakpoints() const { return *breakpoints_; }

    void open(ObjectId id);
    void toggleBreakpoint();
    void addButtons(const QList<QAction*>& actions);

    /// The model as a run has it, or nothing if there is no run.
    void setRunningModel(std::optional<Model> model);
    /// Opens the method at a line of the running model, and marks that unless it has been edited since.
    void showRunLine(MethodLine at, bool isNext);
    void clearRunLine();

private:
    QLayout* makeHeading();
    void writeSource(int burst);
    void followModel();
    void listMethods();
    void showRun();
    void showProblems();
    void showMessage();

    Document& document_;
    BreakpointList* breakpoints_;
    QComboBox* chooser_;
    QToolBar* buttons_;
    Banner* olderText_;
    ScriptEdit* text_;
    QLabel* message_;
    ObjectId method_ = ObjectId::None;
    std::map<ObjectId, TextSpan> carets_;  ///< Where each method was left.
    std::vector<Problem> problems_;
    std::optional<Model> runningModel_;
    MethodLine runLine_;
    bool runLineIsNext_ = false;
    bool isWriting_ = false;
};

}  // namespace sojourn
