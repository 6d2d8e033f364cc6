#include "widgets/form/property_form.h"

#include "editor/document/document.h"
#include "widgets/form/field_editor.h"
#include "widgets/form/field_row.h"
#include "widgets/form/form_section.h"
#include "widgets/form/labels.h"

#include <QLabel>
#include <QTimer>
#include <QVBoxLayout>

#include <algorithm>

namespace sojourn {

PropertyForm::PropertyForm(Document& document, QWidget* parent) : QScrollArea(parent), document_(document) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 44);
    connect(&document, &Document::modelReset, this, &PropertyForm::rebuild);
    connect(&document, &Document::selectionChanged, this, &PropertyForm::followSelection);
    connect(&document, &Document::modelChanged, this, &PropertyForm::refresh);
    connect(&document, &Document::problemsChanged, this, &PropertyForm::showProblems);
    rebuild();
}

PropertyForm::~PropertyForm() {
    detachSections();
}

QSize PropertyForm::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 50, QScrollArea::sizeHint().height()};
}

void PropertyForm::commitTyping() {
    for (FieldEditor* editor : widget()->findChildren<FieldEditor*>()) {
        editor->commit();
    }
}

void PropertyForm::focusField(ObjectId id, const FieldPath& path) {
    const auto found = std::ranges::find(sections_, id, [](FormSection* each) { return each->subject().object().id; });
    if (found == sections_.end()) {
        return;
    }
    FieldRow* row = (*found)->reveal(path);
    if (row == nullptr) {
        row = (*found)->reveal({(*found)->type().fields.front().key});
    }
    if (row != nullptr) {
        // An entry in a list of names has an input, but no row of its own.
        QWidget* input = row->findChild<QWidget*>((*found)->subject().editorName(path));
        (input != nullptr && input->isVisibleTo(row) ? input : row)->setFocus(Qt::TabFocusReason);
        // A form that has just been built has no geometry until the event loop lays it out.
        QTimer::singleShot(0, row, [this, row] { ensureWidgetVisible(row); });
    }
}

std::vector<ObjectId> PropertyForm::wantedObjects() const {
    const Model& model = document_.model();
    std::vector<ObjectId> ids = document_.selection();
    std::erase_if(
        ids, [&](ObjectId id) { return model.find(id) == nullptr || id == model.header().id || id == model.run().id; });
    return ids;
}

void PropertyForm::followSelection() {
    if (wantedObjects() != shownObjects_) {
        commitTyping();
        rebuild();
    }
}

void PropertyForm::goTo(ObjectId id) {
    document_.select({id});
    Q_EMIT dataRequested();
}

void PropertyForm::rebuild() {
    detachSections();
    if (QWidget* old = widget()) {
        if (old->isAncestorOf(window()->focusWidget())) {
            setFocus();
        }
        // One of its own editors may be what is running now.
        takeWidget()->deleteLater();
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(16);
    const Model& model = document_.model();
    const auto addSection = [&](ObjectId id, Subject::Part part, const TypeSpec& type) {
        sections_.push_back(new FormSection({document_, id, part}, type, page));
        column->addWidget(sections_.back());
    };
    shownObjects_ = wantedObjects();
    if (shownObjects_.empty()) {
        addSection(model.header().id, Subject::Part::Itself, model.header().spec());
        addSection(model.run().id, Subject::Part::Itself, model.run().spec());
    } else if (shownObjects_.size() == 1) {
        const Object& object = *model.find(shownObjects_.front());
        addSection(object.id, Subject::Part::Itself, object.spec());
        if (object.spec().keys().contains("queue") || object.kind == Kind::Method || object.kind == Kind::Failure) {
            addSection(object.id, Subject::Part::Queue, specOf(Kind::Queue));
        }
    } else {
        column->addWidget(headingLabel(tr("%1 objects are selected").arg(shownObjects_.size()), page));
        column->addWidget(noteLabel(tr("Select one to edit it."), page));
    }
    column->addStretch();
    for (const FieldEditor* editor : page->findChildren<FieldEditor*>()) {
        connect(editor, &FieldEditor::refused, this, &PropertyForm::editRefused);
        connect(editor, &FieldEditor::sourceRequested, this, &PropertyForm::sourceRequested);
        connect(editor, &FieldEditor::objectRequested, this, &PropertyForm::goTo);
    }
    for (FormSection* section : sections_) {
        section->refresh();
    }
    setWidget(page);
    tabStops_.clear();
    orderTabStops();
    showProblems();
}

void PropertyForm::detachSections() {
    for (FormSection* section : sections_) {
        section->subject().detach();
    }
    sections_.clear();
}

void PropertyForm::refresh() {
    const bool typeChanged = !sections_.empty() && &sections_[0]->type() != &sections_[0]->subject().object().spec();
    if (typeChanged || wantedObjects() != shownObjects_) {
        rebuild();
        return;
    }
    for (FormSection* section : sections_) {
        section->refresh();
    }
    orderTabStops();
}

void PropertyForm::showProblems() {
    for (FormSection* section : sections_) {
        section->showProblems();
    }
}

/// Qt puts a widget at the end of the tab order when it is made, which is wrong for rows that are added later.
void PropertyForm::orderTabStops() {
    QList<QWidget*> stops = widget()->findChildren<QWidget*>();
    stops.removeIf([this](const QWidget* each) {
        return (each->focusPolicy() & Qt::TabFocus) == 0 || each->focusProxy() != nullptr || each->window() != window();
    });
    if (stops != tabStops_) {
        tabStops_ = stops;
        for (qsizetype i = 1; i < stops.size(); ++i) {
            setTabOrder(stops[i - 1], stops[i]);
        }
    }
}

}  // namespace sojourn
