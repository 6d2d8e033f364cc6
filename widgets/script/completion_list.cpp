#include "widgets/script/completion_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace sojourn {

CompletionList::CompletionList(QPlainTextEdit& editor) : QTreeWidget(&editor), editor_(editor) {
    setObjectName("completions");
    setAccessibleName(tr("Completions"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::clicked, this, &CompletionList::insertCurrent);
    hide();
}

void CompletionList::offer(Completions completions) {
    constexpr std::size_t kMostChoices = 500;
    completions_ = std::move(completions);
    completions_.choices.resize(std::min(completions_.choices.size(), kMostChoices));
    clear();
    for (const Completion& choice : completions_.choices) {
        const QString text = choice.parameters.isEmpty() ? choice.text : choice.text + '(' + choice.parameters + ')';
        auto* item = new QTreeWidgetItem(this, {text, choice.note});
        if (choice.kind != TokenKind::Plain) {
            item->setForeground(0, tokenFormat(choice.kind, palette()).foreground());
        }
        item->setForeground(1, palette().placeholderText());
    }
    setVisible(topLevelItemCount() > 0);
    if (topLevelItemCount() > 0) {
        setCurrentItem(topLevelItem(0));
        place();
    }
}

void CompletionList::place() {
    constexpr int kMostRows = 8;
    QTextCursor start = editor_.textCursor();
    start.setPosition(start.position() - completions_.typed);
    const QRect caret = editor_.cursorRect(start).translated(editor_.viewport()->pos());
    const int wanted = sizeHintForRow(0) * std::min(topLevelItemCount(), kMostRows) + 2 * frameWidth();
    const int below = editor_.height() - caret.bottom() - 1;
    const bool goesBelow = below >= std::min(wanted, caret.top());
    const int wide = sizeHintForColumn(0) + sizeHintForColumn(1) + 2 * verticalScrollBar()->sizeHint().width();
    resize(std::min(wide, editor_.width()), std::min(wanted, goesBelow ? below : caret.top()));
    move(std::clamp(caret.left() - 4, 0, editor_.width() - width()),
         goesBelow ? caret.bottom() + 1 : caret.top() - height());
    raise();
}

bool CompletionList::takeKey(QKeyEvent& event) {
    if (isHidden()) {
        return false;
    }
    switch (event.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        keyPressEvent(&event);
        event.accept();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        insertCurrent();
        return true;
    case Qt::Key_Escape:
        hide();
        return true;
    default:
        return false;
    }
}

void CompletionList::insertCurrent() {
    hide();
    const Completion choice = completions_.choices[currentIndex().row()];
    QTextCursor cursor = editor_.textCursor();
    const bool addsBrackets = !choice.parameters.isEmpty() && editor_.document()->characterAt(cursor.position()) != '(';
    cursor.setPosition(cursor.position() - completions_.typed, QTextCursor::KeepAnchor);
    cursor.insertText(addsBrackets ? choice.text + "()" : choice.text);
    cursor.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, addsBrackets ? 1 : 0);
    editor_.setTextCursor(cursor);
}

}  // namespace sojourn
