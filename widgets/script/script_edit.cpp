#include "widgets/script/script_edit.h"

#include "widgets/script/completion_list.h"
#include "widgets/script/line_changes.h"
#include "widgets/script/line_commands.h"

#include <QMenu>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace sojourn {

ScriptEdit::ScriptEdit(QWidget* parent)
    : CodeView(parent), highlighter_(new Highlighter(document())), completions_(new CompletionList(*this)) {
    setUndoRedoEnabled(false);
    sinceEdit_.start();
    connect(this, &ScriptEdit::textChanged, this, &ScriptEdit::reportEdit);
}

void ScriptEdit::setLines(const QStringList& lines) {
    const QString before = lines_.join('\n');
    const QString after = lines.join('\n');
    if (before == after) {
        return;
    }
    const QScopedValueRollback hold(holdsReports_, true);
    const auto replace = [this](int position, const QString& from, const QString& to) {
        const SharedEnds shared(from, to);
        QTextCursor cursor(document());
        cursor.setPosition(position + shared.head);
        cursor.setPosition(position + from.size() - shared.tail, QTextCursor::KeepAnchor);
        cursor.insertText(to.sliced(shared.head, to.size() - shared.head - shared.tail));
    };
    if (lines.size() == lines_.size()) {
        // A rename changes lines above and below the caret.
        for (int line = lines.size() - 1; line >= 0; --line) {
            replace(document()->findBlockByNumber(line).position(), lines_[line], lines[line]);
        }
    } else {
        replace(0, before, after);
    }
    lines_ = shownLines();
    endBurst();
}

void ScriptEdit::setSymbols(std::shared_ptr<const SymbolTable> symbols) {
    symbols_ = std::move(symbols);
    highlighter_->setSymbols(symbols_);
    endBurst();
}

// toPlainText() would replace the no-break spaces in a user's text.
QStringList ScriptEdit::shownLines() const {
    return document()->toRawText().split(QChar::ParagraphSeparator);
}

void ScriptEdit::reportEdit() {
    constexpr int kPauseMilliseconds = 3000;
    if (holdsReports_) {
        return;
    }
    if (QStringList lines = shownLines(); lines != lines_) {
        lines_ = std::move(lines);
        burst_ += sinceEdit_.restart() > kPauseMilliseconds ? 1 : 0;
        Q_EMIT edited(burst_);
    }
}

void ScriptEdit::endBurst() {
    ++burst_;
    completions_->hide();
}

bool ScriptEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    }
    return CodeView::event(event);
}

void ScriptEdit::keyPressEvent(QKeyEvent* event) {
    if (completions_->takeKey(*event)) {
        return;
    }
    if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        complete(true);
        return;
    }
    const int caret = textCursor().position();
    {
        const QScopedValueRollback hold(holdsReports_, true);
        if (carryOutCommand(*event)) {
            completions_->hide();
            ensureCursorVisible();
        } else {
            typeKey(*event);
        }
    }
    if (shownLines() == lines_) {
        if (textCursor().position() != caret) {
            endBurst();
        }
        return;
    }
    reportEdit();
    if (!completions_->isHidden() || (!event->text().isEmpty() && isWordCharacter(event->text().back()))) {
        complete(false);
    }
}

bool ScriptEdit::carryOutCommand(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        breakLine(textCursor());
    } else if (event.key() == Qt::Key_Backtab || event.keyCombination() == (Qt::SHIFT | Qt::Key_Tab)) {
        unindent(textCursor());
    } else if (event.key() == Qt::Key_Tab && event.modifiers() == Qt::NoModifier) {
        indent(textCursor());
    } else if (event.key() == Qt::Key_Slash &&
               (event.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) == Qt::ControlModifier) {
        toggleComment(textCursor());
    } else {
        return false;
    }
    return true;
}

void ScriptEdit::typeKey(QKeyEvent& event) {
    const bool leftBlock = leavesBlock(textCursor().block().text());
    CodeView::keyPressEvent(&event);
    const bool typedCharacter = !event.text().isEmpty() && event.text().front().isPrint();
    if (typedCharacter && leavesBlock(textCursor().block().text()) != leftBlock) {
        alignLine(textCursor());
    }
}

void ScriptEdit::complete(bool isAskedFor) {
    if (symbols_ == nullptr || textCursor().hasSelection()) {
        return;
    }
    QStringList lines = lines_.first(textCursor().blockNumber() + 1);
    lines.back().truncate(textCursor().positionInBlock());
    Completions found = completionsAfter(lines, *symbols_);
    // After a whole word, Enter must start a new line.
    const bool isWanted = !found.isWhole && !lines.back().endsWith(' ') &&
                          found.typed >= (completions_->isHidden() ? 2 : 1) &&
                          !isWordCharacter(document()->characterAt(textCursor().position()));
    completions_->offer(isAskedFor || isWanted ? std::move(found) : Completions());
}

void ScriptEdit::mousePressEvent(QMouseEvent* event) {
    endBurst();
    CodeView::mousePressEvent(event);
}

void ScriptEdit::focusOutEvent(QFocusEvent* event) {
    endBurst();
    CodeView::focusOutEvent(event);
}

void ScriptEdit::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    qDeleteAll(menu->findChildren<QAction*>("edit-undo") + menu->findChildren<QAction*>("edit-redo"));
    menu->popup(event->globalPos());
}

void ScriptEdit::insertFromMimeData(const QMimeData* source) {
    endBurst();
    const QScopedValueRollback hold(holdsReports_, false);
    CodeView::insertFromMimeData(source);
    reportEdit();
    endBurst();
}

void ScriptEdit::scrollContentsBy(int dx, int dy) {
    if (dy != 0) {
        completions_->hide();
    }
    CodeView::scrollContentsBy(dx, dy);
}

}  // namespace sojourn
