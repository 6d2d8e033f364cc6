#include "widgets/tables/detail_editor.h"

#include "editor/document/document.h"
#include "widgets/form/field_row.h"
#include "widgets/form/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace sojourn {

DetailEditor::DetailEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      tools_(new QHBoxLayout),
      body_(new QHBoxLayout),
      hint_(noteLabel({}, this)),
      message_(plainLabel({}, this)) {
    hint_->setObjectName("hint");
    message_->setObjectName("message");
    message_->hide();
    tools_->setSpacing(4);
    body_->setSpacing(4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 4, 2);
    column->setSpacing(3);
    column->addLayout(tools_);
    column->addLayout(body_, 1);
    column->addWidget(hint_);
    column->addWidget(message_);
    // Another model may give the id to another object, which late typing must not reach.
    connect(&document, &Document::modelReset, this, [this] {
        id_ = ObjectId::None;
        commitTyping();
    });
}

Object DetailEditor::object() const {
    const Object* found = document_.model().find(id_);
    return found != nullptr ? *found : Object();
}

void DetailEditor::showObject(ObjectId id) {
    if (id != id_) {
        commitTyping();
    }
    id_ = id;
    const Object shown = object();
    if (shown.fields != shownFields_) {
        shownFields_ = shown.fields;
        clearMessage();
    }
    if (isVisible() && shown.id != ObjectId::None) {
        refresh(shown);
    }
}

void DetailEditor::showEvent(QShowEvent* /*event*/) {
    showObject(id_);
}

QToolButton* DetailEditor::addTool(const char* name, const char* iconName, const QString& text, const QString& toolTip,
                                   const std::function<void()>& action) {
    QToolButton* button = text.isEmpty() ? iconButton(iconName, toolTip, this) : textButton(iconName, text, this);
    button->setObjectName(name);
    button->setToolTip(toolTip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    tools_->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, action] {
        commitTyping();
        action();
    });
    return button;
}

void DetailEditor::setHint(const QString& hint) {
    hint_->setText(hint);
}

void DetailEditor::inform(const QString& message) {
    hint_->hide();
    message_->setPalette({});
    message_->setText(message);
    message_->show();
}

void DetailEditor::refuse(const QString& reason) {
    hint_->hide();
    showProblemsIn(*message_, {{.message = reason}});
}

void DetailEditor::refusePaste(const Failure& failure) {
    refuse(tr("Nothing was pasted. %1").arg(failure.problem().message.translated()));
}

void DetailEditor::clearMessage() {
    message_->hide();
    hint_->show();
}

}  // namespace sojourn
