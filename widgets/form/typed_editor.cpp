#include "widgets/form/typed_editor.h"

#include "widgets/form/field_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <limits>

namespace sojourn {

void TypedEditor::refresh() {
    if (isTyping()) {
        return;
    }
    if (const QString current = fieldText(field(), value()); current != text()) {
        setText(current);
        settledText_ = text();
    }
}

void TypedEditor::commit() {
    if (isTyping()) {
        settledText_ = text();
        store(fieldValue(field(), settledText_));
        refresh();
    }
}

void TypedEditor::revert() {
    setText(settledText_);
    refresh();
}

void TypedEditor::setTypedInput(QWidget* input) {
    setInput(input);
    input->installEventFilter(this);
}

bool TypedEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        commit();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        // With nothing typed to take back, these keys are left to the document's history.
        return !isTyping() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
    if (key->key() == Qt::Key_Escape && isTyping()) {
        revert();
        return true;
    }
    if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) && commitsOnEnter()) {
        commit();
        return true;
    }
    return false;
}

LineEditor::LineEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
    : TypedEditor(subject, field, path, parent), line_(new QLineEdit(this)) {
    allowLongText(*line_);
    line_->setPlaceholderText(unsetText(field));
    setTypedInput(line_);
}

QString LineEditor::text() const {
    return line_->text();
}

void LineEditor::setText(const QString& text) {
    const int caret = line_->hasFocus() ? line_->cursorPosition() : 0;
    line_->setText(text);
    line_->setCursorPosition(caret);
}

ParagraphEditor::ParagraphEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
    : TypedEditor(subject, field, path, parent), page_(new QPlainTextEdit(this)) {
    constexpr int kLines = 7;
    page_->setTabChangesFocus(true);
    page_->setFixedHeight(kLines * fontMetrics().lineSpacing() + 12);
    page_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setTypedInput(page_);
}

QString ParagraphEditor::text() const {
    return page_->toPlainText();
}

void ParagraphEditor::setText(const QString& text) {
    page_->setPlainText(text);
}

void allowLongText(QLineEdit& line) {
    line.setMaxLength(std::numeric_limits<int>::max());
}

}  // namespace sojourn
