#pragma once

#include "widgets/script/completions.h"

#include <QTreeWidget>

class QPlainTextEdit;

namespace sojourn {

/// The choices beside an editor's caret. It never takes the keyboard, so the window's shortcuts go on working.
class CompletionList : public QTreeWidget {
    Q_OBJECT

public:
    explicit CompletionList(QPlainTextEdit& editor);

    /// With no choices it hides.
    void offer(Completions completions);
    /// False if it is hidden, or the key means nothing to it.
    bool takeKey(QKeyEvent& event);

private:
    void place();
    void insertCurrent();

    QPlainTextEdit& editor_;
    Completions completions_;
};

}  // namespace sojourn
