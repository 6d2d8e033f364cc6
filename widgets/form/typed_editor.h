#pragma once

#include "widgets/form/field_editor.h"

class QLineEdit;
class QPlainTextEdit;

namespace sojourn {

/// An editor that is typed in. Enter or leaving it commits the text, and Escape takes it back.
class TypedEditor : public FieldEditor {
public:
    using FieldEditor::FieldEditor;

    void refresh() override;
    void commit() override;

protected:
    void setTypedInput(QWidget* input);
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Takes back what has been typed.
    void revert();

    virtual QString text() const = 0;
    virtual void setText(const QString& text) = 0;
    virtual bool commitsOnEnter() const { return true; }

private:
    bool isTyping() const { return text() != settledText_; }

    QString settledText_;
};

class LineEditor : public TypedEditor {
public:
    LineEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent);

protected:
    QString text() const override;
    void setText(const QString& text) override;

private:
    QLineEdit* line_;
};

class ParagraphEditor : public TypedEditor {
public:
    ParagraphEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent);

protected:
    QString text() const override;
    void setText(const QString& text) override;
    bool commitsOnEnter() const override { return false; }

private:
    QPlainTextEdit* page_;
};

/// Lifts the limit at which a line would silently cut off a long array.
void allowLongText(QLineEdit& line);

}  // namespace sojourn
