#include "widgets/form/field_editor.h"

#include "editor/document/document.h"
#include "engine/model/problem.h"
#include "widgets/form/field_text.h"
#include "widgets/form/list_editor.h"
#include "widgets/form/offered_names.h"
#include "widgets/form/path_editor.h"
#include "widgets/form/preview_editors.h"
#include "widgets/form/record_editor.h"
#include "widgets/form/reference_editor.h"
#include "widgets/form/typed_editor.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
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
        connect(box_, &QComboBox::activated, this,
                [this] { store(fieldValue(this->field(), box_->currentData().toString())); });
    }

    void refresh() override {
        if (box_->count() == 0 || field().acceptsName) {
            box_->clear();
            box_->addChoices(field(), subject().document().model());
        }
        box_->showChoice(value().toString(field().defaultValue.toString()));
    }

private:
    FormComboBox* box_;
};

/// Where leaving the group out has a meaning of its own, a box switches it on and off.
class GroupEditor : public FieldEditor {
public:
    GroupEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
        : FieldEditor(subject, field, path, parent) {
        if (isOptionalGroup(field)) {
            switch_ = new QCheckBox(field.label.translated(), this);
            setInput(switch_);
            connect(switch_, &QCheckBox::clicked, this,
                    [this](bool on) { store(on ? QJsonValue(QJsonObject()) : QJsonValue(QJsonValue::Undefined)); });
        }
        frame_ = new QFrame(this);
        frame_->setFrameShape(QFrame::StyledPanel);
        record_ = new RecordEditor(subject, *field.record, path, RecordEditor::Help::InToolTips, frame_);
        auto* column = new QVBoxLayout(frame_);
        column->setContentsMargins(6, 6, 6, 6);
        column->addWidget(record_);
        layout()->addWidget(frame_);
    }

    void refresh() override {
        if (switch_ != nullptr) {
            switch_->setChecked(value().isObject());
            frame_->setVisible(value().isObject());
        }
        record_->refresh();
    }

private:
    QCheckBox* switch_ = nullptr;
    QFrame* frame_;
    RecordEditor* record_;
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

void FieldEditor::addBesideInput(QWidget* button) {
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    layout()->removeWidget(focusProxy());
    line->addWidget(focusProxy(), 1);
    line->addWidget(button);
    static_cast<QBoxLayout*>(layout())->insertLayout(0, line);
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
    case FieldType::Path:
        return new PathEditor(subject, field, path, parent);
    case FieldType::References:
    case FieldType::Rows:
        return new ListEditor(subject, field, path, parent);
    case FieldType::Group:
        return new GroupEditor(subject, field, path, parent);
    case FieldType::Source:
    case FieldType::Timetable:
    case FieldType::Cells:
        return makePreviewEditor(subject, field, path, parent);
    default:
        if (offersNames(field)) {
            return new ReferenceEditor(subject, field, path, parent);
        }
        if (field.isProse) {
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

void FormComboBox::addChoices(const FieldSpec& field, const Model& model) {
    if (field.defaultValue.isUndefined()) {
        addItem(field.whenUnset.translated(), QString());
    }
    for (const Choice& choice : field.choices) {
        addItem(choice.label.translated(), choice.value);
    }
    for (const QString& name : field.acceptsName ? model.names(field.refersTo) : QStringList()) {
        addItem(name, name);
    }
}

void FormComboBox::showChoice(const QString& value) {
    if (findData(value) < 0) {
        addItem(value, value);
    }
    setCurrentIndex(findData(value));
}

void FormComboBox::showPopup() {
    wasOpened_ = true;
    // The box is narrow, but its list need not cut off what it offers.
    constexpr int kWidest = 480;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, kWidest));
    QComboBox::showPopup();
}

void FormComboBox::keyPressEvent(QKeyEvent* event) {
    wasOpened_ = false;
    QComboBox::keyPressEvent(event);
}

void FormComboBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

}  // namespace sojourn
