#include "widgets/form/reference_editor.h"

#include "editor/document/document.h"
#include "editor/document/edits.h"
#include "editor/style/icons.h"
#include "engine/model/names.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/form/offered_names.h"
#include "widgets/form/record_edits.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QLayout>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>

namespace sojourn {
namespace {

/// Such an object cannot be reached by a click on the canvas, and means little until it is filled in.
bool isSetUpElsewhere(Kind kind) {
    using enum Kind;
    return kind == Schedule || kind == Failure || kind == Table || kind == Set || kind == StateSet;
}

}  // namespace

void acceptTypedNames(QComboBox& box, const FieldSpec& field) {
    box.setEditable(true);
    box.setInsertPolicy(QComboBox::NoInsert);
    box.setCompleter(nullptr);
    box.lineEdit()->setPlaceholderText(field.type == FieldType::Exit ? ReferenceEditor::tr("not connected")
                                                                     : unsetText(field));
}

ReferenceEditor::ReferenceEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
    : TypedEditor(subject, field, path, parent), box_(new FormComboBox(this)), addable_(addableTypes(field)) {
    acceptTypedNames(*box_, field);
    // A larger icon would make the entry New taller than the names.
    box_->setIconSize(QSize(1, 1) * fontMetrics().ascent());
    setTypedInput(box_);
    connect(box_, &QComboBox::activated, this, &ReferenceEditor::takeEntry);
    connect(box_, &QComboBox::editTextChanged, this, &ReferenceEditor::updateButtons);
    if (isSetUpElsewhere(field.refersTo)) {
        open_ = iconButton("box-arrow-in-up-right", tr("Go to it"), this);
        open_->setObjectName(subject.editorName(path) + ":open");
        open_->setFocusPolicy(Qt::ClickFocus);
        addBesideInput(open_);
        connect(open_, &QToolButton::clicked, this, [this] {
            if (const Object* named = namedObject()) {
                open(named->id);
            }
        });
    }
    for (const TypeSpec* type : addable_) {
        QToolButton* button = textButton("plus-lg", tr("New %1").arg(type->label.translated()), this);
        button->setToolTip(tr("Nothing has this name yet. Add it to the model."));
        button->setObjectName(subject.editorName(path) + ":new:" + type->type);
        button->hide();
        layout()->addWidget(button);
        addButtons_.push_back(button);
        connect(button, &QToolButton::clicked, this, [this, type] {
            commit();
            box_->setFocus();
            add(*type, text().trimmed());
        });
    }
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
    updateButtons();
}

void ReferenceEditor::listNames() {
    QStringList names = offeredNames(subject().document(), subject().object(), field());
    if (names == names_ && box_->count() > 0) {
        return;
    }
    names_ = std::move(names);
    const QString typed = text();
    const int caret = box_->lineEdit()->cursorPosition();
    box_->clear();
    box_->addItems(names_);
    for (const TypeSpec* type : addable_) {
        box_->addItem(icon("plus-lg"), tr("New %1…").arg(type->label.translated()));
    }
    setText(typed);
    box_->lineEdit()->setCursorPosition(caret);
}

void ReferenceEditor::takeEntry(int index) {
    if (index < names_.size()) {
        commit();
        return;
    }
    const TypeSpec& type = *addable_[index - names_.size()];
    revert();
    // The arrow keys step through the list while it is closed, and must not add an object on their way.
    if (box_->takeWasOpened()) {
        const ObjectId id = add(type, {});
        if (isSetUpElsewhere(type.kind)) {
            open(id);
        }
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

const Object* ReferenceEditor::namedObject() const {
    return subject().document().model().find(field().refersTo, text().trimmed());
}

bool ReferenceEditor::isUnknown(const QString& name) const {
    const Document& document = subject().document();
    const bool isBuiltIn =
        field().type == FieldType::Target && (name.contains('(') || name.startsWith("Entity.", Qt::CaseInsensitive));
    const auto hasEntry = [&](const TypeSpec* type) { return document.model().find(type->kind, name) != nullptr; };
    if (name.isEmpty() || isBuiltIn || box_->currentIndex() >= names_.size() ||
        std::ranges::any_of(addable_, hasEntry)) {
        return false;
    }
    const auto isCopy = [&](const QString& offered) { return foldName(offered) == foldName(name); };
    return !name.contains('.') || std::ranges::none_of(offeredNames(document, subject().object(), field()), isCopy);
}

void ReferenceEditor::updateButtons() {
    const bool canAdd = !addable_.empty() && isUnknown(text().trimmed());
    for (QToolButton* button : addButtons_) {
        button->setVisible(canAdd);
    }
    if (open_ != nullptr) {
        open_->setVisible(namedObject() != nullptr);
    }
}

ObjectId ReferenceEditor::add(const TypeSpec& type, const QString& name) {
    const Object owner = subject().object();
    ObjectId id = ObjectId::None;
    subject().document().edit(tr("Add %1").arg(type.label.translated()), [&](Model& model) {
        if (model.find(owner.id) != nullptr) {
            const QString submodel = submodelNamedIn(model, owner, field());
            const Object* home = submodel.isEmpty() ? nullptr : model.find(Kind::Submodel, submodel);
            id = addObject(model, type, {{"name", name}}, home != nullptr ? home->id : ObjectId::None);
            model.setFields(owner.id, fieldsAfterEdit(*model.find(owner.id), path(), model.find(id)->name()));
        }
    });
    return id;
}

void ReferenceEditor::open(ObjectId id) {
    if (const Object* object = subject().document().model().find(id)) {
        Q_EMIT objectRequested(object->id);
    }
}

}  // namespace sojourn
