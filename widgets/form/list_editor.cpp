#include "widgets/form/list_editor.h"

#include "widgets/form/labels.h"
#include "widgets/form/record_editor.h"
#include "widgets/form/record_edits.h"
#include "widgets/form/reference_editor.h"

#include <QBoxLayout>
#include <QFrame>
#include <QJsonArray>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

namespace sojourn {
namespace {

bool isInRow(const FieldPath& path) {
    return std::ranges::any_of(path, [](const PathStep& step) { return std::holds_alternative<int>(step); });
}

/// The document keeps one such row for each exit port, in the ports' order.
bool followsPorts(const FieldSpec& field) {
    return field.record != nullptr && field.record->fields.front().moduleType == "exit";
}

}  // namespace

ListEditor::ListEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
    : FieldEditor(subject, field, path, parent), stack_(new QWidget(this)) {
    auto* column = new QVBoxLayout(stack_);
    column->setContentsMargins({});
    column->setSpacing(4);
    layout()->addWidget(stack_);
    QToolButton* add = textButton("plus-lg", tr("Add"), this);
    add->setAutoRaise(isInRow(path));
    setInput(add);
    add->setHidden(followsPorts(field));
    add->setToolTip(tr("Add to %1").arg(field.label.translated()));
    connect(add, &QToolButton::clicked, this, &ListEditor::append);
}

void ListEditor::refresh() {
    const qsizetype count = value().toArray().size();
    while (std::ssize(cards_) > count) {
        // The card's own button may be what is running now.
        cards_.back().frame->hide();
        cards_.back().frame->deleteLater();
        cards_.pop_back();
    }
    while (std::ssize(cards_) < count) {
        addCard();
    }
    for (const Card& card : cards_) {
        card.down->setEnabled(&card != &cards_.back());
        card.refresh();
    }
    stack_->setVisible(count > 0);
}

void ListEditor::addCard() {
    const int index = static_cast<int>(cards_.size());
    auto* frame = new QFrame(stack_);
    auto* column = new QVBoxLayout(frame);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(0);
    column->addLayout(bar);
    column->setSpacing(2);
    QLabel* number = headingLabel(QString::number(index + 1), frame);
    number->setMinimumSize(number->fontMetrics().horizontalAdvance("000"), fontMetrics().height() + 8);
    bar->addWidget(number, 0, Qt::AlignTop);

    Card card{frame};
    if (field().record != nullptr) {
        const auto help = index == 0 && !isInRow(path()) ? RecordEditor::Help::Shown : RecordEditor::Help::InToolTips;
        auto* record = new RecordEditor(subject(), *field().record, path() / index, help, frame);
        frame->setFrameShape(QFrame::StyledPanel);
        column->setContentsMargins(6, 2, 6, 6);
        column->addWidget(record);
        bar->addStretch();
        card.refresh = [record] { record->refresh(); };
    } else {
        FieldSpec entry = field();
        entry.type = FieldType::Reference;
        auto* name = new ReferenceEditor(subject(), entry, path() / index, frame);
        column->setContentsMargins({});
        bar->addWidget(name, 1);
        card.refresh = [name] { name->refresh(); };
    }

    const auto addButton = [&](const char* role, const char* iconName, const QString& toolTip, auto action) {
        QToolButton* button = iconButton(iconName, toolTip, frame);
        button->setObjectName(subject().editorName(path() / index) + ':' + role);
        bar->addWidget(button, 0, Qt::AlignTop);
        connect(button, &QToolButton::clicked, this, action);
        return button;
    };
    QToolButton* up = addButton("up", "chevron-up", tr("Move up"), [this, index] { move(index, index - 1); });
    up->setEnabled(index > 0);
    card.down = addButton("down", "chevron-down", tr("Move down"), [this, index] { move(index, index + 1); });
    if (followsPorts(field())) {
        up->hide();
        card.down->hide();
    }
    addButton("remove", "x-lg", tr("Remove"), [this, index] { remove(index); });

    stack_->layout()->addWidget(frame);
    for (const FieldEditor* editor : frame->findChildren<FieldEditor*>()) {
        connect(editor, &FieldEditor::objectRequested, this, &ListEditor::objectRequested);
    }
    frame->show();
    cards_.push_back(std::move(card));
}

void ListEditor::append() {
    std::vector<int> order = presentOrder(std::ssize(cards_));
    order.push_back(-1);
    arrange(order);
    if (cards_.empty()) {
        return;
    }
    for (FieldEditor* editor : cards_.back().frame->findChildren<FieldEditor*>()) {
        if (editor->isVisibleTo(this)) {
            editor->setFocus();
            break;
        }
    }
}

void ListEditor::move(int from, int to) {
    std::vector<int> order = presentOrder(std::ssize(cards_));
    std::swap(order[from], order[to]);
    arrange(order);
}

void ListEditor::remove(int index) {
    std::vector<int> order = presentOrder(std::ssize(cards_));
    std::erase(order, index);
    arrange(order);
}

void ListEditor::arrange(const std::vector<int>& order) {
    if (subject().exists()) {
        subject().setFields(fieldsAfterArranging(subject().object(), path(), order));
    }
}

}  // namespace sojourn
