#include "app/window/method_panels.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "widgets/debugger/call_panel.h"
#include "widgets/debugger/console.h"
#include "widgets/debugger/suspended_table.h"
#include "widgets/script/method_editor.h"
#include "widgets/script/script_edit.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QTabWidget>

#include <algorithm>

namespace sojourn {

MethodPanels::MethodPanels(Document& document, QMainWindow& window, CanvasView& canvas, QTabWidget& pages,
                           QDockWidget& form)
    : document_(document),
      canvas_(canvas),
      pages_(pages),
      editor_(new MethodEditor(document)),
      calls_(new CallPanel),
      suspended_(new SuspendedTable),
      console_(new Console),
      dock_(new QDockWidget(tr("Debugger"), &window)) {
    auto* center = new QSplitter;
    center->addWidget(&canvas);
    center->addWidget(editor_);
    center->setChildrenCollapsible(false);
    center->setSizes({2000, 3000});
    window.setCentralWidget(center);

    dock_->setObjectName("debuggerDock");
    // Its tab names it well enough.
    dock_->setTitleBarWidget(new QWidget(dock_));
    dock_->toggleViewAction()->setVisible(false);
    dock_->setWidget(calls_);
    window.tabifyDockWidget(&form, dock_);
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    dock_->hide();
    pages.addTab(console_, icon("terminal"), tr("Console"));
    pages.addTab(suspended_, icon("bug"), tr("Suspended"));

    opening_.setSingleShot(true);
    connect(&opening_, &QTimer::timeout, this, &MethodPanels::followSelection);
    connect(&document, &Document::selectionChanged, this, &MethodPanels::followSelection);
    connect(&document, &Document::selectionChanged, this, [this, &form] {
        // The debugger stays after an error, and would hide the properties of whatever is selected next.
        const auto isMethod = [this](ObjectId id) { return document_.model().find(id)->kind == Kind::Method; };
        if (!std::ranges::all_of(document_.selection(), isMethod)) {
            form.raise();
        }
    });
    connect(&document, &Document::modelChanged, this, &MethodPanels::showTabs);
    connect(calls_, &CallPanel::callChosen, editor_, &MethodEditor::showRunLine);
    connect(suspended_, &SuspendedTable::methodChosen, this, [this](int index) {
        calls_->showSuspended(index);
        dock_->raise();
    });
    connect(console_, &Console::countChanged, this, [this](int count) { showCount(*console_, tr("Console"), count); });
    showTabs();
}

MethodPanels::~MethodPanels() {
    delete dock_;
    delete editor_;
}

void MethodPanels::edit(ObjectId method, const TextSpan& span) {
    openBesideCanvas(method);
    editor_->setFocus();
    if (span.line >= 0) {
        editor_->text().goTo(span.line, span.start);
    }
}

void MethodPanels::followSelection() {
    const std::vector<ObjectId>& selection = document_.selection();
    if (selection.size() != 1 || document_.model().find(selection.front())->kind != Kind::Method) {
        return;
    }
    if (editor_->isVisible()) {
        editor_->open(selection.front());
    } else if (QApplication::mouseButtons() != Qt::NoButton) {
        // The canvas must keep its size under a drag or a double click.
        opening_.start(QApplication::doubleClickInterval());
    } else {
        openBesideCanvas(selection.front());
    }
}

void MethodPanels::openBesideCanvas(ObjectId method) {
    editor_->open(method);
    // By then the canvas has its new size.
    QTimer::singleShot(0, this, [this, method] { canvas_.reveal(method); });
}

void MethodPanels::showView(const std::shared_ptr<const MethodView>& view) {
    const bool isHalted = view != nullptr && !view->running.empty();
    if (!isHalted) {
        editor_->clearRunLine();
    }
    if (view != nullptr && (isHalted || dock_->isHidden())) {
        dock_->show();
        dock_->raise();
    }
    calls_->setView(view);
    suspended_->setView(view.get());
    showCount(*suspended_, tr("Suspended"), view != nullptr ? view->suspendedCount : 0);
}

void MethodPanels::closeDebugger() {
    showView(nullptr);
    dock_->hide();
}

void MethodPanels::showTabs() {
    const bool hasMethods = !document_.model().objects(Kind::Method).empty();
    for (QWidget* page : std::initializer_list<QWidget*>{console_, suspended_}) {
        if (const int tab = pages_.indexOf(page); pages_.isTabVisible(tab) != hasMethods) {
            pages_.setTabVisible(tab, hasMethods);
        }
    }
}

void MethodPanels::showCount(QWidget& page, const QString& title, std::size_t count) {
    pages_.setTabText(pages_.indexOf(&page), count == 0 ? title : tr("%1 (%L2)").arg(title).arg(count));
}

}  // namespace sojourn
