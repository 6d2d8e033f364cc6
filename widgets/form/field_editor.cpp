#include "widgets/form/field_editor.h"

#include "engine/model/problem.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/form/list_editor.h"
#include "widgets/form/record_editor.h"
#include "widgets/form/reference_editor.h"
#include "widgets/form/typed_editor.h"

#include <QCheckBox>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWheelEvent>

namespace sojourn {
namespace {

class FlagEditor : public FieldEditor {
public:
    FlagEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
        : FieldEditor(subject, field, path, parent), box_(new QCheckBox(this)) {
        setInput(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool checked) { store(checked); });
    }

    void refresh() override { box_->setChecked(value().toBool(field().defaultValue.toBool())); }

private:
    QCheckBox* box_;
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
        : FieldEditor(subject, field, path, parent), box_(new FormComboBox(this)) {
        setInput(box_);
        box_->addChoices(field);
        connect(box_, &QComboBox::activated, this,
                [this] { store(fieldValue(this->field(), box_->currentData().toString())); });
    }

    void refresh() override {
        box_->setCurrentIndex(box_->findData(value().toString(field().defaultValue.toString())));
    }

private:
    FormComboBox* box_;
};

class GroupEditor : public FieldEditor {
public:
    GroupEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
        : FieldEditor(subject, field, path, parent),
          record_(new RecordEditor(subject, *field.record, path, RecordEditor::Help::InToolTips, this)) {
        layout()->addWidget(record_);
    }

    void refresh() override { record_->refresh(); }

private:
    RecordEditor* record_;
};

/// The source has an editor of its own, which this asks for.
class SourceButton : public FieldEditor {
public:
    SourceButton(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
        : FieldEditor(subject, field, path, parent) {
        QToolButton* button = textButton("code-slash", FieldEditor::tr("Edit source"), this);
        setInput(button);
        connect(button, &QToolButton::clicked, this, [this] { Q_EMIT sourceRequested(this->subject().object().id); });
    }

    void refresh() override {}
};

}  // namespace

FieldEditor::FieldEditor(Subject& subject, const FieldSpec& field, FieldPath path, QWidget* parent)
    : QWidget(parent), subject_(subject), field_(field), path_(std::move(path)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
}

void FieldEditor::setInput(QWidget* input) {
    input->setObjectName(subject_.editorName(path_));
    input->setAccessibleName(field_.label.translated());
    layout()->addWidget(input);
    setFocusProxy(input);
}

void FieldEditor::store(const QJsonValue& value) {
    // Picking the default from a list leaves the key out, as the file does.
    const bool picked = field_.type == FieldType::Flag || field_.type == FieldType::Choice;
    try {
        subject_.set(path_, picked && value == field_.defaultValue ? QJsonValue(QJsonValue::Undefined) : value);
    } catch (const Failure& failure) {
        Q_EMIT refused(failure.problem().message.translated());
    }
}

FieldEditor* makeFieldEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent) {
    switch (field.type) {
    case FieldType::Flag:
        return new FlagEditor(subject, field, path, parent);
    case FieldType::Choice:
        return new ChoiceEditor(subject, field, path, parent);
    case FieldType::Reference:
    case FieldType::Exit:
    case FieldType::Target:
        return new ReferenceEditor(subject, field, path, parent);
    case FieldType::References:
    case FieldType::Rows:
        return new ListEditor(subject, field, path, parent);
    case FieldType::Group:
        return new GroupEditor(subject, field, path, parent);
    case FieldType::Source:
        return new SourceButton(subject, field, path, parent);
    default:
        if (holdsProse(field)) {
            return new ParagraphEditor(subject, field, path, parent);
        }
        return new LineEditor(subject, field, path, parent);
    }
}

FormComboBox::FormComboBox(QWidget* parent) : QComboBox(parent) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setFocusPolicy(Qt::StrongFocus);
}

void FormComboBox::addChoices(const FieldSpec& field) {
    if (field.defaultValue.isUndefined()) {
        addItem(field.whenUnset.translated(), QString());
    }
    for (const Choice& choice : field.choices) {
        addItem(choice.label.translated(), choice.value);
    }
}

void FormComboBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

}  // namespace sojourn
