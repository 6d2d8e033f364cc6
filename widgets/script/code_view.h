#pragma once

#include "engine/model/problem.h"

#include <QPlainTextEdit>

#include <set>

namespace sojourn {

QFont codeFont();

/// Text with line numbers and marks: breakpoints, problems, and the line where a run stands. Lines count from 0.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    struct RunLine {
        int line = 0;
        bool isNext = false;  ///< It is about to be carried out. Otherwise a caller or a suspended method stands there.

        bool operator==(const RunLine&) const = default;
    };

    explicit CodeView(QWidget* parent = nullptr);

    const std::set<int>& breakpoints() const { return breakpoints_; }
    void setBreakpoints(std::set<int> lines);
    std::optional<RunLine> runLine() const { return runLine_; }
    void setRunLine(std::optional<RunLine> line);
    /// Underlines their spans. The lines move with the text.
    void setProblems(const std::vector<Problem>& problems);
    std::vector<Problem> problemsOn(int line) const;

    /// Moves the caret, and scrolls only if it is out of sight.
    void goTo(int line, qsizetype column);

Q_SIGNALS:
    void marginClicked(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Underline {
        QTextCursor range;
        Problem problem;
    };

    QTextCursor cursorAt(int line, qsizetype column) const;
    void layOutMargin();
    void paintMargin();
    void showMarks();

    QWidget* margin_;
    std::set<int> breakpoints_;
    std::optional<RunLine> runLine_;
    std::vector<Underline> underlines_;
};

}  // namespace sojourn
