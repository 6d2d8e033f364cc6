#include "widgets/script/method_editor.h"

#include "editor/document/document.h"
#include "editor/document/edits.h"
#include "engine/expression/symbols.h"
#include "engine/script/keywords.h"
#include "widgets/form/labels.h"
#include "widgets/problems/problem_style.h"
#include "widgets/results/banner.h"
#include "widgets/script/breakpoint_list.h"
#include "widgets/script/line_changes.h"
#include "widgets/script/script_edit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QToolButton>

namespace sojourn {

MethodEditor::MethodEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      breakpoints_(new BreakpointList(document, this)),
      chooser_(new QComboBox),
      buttons_(new QToolBar),
      olderText_(new Banner(QColor(0x56, 0xb4, 0xe9))),
      text_(new ScriptEdit),
      message_(plainLabel({}, this)) {
    olderText_->setObjectName("olderText");
    text_->setObjectName("methodText");
    text_->setAccessibleName(tr("The method's source"));
    text_->setPlaceholderText(tr("Type statements here. Ctrl+Space lists words and names."));
    message_->setObjectName("methodMessage");
    message_->setMargin(4);
    setFocusProxy(text_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeading());
    column->addWidget(olderText_);
    column->addWidget(text_, 1);
    column->addWidget(message_);

    connect(text_, &ScriptEdit::edited, this, &MethodEditor::writeSource);
    connect(text_, &ScriptEdit::cursorPositionChanged, this, &MethodEditor::showMessage);
    connect(text_, &ScriptEdit::marginClicked, this, [this](int line) { breakpoints_->toggle({method_, line}); });
    connect(breakpoints_, &BreakpointList::changed, this,
            [this] { text_->setBreakpoints(breakpoints_->linesOf(method_)); });
    connect(&document, &Document::modelChanged, this, &MethodEditor::followModel);
    connect(&document, &Document::problemsChanged, this, &MethodEditor::showProblems);
    connect(&document, &Document::modelReset, this, [this] {
        method_ = ObjectId::None;
        carets_.clear();
    });
    hide();
}

QLayout* MethodEditor::makeHeading() {
    chooser_->setObjectName("methodChooser");
    chooser_->setAccessibleName(tr("Method"));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser_->setMinimumContentsLength(8);
    connect(chooser_, &QComboBox::activated, this, [this](int index) {
        const ObjectId id = document_.model().objects(Kind::Method)[index].id;
        open(id);
        document_.select({id});
        setFocus();
    });
    buttons_->setIconSize({16, 16});
    QToolButton* close = iconButton("x-lg", tr("Close the editor"), this);
    close->setObjectName("closeMethod");
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 2, 0);
    row->addWidget(chooser_, 1);
    row->addWidget(buttons_);
    row->addWidget(close);
    return row;
}

void MethodEditor::addButtons(const QList<QAction*>& actions) {
    buttons_->addActions(actions);
}

void MethodEditor::open(ObjectId id) {
    const Object* object = document_.model().find(id);
    if (object == nullptr || object->kind != Kind::Method) {
        return;
    }
    show();
    if (id == method_) {
        return;
    }
    carets_[method_] = {text_->textCursor().blockNumber(), text_->textCursor().positionInBlock()};
    method_ = id;
    text_->setLines({});
    followModel();
    text_->goTo(carets_[id].line, carets_[id].start);
    text_->setBreakpoints(breakpoints_->linesOf(id));
    showProblems();
}

void MethodEditor::toggleBreakpoint() {
    if (isVisible()) {
        breakpoints_->toggle({method_, text_->textCursor().blockNumber()});
    }
}

void MethodEditor::writeSource(int burst) {
    const QScopedValueRollback writing(isWriting_, true);
    const QJsonArray source = QJsonArray::fromStringList(text_->lines());
    // Commands merge if they agree up to the line break, and the Edit menu shows what follows it.
    document_.edit(
        QString::number(burst) + '\n' + tr("Typing"),
        [&](Model& model) { setField(model, method_, {"source"}, source); }, Document::Merge::WithRepeats);
}

void MethodEditor::followModel() {
    const Object* method = document_.model().find(method_);
    if (method == nullptr) {
        method_ = ObjectId::None;
        hide();
        return;
    }
    if (!isWriting_) {
        text_->setLines(sourceLines(*method));
        text_->setSymbols(std::make_shared<const SymbolTable>(document_.model()));
        listMethods();
    }
    showRun();
}

void MethodEditor::listMethods() {
    chooser_->clear();
    chooser_->addItems(document_.model().names(Kind::Method));
    chooser_->setCurrentIndex(document_.model().indexOf(method_));
}

void MethodEditor::setRunningModel(std::optional<Model> model) {
    runningModel_ = std::move(model);
    showRun();
}

void MethodEditor::showRunLine(MethodLine at, bool isNext) {
    static const QRegularExpression kNotSpace(R"(\S)");
    runLine_ = at;
    runLineIsNext_ = isNext;
    open(at.method);
    showRun();
    if (const auto marked = text_->runLine()) {
        text_->goTo(marked->line, text_->lines().value(marked->line).indexOf(kNotSpace));
    }
}

void MethodEditor::clearRunLine() {
    runLine_ = {};
    showRun();
}

void MethodEditor::showRun() {
    const Object* running = runningModel_ ? runningModel_->find(method_) : nullptr;
    const Object* edited = document_.model().find(method_);
    std::optional<CodeView::RunLine> marked;
    QStringList notes;
    if (running != nullptr && edited != nullptr) {
        const QStringList before = sourceLines(*running);
        const QStringList after = sourceLines(*edited);
        if (before != after) {
            notes.append(tr("The run has the older text. Stop it and run again to use your changes."));
        }
        if (runLine_.method == method_) {
            if (const std::optional<int> line = unchangedLine(before, after, runLine_.line)) {
                marked = {*line, runLineIsNext_};
            } else if (before != after) {
                notes.append(tr("It is at: %1").arg(before.value(runLine_.line).trimmed()));
            }
        }
    }
    olderText_->setLines(notes);
    text_->setRunLine(marked);
}

void MethodEditor::showProblems() {
    problems_ = document_.problems();
    std::erase_if(problems_,
                  [this](const Problem& each) { return each.place.object != method_ || each.place.span.line < 0; });
    std::ranges::stable_sort(problems_, std::greater(), &Problem::severity);
    text_->setProblems(problems_);
    showMessage();
}

/// The problem on the caret's line, else the method's first.
void MethodEditor::showMessage() {
    message_->setVisible(!problems_.empty());
    if (problems_.empty()) {
        return;
    }
    const std::vector<Problem> here = text_->problemsOn(text_->textCursor().blockNumber());
    const Problem& problem = here.empty() ? problems_.front() : here.front();
    message_->setText(
        tr("Line %1: %2").arg(QString::number(problem.place.span.line + 1), problem.message.translated()));
    QPalette colors;
    colors.setColor(QPalette::WindowText, severityTextColor(problem.severity));
    message_->setPalette(colors);
}

}  // namespace sojourn
