#include "editor/canvas/scope_bar.h"

#include "editor/document/document.h"
#include "editor/style/icons.h"

#include <QMenu>
#include <QToolButton>

namespace sojourn {

QString literalActionText(const QString& text) {
    constexpr qsizetype kLongest = 60;
    return text.simplified().left(kLongest).replace('&', "&&");
}

ScopeBar::ScopeBar(const Document& document, QWidget* parent) : QToolBar(parent), document_(document) {
    setAccessibleName(tr("Submodels"));
    setAutoFillBackground(true);
    setIconSize({14, 14});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    uses_ = addMenuButton("otherUses", tr("Other uses"), &ScopeBar::listUses);
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(stretch);
    addMenuButton("submodels", tr("Submodels"), &ScopeBar::listSubmodels)->setIcon(iconFor(specOf(Kind::Submodel)));
    connect(&document, &Document::modelChanged, this, &ScopeBar::followDocument);
    connect(&document, &Document::scopeChanged, this, &ScopeBar::followDocument);
    followDocument();
}

QAction* ScopeBar::addMenuButton(const char* name, const QString& text, void (ScopeBar::*fill)(QMenu&)) {
    auto* menu = new QMenu(text, this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        (this->*fill)(*menu);
    });
    addAction(menu->menuAction());
    auto* button = qobject_cast<QToolButton*>(widgetForAction(menu->menuAction()));
    button->setObjectName(name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    return menu->menuAction();
}

std::vector<ScopeBar::Step> ScopeBar::currentSteps() const {
    const Model& model = document_.model();
    std::vector<Step> steps = {{tr("Main model")}};
    ModelScope reached;
    for (const ObjectId id : document_.scope().uses) {
        const Object& use = *model.find(id);
        reached.submodel = submodelUsedBy(model, use);
        reached.uses.push_back(id);
        const QString submodel = model.find(reached.submodel)->name();
        steps.push_back({submodel == use.name() ? submodel : tr("%1 (%2)").arg(use.name(), submodel), reached});
    }
    if (reached != document_.scope()) {
        steps.push_back({tr("%1 (not in use)").arg(model.find(document_.scope().submodel)->name()), document_.scope()});
    }
    return steps;
}

void ScopeBar::followDocument() {
    const ObjectId submodel = document_.scope().submodel;
    uses_->setVisible(submodel != ObjectId::None && waysInto(document_.model(), submodel, 2).size() > 1);
    std::vector<Step> steps = currentSteps();
    if (steps == steps_) {
        return;
    }
    steps_ = std::move(steps);
    // One of them may be the cause of this call.
    for (QAction* action : std::exchange(stepActions_, {})) {
        removeAction(action);
        action->deleteLater();
    }
    for (const Step& step : steps_) {
        addStep(step);
    }
}

void ScopeBar::addStep(const Step& step) {
    auto* action = new QAction(this);
    action->setIconText(literalActionText(step.text));
    action->setToolTip(&step == &steps_.back() ? tr("Show its properties") : tr("Go back to this flowchart"));
    action->setIcon(icon(&step == &steps_.front() ? "diagram-3" : "chevron-right"));
    QFont weighted = font();
    weighted.setBold(&step == &steps_.back());
    action->setFont(weighted);
    connect(action, &QAction::triggered, this, [this, scope = step.scope] { Q_EMIT scopeChosen(scope); });
    insertAction(uses_, action);
    widgetForAction(action)->setObjectName(QString("step%1").arg(stepActions_.size()));
    widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    stepActions_.append(action);
}

void ScopeBar::addChoice(QMenu& menu, const QString& text, const ModelScope& scope) {
    QAction* action = menu.addAction(literalActionText(text), this, [this, scope] { Q_EMIT scopeChosen(scope); });
    action->setCheckable(true);
    action->setChecked(scope == document_.scope());
}

void ScopeBar::listUses(QMenu& menu) {
    constexpr std::size_t kMostListed = 50;
    for (const ModelScope& way : waysInto(document_.model(), document_.scope().submodel, kMostListed)) {
        addChoice(menu, instanceNameOf(document_.model(), way), way);
    }
}

void ScopeBar::listSubmodels(QMenu& menu) {
    for (const Object& submodel : document_.model().objects(Kind::Submodel)) {
        const bool isShown = submodel.id == document_.scope().submodel;
        addChoice(menu, submodel.name(), isShown ? document_.scope() : ModelScope{submodel.id});
    }
    menu.addSeparator();
    menu.addAction(icon("plus-lg"), tr("&New submodel"), this, &ScopeBar::newSubmodelRequested);
}

}  // namespace sojourn
