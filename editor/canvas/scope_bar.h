#pragma once

#include "editor/document/scopes.h"

#include <QToolBar>

class QMenu;

namespace sojourn {

class Document;

/// The way from the main model to the flowchart in view, with a button for each step, and a menu of all submodels.
class ScopeBar : public QToolBar {
    Q_OBJECT

public:
    ScopeBar(const Document& document, QWidget* parent);

Q_SIGNALS:
    void scopeChosen(const sojourn::ModelScope& scope);
    void newSubmodelRequested();

private:
    struct Step {
        QString text;
        ModelScope scope;

        bool operator==(const Step&) const = default;
    };

    std::vector<Step> currentSteps() const;
    void followDocument();
    void addStep(const Step& step);
    QAction* addMenuButton(const char* name, const QString& text, void (ScopeBar::*fill)(QMenu&));
    void addChoice(QMenu& menu, const QString& text, const ModelScope& scope);
    void listUses(QMenu& menu);
    void listSubmodels(QMenu& menu);

    const Document& document_;
    std::vector<Step> steps_;
    QList<QAction*> stepActions_;
    QAction* uses_;
};

/// For a button or a menu, which would take an ampersand for a shortcut.
QString literalActionText(const QString& text);

}  // namespace sojourn
