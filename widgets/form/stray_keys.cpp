#include "widgets/form/stray_keys.h"

#include "engine/file/json_text.h"
#include "widgets/form/field_row.h"
#include "widgets/form/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace sojourn {

StrayKeys::StrayKeys(Subject& subject, FieldPath recordPath, QWidget* parent)
    : QWidget(parent), subject_(subject), recordPath_(std::move(recordPath)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(headingLabel(tr("In the file, but not understood"), this));
    hide();
}

void StrayKeys::setKeys(const QJsonObject& strays) {
    if (strays == strays_) {
        return;
    }
    strays_ = strays;
    setVisible(!strays.isEmpty());
    if (list_ != nullptr) {
        list_->hide();
        list_->deleteLater();
    }
    list_ = new QWidget(this);
    auto* column = new QVBoxLayout(list_);
    column->setContentsMargins({});
    for (const QString& key : strays.keys()) {
        const FieldPath path = recordPath_ / key;
        auto* row = new FieldRow(path, list_);
        auto* input = new QWidget(row);
        auto* text = new QLineEdit(jsonLine(strays.value(key)), input);
        text->setObjectName(subject_.editorName(path) + ":stray");
        text->setReadOnly(true);
        text->setStyleSheet("QLineEdit { background: transparent; border: none; }");
        text->setCursorPosition(0);
        QToolButton* remove = iconButton("x-lg", tr("Remove"), input);
        remove->setObjectName(subject_.editorName(path) + ":remove");
        connect(remove, &QToolButton::clicked, this, [this, path] { subject_.set(path, QJsonValue::Undefined); });
        auto* line = new QHBoxLayout(input);
        line->setContentsMargins({});
        line->addWidget(text);
        line->addWidget(remove);
        input->setFocusProxy(remove);
        row->arrange(key, input, FieldRow::Input::Beside, {});
        column->addWidget(row);
    }
    layout()->addWidget(list_);
    list_->show();
}

}  // namespace sojourn
