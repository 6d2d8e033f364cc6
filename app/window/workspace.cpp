#include "app/window/workspace.h"

#include "app/window/method_panels.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/form/property_form.h"
#include "widgets/palette/module_palette.h"
#include "widgets/problems/problem_style.h"
#include "widgets/problems/problems_list.h"
#include "widgets/results/results_view.h"
#include "widgets/tables/data_tables.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QStatusBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace sojourn {
namespace {

void raiseDockOf(const QWidget* content) {
    content->parentWidget()->show();
    content->parentWidget()->raise();
}

}  // namespace

Workspace::Workspace(Document& document, QMainWindow& window)
    : document_(document),
      window_(window),
      canvas_(new CanvasView(document)),
      form_(new PropertyForm(document)),
      pages_(new QTabWidget),
      charts_(new ChartsPanel),
      results_(new ResultsView),
      tables_(new DataTables(document)),
      problems_(new ProblemsList(document)) {
    pages_->setObjectName("pages");
    pages_->setDocumentMode(true);
    pages_->addTab(charts_, icon("graph-up"), tr("Charts"));
    pages_->addTab(results_, icon("clipboard-data"), tr("Results"));
    pages_->addTab(tables_, icon("table"), tr("Data"));
    pages_->addTab(problems_, QString());
    showProblemCount();

    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDock("paletteDock", tr("Palette"), Qt::LeftDockWidgetArea, makePalette());
    QDockWidget* right = addDock("formDock", tr("Properties"), Qt::RightDockWidgetArea, form_);
    QDockWidget* bottom = addDock("pagesDock", tr("Charts and tables"), Qt::BottomDockWidgetArea, pages_);
    // The tabs name this dock well enough.
    bottom->setTitleBarWidget(new QWidget(bottom));
    methods_ = std::make_unique<MethodPanels>(document, window, *canvas_, *pages_, *right);

    connect(canvas_, &CanvasView::editRequested, this, [this](ObjectId id) {
        if (const Object* object = document_.model().find(id)) {
            showPlace(*object);
        }
    });
    connect(problems_, &ProblemsList::placeChosen, this, &Workspace::showPlace);
    connect(problems_, &ProblemsList::problemsChanged, this, &Workspace::showProblemCount);
    connect(tables_, &DataTables::formRequested, this, &Workspace::showPlace);
    connect(tables_, &DataTables::editRefused, this, &Workspace::notify);
    connect(form_, &PropertyForm::editRefused, this, &Workspace::notify);
    connect(form_, &PropertyForm::dataRequested, this, [this] { showPage(*tables_); });
    connect(form_, &PropertyForm::sourceRequested, this, [this](ObjectId id) { methods_->edit(id); });
    connect(&document, &Document::modelReset, this, [this] { notify({}); });
    canvas_->setFocus();
}

Workspace::~Workspace() {
    methods_.reset();
    qDeleteAll(docks_);
    delete canvas_;
}

QDockWidget* Workspace::addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* content) {
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    window_.addDockWidget(area, dock);
    docks_.push_back(dock);
    return dock;
}

QWidget* Workspace::makePalette() {
    auto* page = new QWidget;
    auto* palette = new ModulePalette(page);
    auto* search = new QLineEdit(page);
    search->setObjectName("paletteSearch");
    search->setPlaceholderText(tr("Find a module"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(search);
    column->addWidget(palette, 1);
    connect(search, &QLineEdit::textChanged, palette, &ModulePalette::setFilter);
    connect(search, &QLineEdit::returnPressed, palette, &ModulePalette::addCurrent);
    connect(&document_, &Document::scopeChanged, palette,
            [this, palette] { palette->setOffersPorts(document_.scope().submodel != ObjectId::None); });
    connect(palette, &ModulePalette::addRequested, canvas_, &CanvasView::addAtFreePlace);
    connect(palette, &ModulePalette::dragMoved, canvas_, &CanvasView::previewNew);
    connect(palette, &ModulePalette::dragCancelled, canvas_, &CanvasView::cancelNew);
    connect(palette, &ModulePalette::dropped, canvas_, &CanvasView::dropNew);
    return page;
}

void Workspace::resetSizes() {
    QDockWidget* bottom = docks_.back();
    window_.resizeDocks({bottom}, {window_.height() * 2 / 5}, Qt::Vertical);
    for (QDockWidget* side : docks_) {
        if (side != bottom) {
            window_.resizeDocks({side}, {side->widget()->sizeHint().width()}, Qt::Horizontal);
        }
    }
}

void Workspace::commitTyping() {
    form_->commitTyping();
    tables_->commitTyping();
}

void Workspace::showPage(QWidget& page) {
    pages_->setCurrentWidget(&page);
    raiseDockOf(pages_);
}

void Workspace::showPlace(const Place& place) {
    document_.select({place.object});
    const Object* object = document_.model().find(place.object);
    if (object != nullptr && object->kind == Kind::Method && (place.field.empty() || place.span.line >= 0)) {
        methods_->edit(place.object, place.span);
    } else {
        raiseDockOf(form_);
        form_->focusField(place.object, place.field);
    }
    canvas_->reveal(place.object);
}

void Workspace::notify(const QString& text) {
    constexpr int kMilliseconds = 10'000;
    window_.statusBar()->showMessage(text, kMilliseconds);
}

void Workspace::retract(const QString& text) {
    if (window_.statusBar()->currentMessage() == text) {
        window_.statusBar()->clearMessage();
    }
}

void Workspace::showProblemCount() {
    std::vector<Problem> problems = problems_->problems();
    std::erase_if(problems, isRoutine);
    const int tab = pages_->indexOf(problems_);
    pages_->setTabText(tab, problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    pages_->setTabIcon(tab, problems.empty() ? icon("check-circle") : severityIcon(worstSeverity(problems)));
}

}  // namespace sojourn
