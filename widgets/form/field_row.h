#pragma once

#include "engine/model/problem.h"

#include <QWidget>

class QLabel;

namespace sojourn {

/// Shows problems in the colour of the worst, and takes no room while there are none.
void showProblemsIn(QLabel& label, const std::vector<Problem>& problems);

bool startsWith(const FieldPath& path, const FieldPath& start);

/// One field of a form: its label, its input, its problems and its help.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    enum class Input {
        Beside,
        Below,
        Alone,  ///< The input bears the label itself.
    };

    FieldRow(FieldPath path, QWidget* parent);

    /// Call this once. `input` is a child of the row, and `help` may be empty.
    void arrange(const QString& label, QWidget* input, Input where, const QString& help);

    const FieldPath& path() const { return path_; }
    void showProblems(const std::vector<Problem>& problems);
    /// Says why a value was not taken, until `clearRefusal`.
    void showRefusal(const QString& reason);
    void clearRefusal();

private:
    FieldPath path_;
    QLabel* problems_;
    QLabel* refusal_;
};

}  // namespace sojourn
