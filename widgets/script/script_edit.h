#pragma once

#include "widgets/script/code_view.h"

#include <QElapsedTimer>

#include <memory>

namespace sojourn {

class CompletionList;
class Highlighter;
class SymbolTable;

/// Edits a method's lines, with highlighting, completion and indentation. Undo and Redo are left to the window.
class ScriptEdit : public CodeView {
    Q_OBJECT

public:
    explicit ScriptEdit(QWidget* parent = nullptr);

    const QStringList& lines() const { return lines_; }
    /// Replaces only what differs, so that the caret stays with its text.
    void setLines(const QStringList& lines);
    void setSymbols(std::shared_ptr<const SymbolTable> symbols);

Q_SIGNALS:
    /// The user changed the text. Changes with the same `burst` belong together.
    void edited(int burst);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    QStringList shownLines() const;
    void reportEdit();
    void endBurst();
    bool carryOutCommand(const QKeyEvent& event);
    void typeKey(QKeyEvent& event);
    void complete(bool isAskedFor);

    Highlighter* highlighter_;
    CompletionList* completions_;
    std::shared_ptr<const SymbolTable> symbols_;
    QStringList lines_{QString()};
    bool holdsReports_ = false;
    int burst_ = 0;
    QElapsedTimer sinceEdit_;
};

}  // namespace sojourn
