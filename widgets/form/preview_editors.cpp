#include "widgets/form/preview_editors.h"

#include "editor/document/document.h"
#include "widgets/form/field_text.h"
#include "widgets/form/labels.h"
#include "widgets/schedule/step_chart.h"

#include <QLayout>
#include <QToolButton>

namespace sojourn {
namespace {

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

class DataButton : public FieldEditor {
public:
    DataButton(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent)
        : FieldEditor(subject, field, path, parent), button_(textButton("pencil-fill", {}, this)) {
        if (field.type == FieldType::Timetable) {
            chart_ = new StepChart(StepChart::Use::Preview, this);
            layout()->addWidget(chart_);
        }
        setInput(button_);
        connect(button_, &QToolButton::clicked, this, [this] { Q_EMIT objectRequested(this->subject().object().id); });
    }

    void refresh() override {
        button_->setText(FieldEditor::tr("Edit %1").arg(fieldText(field(), value().toArray())));
        if (chart_ != nullptr) {
            chart_->setTimetable(timetable::rowsFrom(value()),
                                 timetable::clockOf(subject().document().model(), subject().object()));
        }
    }

private:
    QToolButton* button_;
    StepChart* chart_ = nullptr;
};

}  // namespace

FieldEditor* makePreviewEditor(Subject& subject, const FieldSpec& field, const FieldPath& path, QWidget* parent) {
    if (field.type == FieldType::Source) {
        return new SourceButton(subject, field, path, parent);
    }
    return new DataButton(subject, field, path, parent);
}

}  // namespace sojourn
