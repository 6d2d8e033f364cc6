#include "widgets/form/reference_editor.h"

#include "editor/document/document.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"

#include <QEvent>
#include <QLayout>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace sojourn {
namespace {

std::vector<Kind> kindsNamedBy(const FieldSpec& field) {
    return field.type == FieldType::Target ? std::vector{Kind::Attribute, Kind::Variable} : std::vector{field.refersTo};
}

/// The names that fields such as a Create's entity type bring into being without an entry.
QStringList declaredNames(const Model& model, Kind kind) {
    QStringList names;
    for (const Object& module : model.objects(Kind::Module)) {
        for (const FieldSpec& field : module.spec().fields) {
            if (field.declares && field.refersTo == kind) {
                names.append(module.fields.value(field.key).toString(field.defaultValue.toString()));
            }
        }
    }
    return names;
}

}  // namespace

QStringList offeredNames(const Model& model, const FieldSpec& field) {
    QStringList names = field.declares ? declaredNames(model, field.refersTo) : QStringList();
    for (const Kind kind : kindsNamedBy(field)) {
        for (const Object& object : model.objects(kind)) {
            if (field.type != FieldType::Exit || object.spec().hasEntry) {
                names.append(object.name());
            }
        }
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

void acceptTypedNames(QComboBox& box, const FieldSpec& field) {
    box.setEditable(true);
    box.setInsertPolicy(QComboBox::NoInsert);
    box.setCompleter(nullptr);
    box.lineEdit()->setPlaceholderText(field.type == FieldType::Exit ? ReferenceEditor::tr("not connected")
                                                                     : unsetText(field));
}

ReferenceEditor::ReferenceEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
    : TypedEditor(subject, field, path, parent), box_(new FormComboBox(this)) {
    acceptTypedNames(*box_, field);
    setTypedInput(box_);
    connect(box_, &QComboBox::activated, this, &ReferenceEditor::commit);
    if (field.type == FieldType::Exit || field.declares) {
        return;
    }
    for (const Kind kind : kindsNamedBy(field)) {
        QToolButton* button = textButton("plus-lg", tr("New %1").arg(specOf(kind).label.translated()), this);
        button->setToolTip(tr("Nothing has this name yet. Add it to the model."));
        button->setObjectName(subject.editorName(path) + ":new:" + specOf(kind).type);
        button->hide();
        layout()->addWidget(button);
        addButtons_[kind] = button;
        connect(button, &QToolButton::clicked, this, [this, kind] { add(kind); });
    }
    connect(box_, &QComboBox::editTextChanged, this, &ReferenceEditor::offerToAdd);
}

bool ReferenceEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        listNames();
    }
    return TypedEditor::eventFilter(watched, event);
}

void ReferenceEditor::refresh() {
    // Only the box in use needs its list, which keeps a set with hundreds of members quick.
    if (box_->hasFocus()) {
        listNames();
    }
    TypedEditor::refresh();
    offerToAdd();
}

void ReferenceEditor::listNames() {
    if (QStringList names = offeredNames(subject().document().model(), field()); names != names_) {
        names_ = std::move(names);
        const QString typed = text();
        const int caret = box_->lineEdit()->cursorPosition();
        box_->clear();
        box_->addItems(names_);
        setText(typed);
        box_->lineEdit()->setCursorPosition(caret);
    }
}

QString ReferenceEditor::text() const {
    return box_->currentText();
}

void ReferenceEditor::setText(const QString& text) {
    box_->setCurrentIndex(static_cast<int>(names_.indexOf(text)));
    box_->setEditText(text);
    box_->lineEdit()->setCursorPosition(0);
}

void ReferenceEditor::offerToAdd() {
    const QString name = text().trimmed();
    const bool isBuiltIn =
        field().type == FieldType::Target && (name.contains('(') || name.startsWith("Entity.", Qt::CaseInsensitive));
    const bool exists = std::ranges::any_of(
        kindsNamedBy(field()), [&](Kind kind) { return subject().document().model().find(kind, name) != nullptr; });
    for (const auto& [kind, button] : addButtons_) {
        button->setVisible(!name.isEmpty() && !isBuiltIn && !exists);
    }
}

void ReferenceEditor::add(Kind kind) {
    commit();
    box_->setFocus();
    subject().document().add(specOf(kind), {{"name", text()}});
}

}  // namespace sojourn
