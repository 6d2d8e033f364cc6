#pragma once

#include "engine/model/problem.h"

#include <QTableView>

namespace sojourn {

class Document;
class ProblemsModel;

/// The document's errors and warnings, and those of the latest run. Errors come first.
class ProblemsList : public QTableView {
    Q_OBJECT

public:
    explicit ProblemsList(Document& document, QWidget* parent = nullptr);

    const std::vector<Problem>& problems() const;
    /// They stay until they are replaced or another model is opened.
    void setRunProblems(std::vector<Problem> problems);

Q_SIGNALS:
    void problemsChanged();
    /// A problem was clicked, and its object is now selected.
    void placeChosen(const sojourn::Place& place);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void gather();
    void choose(const QModelIndex& index);

    Document& document_;
    ProblemsModel* model_;
    std::vector<Problem> runProblems_;
};

}  // namespace sojourn
