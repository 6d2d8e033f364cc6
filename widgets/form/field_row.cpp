#include "widgets/form/field_row.h"

#include "widgets/form/labels.h"
#include "widgets/problems/problem_style.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace sojourn {

void showProblemsIn(QLabel& label, const std::vector<Problem>& problems) {
    label.setText(messagesOf(problems));
    label.setVisible(!problems.empty());
    if (!problems.empty()) {
        QPalette palette = label.palette();
        palette.setColor(QPalette::WindowText, severityTextColor(worstSeverity(problems)));
        label.setPalette(palette);
    }
}

bool startsWith(const FieldPath& path, const FieldPath& start) {
    return std::ranges::mismatch(path, start).in2 == start.end();
}

FieldRow::FieldRow(FieldPath path, QWidget* parent)
    : QWidget(parent), path_(std::move(path)), problems_(plainLabel({}, this)), refusal_(plainLabel({}, this)) {
    problems_->setObjectName(pathText(path_) + ":problems");
    refusal_->setObjectName(pathText(path_) + ":refusal");
    problems_->hide();
    refusal_->hide();
}

void FieldRow::arrange(const QString& label, QWidget* input, Input where, const QString& help) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    if (where == Input::Beside) {
        QLabel* caption = plainLabel(label, this);
        auto* line = new QHBoxLayout;
        caption->setFixedWidth(fontMetrics().averageCharWidth() * 16);
        caption->setMinimumHeight(fontMetrics().height() + 6);
        line->addWidget(caption, 0, Qt::AlignTop);
        line->addWidget(input, 1);
        column->addLayout(line);
    } else {
        column->addWidget(where == Input::Below ? plainLabel(label, this) : input);
    }
    if (!help.isEmpty()) {
        column->addWidget(noteLabel(help, this));
    }
    if (where == Input::Below) {
        column->addWidget(input);
    }
    column->addWidget(refusal_);
    column->addWidget(problems_);
    setFocusProxy(input);
}

void FieldRow::showProblems(const std::vector<Problem>& problems) {
    showProblemsIn(*problems_, problems);
}

void FieldRow::showRefusal(const QString& reason) {
    showProblemsIn(*refusal_, {{.message = reason}});
}

void FieldRow::clearRefusal() {
    refusal_->hide();
}

}  // namespace sojourn
