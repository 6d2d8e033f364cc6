#include "widgets/form/form_section.h"

#include "editor/document/document.h"
#include "editor/style/icons.h"
#include "widgets/form/field_row.h"
#include "widgets/form/labels.h"
#include "widgets/form/record_editor.h"

#include <QBoxLayout>
#include <QLabel>

#include <map>

namespace sojourn {

FormSection::FormSection(const Subject& subject, const TypeSpec& type, QWidget* parent)
    : QWidget(parent),
      subject_(subject),
      type_(type),
      note_(noteLabel(type.help.translated(), this)),
      problems_(plainLabel({}, this)),
      record_(new RecordEditor(subject_, type, {}, RecordEditor::Help::Shown, this)) {
    auto* picture = new QLabel(this);
    picture->setPixmap(iconFor(type).pixmap(QSize(18, 18), devicePixelRatioF()));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(picture);
    heading->addWidget(headingLabel(type.label.translated(), this), 1);
    auto* rule = new QFrame(this);
    rule->setFrameStyle(QFrame::HLine | QFrame::Sunken);
    problems_->setObjectName("problems");
    problems_->hide();
    // The header's help speaks of the file, which a form's reader does not see.
    note_->setVisible(type.kind != Kind::Header);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(note_);
    column->addWidget(rule);
    column->addWidget(problems_);
    column->addWidget(record_);
}

void FormSection::refresh() {
    setVisible(subject_.exists());
    if (!subject_.exists()) {
        return;
    }
    if (subject_.part() == Subject::Part::Queue) {
        note_->setText(tr("Entities wait in \"%1\".").arg(subject_.object().name()));
    }
    record_->refresh();
}

void FormSection::showProblems() {
    const ObjectId id = subject_.object().id;
    std::map<FieldRow*, std::vector<Problem>> byRow;
    for (const Problem& problem : subject_.document().problems()) {
        if (id != ObjectId::None && problem.place.object == id) {
            byRow[reveal(problem.place.field)].push_back(problem);
        }
    }
    showProblemsIn(*problems_, byRow[nullptr]);
    for (FieldRow* row : findChildren<FieldRow*>()) {
        row->showProblems(byRow[row]);
    }
}

FieldRow* FormSection::reveal(const FieldPath& path) {
    for (RecordEditor* record : findChildren<RecordEditor*>()) {
        record->unfoldFor(path);
    }
    FieldRow* nearest = nullptr;
    for (FieldRow* row : findChildren<FieldRow*>()) {
        const std::size_t depthToBeat = nearest != nullptr ? nearest->path().size() : 0;
        if (row->path().size() > depthToBeat && startsWith(path, row->path()) && row->isVisibleTo(this)) {
            nearest = row;
        }
    }
    return nearest;
}

}  // namespace sojourn
